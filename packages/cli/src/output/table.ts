import type { CheckReport, Report, ResourceReport } from "@kready/engine";
import { wrap } from "../system/fit.ts";
import { printable } from "../system/printable.ts";
import { columns, type Row } from "./columns.ts";
import { ageOf, eventsOf, headline, messageOf, nameOf, stateOf, statusOf } from "./describe.ts";
import { type Colour, colourOf, paint, type Style } from "./style.ts";

/** How a table is laid out. */
export interface TableStyle extends Style {
  /** Adds the policy, rule and source, and shows every cause. */
  readonly wide?: boolean;
  readonly oneLine?: boolean;
}

const MOST_CAUSES = 5;
const STATE_COLOURS: Readonly<Record<CheckReport["state"], Colour>> = {
  passed: "green",
  failing: "red",
  blocked: "yellow",
  skipped: "dim",
};

/** The checks, the objects with their causes as a tree, and a summary. */
export function toTable(report: Report, style: TableStyle): string {
  const failing = report.checks
    .filter(({ state }) => state === "failing" || style.wide)
    .flatMap((check) => check.resources);
  const ofChecks = new Map(
    failing.filter((row) => style.wide || !row.ready).map((row) => [`${row.namespace}/${nameOf(row)}`, row]),
  );
  const summary = wrap(printable(headline(report)), style.width).join("\n");
  return [
    checkTable(report.checks, style),
    resourceTable([...report.resources, ...ofChecks.values()], report.time, style),
    `${paint(summary, report.ready ? "green" : colourOf(report.status === "Ready" ? "Progressing" : report.status), style)}\n`,
  ]
    .filter(Boolean)
    .join("\n");
}

/** A table of checks, or nothing when there are none. */
export function checkTable(checks: readonly CheckReport[], style: TableStyle): string {
  const rows = checks.map(
    (check): Row => ({
      cells: [check.name, stateOf(check), check.message],
      colours: { 1: STATE_COLOURS[check.state] },
    }),
  );
  return rows.length === 0 ? "" : columns(["CHECK", "STATE", "MESSAGE"], rows, style);
}

/** A table of objects as they stood at `time`, or nothing when there are none. */
export function resourceTable(resources: readonly ResourceReport[], time: string, style: TableStyle): string {
  if (resources.length === 0) return "";
  const spread = style.allNamespaces || new Set(resources.flatMap((row) => row.namespace ?? [])).size > 1;
  const aged = resources.some((row) => ageOf(row, time) !== "");
  const cellsOf = (namespace: string, main: string[], age: string, origin: string[], message: string): string[] => [
    ...(spread ? [namespace] : []),
    ...main.slice(0, style.oneLine ? 2 : 3),
    ...(aged ? [age] : []),
    ...(style.wide ? origin : []),
    message,
  ];
  const note = (branch: string, message: string): Row => ({
    cells: cellsOf("", [branch, "", ""], "", ["", "", ""], message),
  });

  function rowsOf(row: ResourceReport, branch: string, trunk: string): Row[] {
    const { namespace = "", reason, policy = "", rule = "", source = "", causes = [] } = row;
    const main = [branch + nameOf(row), statusOf(row), reason];
    const cells = cellsOf(branch ? "" : namespace, main, ageOf(row, time), [policy, rule, source], messageOf(row));
    const shown = style.wide || causes.length === MOST_CAUSES + 1 ? causes : causes.slice(0, MOST_CAUSES);
    const more = causes.length - shown.length;
    return [
      { cells, colours: { [spread ? 2 : 1]: row.ignored ? "dim" : colourOf(row.status) } },
      ...eventsOf(row).map((event) => note(`${trunk}${causes.length > 0 ? "│" : " "} ! Warning`, event)),
      ...shown.flatMap((cause, index) =>
        index === causes.length - 1
          ? rowsOf(cause, `${trunk}└─ `, `${trunk}   `)
          : rowsOf(cause, `${trunk}├─ `, `${trunk}│  `),
      ),
      ...(more > 0 ? [note(`${trunk}└─ and ${more} more`, "")] : []),
    ];
  }

  const header = cellsOf("NAMESPACE", ["NAME", "STATUS", "REASON"], "FOR", ["POLICY", "RULE", "SOURCE"], "MESSAGE");
  return columns(
    header,
    resources.flatMap((row) => rowsOf(row, "", "")),
    style,
  );
}
