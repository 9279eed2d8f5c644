import { cached } from "@kready/basics";
import type { ResourceReport } from "@kready/engine";

/** A row that stands for others with the same cause. */
export interface Group {
  readonly row: ResourceReport;
  readonly alike: readonly ResourceReport[];
}

/** What differs between Pods with one cause: uids and addresses, durations, and counts of restarts. */
const INCIDENTAL = /[\da-f.:-]{8,}|\b(\d+[hms])+\b|\b\d+ (times?|restarts?)\b|\b(once|twice)\b/g;

/** Rows in their order, with the Pods that share a cause under one of them: the one with logs, or else with events. */
export function groupAlike(rows: readonly ResourceReport[]): Group[] {
  const groups = new Map<string | number, ResourceReport[]>();
  for (const [index, row] of rows.entries()) cached(groups, causeOf(row) ?? index, () => []).push(row);
  return [...groups.values()].flatMap((members) => {
    if (members.length === 1) return { row: members[0] as ResourceReport, alike: [] };
    const row =
      members.find(({ logs }) => logs) ?? members.find(({ events }) => events) ?? (members[0] as ResourceReport);
    const others = members.filter((member) => member !== row);
    // Another log is of another cause, however alike the messages.
    const apart = others.filter(({ logs }) => logs).map((other) => ({ row: other, alike: [] }));
    return [{ row, alike: others.filter(({ logs }) => !logs) }, ...apart];
  });
}

/** `and 4 more like it`, and the first of their names. */
export function describeAlike({ alike }: Group): { count: string; names: string } {
  const names = alike.slice(0, 3).map(({ name }) => name);
  return {
    count: `and ${alike.length} more like it`,
    names: [...names, ...(alike.length > 3 ? ["…"] : [])].join(", "),
  };
}

function causeOf(row: ResourceReport): string | undefined {
  const { kind, ready, causes, warnings = [], namespace, name, status, reason, message, unmet } = row;
  if (kind !== "Pod" || ready || causes?.length || name === "") return undefined;
  const words = `${message} ${unmet}`
    .split(/([\w.-]+)/)
    .filter((word) => word !== name && !word.startsWith(`${name}_`));
  return [
    row.context,
    namespace,
    status,
    reason,
    words.join("").replace(INCIDENTAL, ""),
    ...warnings.map((each) => each.reason),
  ].join();
}
