import { formatDuration, qualifiedName } from "@kready/basics";
import type { CheckReport, Report, ResourceReport } from "@kready/engine";

const ENDINGS: Readonly<Record<Report["outcome"], string>> = {
  passed: "Ready",
  "not-ready": "Not ready",
  "timed-out": "Timed out",
  failed: "Failed",
  unreachable: "Unreachable",
  interrupted: "Interrupted",
};

/** How it ended, and the counts, in one line. */
export function headline({ outcome, message }: Report): string {
  return `${ENDINGS[outcome]}: ${message}`;
}

/** An object's name, after its namespace where it has one. */
export function fullName(row: ResourceReport): string {
  return `${row.namespace ? `${row.namespace}/` : ""}${nameOf(row)}`;
}

/** An object's name as kubectl spells it. */
export function nameOf(row: ResourceReport): string {
  return row.kind === "*" ? "(anything)" : qualifiedName(row);
}

/** A row's status, and whether it counts. */
export function statusOf({ status, ignored }: ResourceReport): string {
  return ignored ? `${status} (ignored)` : status;
}

/** A check's state, and whether it counts. */
export function stateOf({ state, optional }: CheckReport): string {
  return optional ? `${state} (optional)` : state;
}

/** A row's message, with what qualifies it. */
export function messageOf({ message, unmet, policy, reason, ready, status }: ResourceReport): string {
  const guessed = policy === "conventions" && reason !== "NoPolicy" ? " (judged by conventions)" : "";
  const owned = !ready && !unmet && status === "Ready" ? "; something that it owns is not ready" : "";
  return `${unmet ? `Waiting for ${unmet}. ` : ""}${message}${guessed}${owned}`;
}

/** How long a row that does not pass has had its status. Only a wait knows. */
export function ageOf({ since, ready }: ResourceReport, time: string): string {
  return since && !ready ? formatDuration(Math.floor((Date.parse(time) - Date.parse(since)) / 1000) * 1000) : "";
}

/** A row's events, one to a line. */
export function eventsOf({ events = [] }: ResourceReport): string[] {
  return events.map(({ reason, message, count = 1 }) => `${reason}${count > 1 ? ` (x${count})` : ""}: ${message}`);
}

/** Everything under a row, as indented lines: its events, and its causes with theirs. */
export function detailsOf(row: ResourceReport): string[] {
  const causes = (row.causes ?? []).flatMap((cause) => [lineOf(cause), ...detailsOf(cause).map((line) => `  ${line}`)]);
  return [...eventsOf(row).map((event) => `Warning ${event}`), ...causes];
}

/** A row in one line. */
export function lineOf(row: ResourceReport): string {
  return `${nameOf(row)} ${statusOf(row)} (${row.reason}): ${messageOf(row)}`;
}
