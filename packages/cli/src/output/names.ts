import type { Report, ResourceReport } from "@kready/engine";
import { printable } from "../system/printable.ts";
import { contextCell, inContext, lineOf, nameOf, warningsOf } from "./describe.ts";

const MOST_NAMED = 5;

/** One name to a line, as kubectl spells them, then `check/NAME` for each check. A context comes first, with a tab. */
export function toNames({ resources, checks }: Report): string {
  const names = [
    ...resources.filter(isNamed).map((row) => [...contextCell(row), nameOf(row)]),
    ...checks.map((check) => [...contextCell(check), `check/${check.name}`]),
  ];
  return names.map((cells) => `${cells.map(printable).join("\t")}\n`).join("");
}

/** What `kubectl wait` prints for each object that meets its `--for`. */
export function conditionsMet({ resources }: Report): string {
  const met = resources.filter((row) => row.ready && !row.ignored && isNamed(row));
  return met.map((row) => `${printable(inContext(row, nameOf(row)))} condition met\n`).join("");
}

/** What `conditionsMet` passes over in silence: what is ignored, and warnings. */
export function passedOver({ resources }: Report): string {
  const lines = resources.flatMap((row) =>
    [...(row.ignored ? ["is ignored"] : []), ...warningsOf(row)].map((said) =>
      inContext(row, `${nameOf(row)} ${said}`),
    ),
  );
  return lines.map((line) => `${printable(line)}\n`).join("");
}

/** What `--for` has passed, and the policies would not have. */
export function passedUnready({ resources }: Report, accept: readonly string[] = []): string {
  const passes = ["ready", "notfound", ...accept.map((status) => status.toLowerCase())];
  const unready = resources.filter((row) => row.ready && !row.ignored && !passes.includes(row.status.toLowerCase()));
  const more =
    unready.length > MOST_NAMED ? [`--for passes ${unready.length - MOST_NAMED} more that are not Ready`] : [];
  const named = unready.slice(0, MOST_NAMED).map((row) => `--for passes ${inContext(row, lineOf(row))}`);
  const advice =
    unready.length > 0 ? ["--require asks for a condition beside the policy's verdict, and not in its place"] : [];
  return [...named, ...more, ...advice].map((line) => `note: ${printable(line)}\n`).join("");
}

function isNamed({ name }: ResourceReport): boolean {
  return name !== "";
}
