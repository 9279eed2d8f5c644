import type { Pulled } from "../model/layer.ts";
import { printable } from "../system/printable.ts";
import { columns } from "./columns.ts";
import type { Style } from "./style.ts";

/** A policy or a gate as `kready policies` lists it. */
export interface Summary {
  readonly name: string;
  readonly type: string;
  readonly source: string;
  readonly pulled?: Pulled;
  readonly matches: readonly string[];
  readonly description?: string;
}

/** The config that is in force. */
export interface ConfigSummary extends Summary {
  readonly sources: readonly Pulled[];
  readonly requirePolicy: readonly string[];
  readonly defaults: object;
}

/** The table of `kready policies`. It has a column of commits if anything was pulled. */
export function tableOf(summaries: readonly Summary[], style: Style): string {
  const ifPulled = (cell: string): string[] => (summaries.some(({ pulled }) => pulled) ? [cell] : []);
  const rows = summaries.map(({ name, type, source, pulled, matches }) => ({
    cells: [name, type, source, ...ifPulled(pulled ? commitOf(pulled) : ""), matches.join(", ")],
  }));
  return columns(["NAME", "TYPE", "SOURCE", ...ifPulled("COMMIT"), "MATCHES"], rows, style);
}

/** What follows that table. */
export function configLines({ source, sources, requirePolicy, defaults }: ConfigSummary): string {
  const lines = [
    ...sources.map((each) => `source ${each.name}: ${each.git}, ${each.ref} at ${commitOf(each)}`),
    ...(requirePolicy.length > 0 ? [`requirePolicy: ${requirePolicy.map((group) => group || '""').join(", ")}`] : []),
    ...Object.entries(defaults).map(([name, value]) => `default ${name}: ${[value].flat().join(", ")}`),
  ];
  return `\n${printable(source)}\n${lines.map((line) => `  ${printable(line)}\n`).join("")}`;
}

function commitOf({ commit, edited }: Pulled): string {
  return commit.slice(0, 7) + (edited ? " (edited)" : "");
}
