import { formatDuration, type Identity, qualifiedName } from "@kready/basics";
import type { CheckReport, ClusterReport, Report, ResourceReport, WarningEvent } from "@kready/engine";
import { distinctCauses } from "./distinct-causes.ts";
import { describeAlike, groupAlike } from "./group-alike.ts";

const ENDINGS: Readonly<Record<Report["outcome"], string>> = {
  passed: "Ready",
  "not-ready": "Not ready",
  "timed-out": "Timed out",
  failed: "Failed",
  unreachable: "Unreachable",
  interrupted: "Interrupted",
};

/** The colours of a log would only show as noise once they are escaped. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: it finds terminal escapes
const COLOURS = /\x1b\[[\d;]*m/g;

/** How it ended, and the counts, in one line. */
export function headline(report: Report): string {
  return `${endingOf(report)}: ${report.message}`;
}

/** How it ended, in a word or two. */
export function endingOf({ outcome }: Report): string {
  return ENDINGS[outcome];
}

/** What is said of a report beside its rows. */
export function notesOf({ degraded, message, notes = [] }: Report): string[] {
  const isTold = !degraded || message.includes(degraded.message);
  return [
    ...(isTold ? [] : [`The fault that started --degraded-for: ${inContext(degraded, lineOf(degraded))}`]),
    ...notes,
  ];
}

/** Something that is in one of several clusters, or else has no context. */
export interface InContext {
  readonly context?: string;
}

/** Text about something, after its context where it has one. */
export function inContext({ context }: InContext, text: string): string {
  return context === undefined ? text : `${context}: ${text}`;
}

/** The cell of a column that only a run over several clusters has. */
export function contextCell({ context }: InContext, cell = context): string[] {
  return context === undefined ? [] : [cell ?? ""];
}

/** How a cluster stands, in a word or two. */
export function standingOf({ ready, reachable }: ClusterReport): string {
  if (!reachable) return "unreachable";
  return ready ? "ready" : "not ready";
}

/** An object's name, after its context and namespace where it has them. */
export function fullName(row: Identity & InContext): string {
  return inContext(row, `${row.namespace ? `${row.namespace}/` : ""}${nameOf(row)}`);
}

/** An object's name as kubectl spells it. */
export function nameOf(row: Identity): string {
  return row.kind === "*" ? "(anything)" : qualifiedName(row);
}

/** A row's status, and whether it counts. */
export function statusOf({ status, ready, ignored, settling }: ResourceReport): string {
  if (status === "Ready" && !ready) return "Ready (blocking)";
  return ignored ? `${status} (ignored)` : settling ? `${status} (settling)` : status;
}

/** A check's state, and whether it counts. */
export function stateOf({ state, optional }: CheckReport): string {
  return optional ? `${state} (optional)` : state;
}

/** A row's message, with what qualifies it. */
export function messageOf({ message, unmet, policy, reason, ready, status, causes }: ResourceReport): string {
  const guessed = policy === "conventions" && reason !== "NoPolicy" ? " (judged by conventions)" : "";
  const isHeldByParts = !ready && !unmet && status === "Ready" && causes?.some((cause) => !cause.ready);
  const owned = isHeldByParts ? "; something that it owns is not ready" : "";
  return `${unmet ? `Waiting for ${unmet}. ` : ""}${message}${guessed}${owned}`;
}

/** Milliseconds in whole seconds, and past an hour in its two largest units. */
export function timeSpan(milliseconds: number): string {
  const [minute, hour, day] = [60_000, 3_600_000, 86_400_000];
  if (milliseconds >= 2 * day) return `${Math.floor(milliseconds / day)}d`;
  const unit = milliseconds >= hour ? minute : 1000;
  return formatDuration(Math.max(0, Math.floor(milliseconds / unit) * unit));
}

/** How long a row that does not pass has been so, where that is known. */
export function ageOf({ since, ready }: ResourceReport, time: string): string {
  const age = since && !ready ? Date.parse(time) - Date.parse(since) : Number.NaN;
  return Number.isNaN(age) ? "" : timeSpan(age);
}

/** A row's warnings, one to a line. */
export function warningsOf({ warnings = [] }: ResourceReport): string[] {
  return warnings.map(({ reason, message }) => `Warning ${reason}: ${message}`);
}

/** A Warning event in one line. */
export function eventLine({ reason, message, count = 1 }: WarningEvent): string {
  return `${reason}${count > 1 ? ` (x${count})` : ""}: ${message}`;
}

/** A row's events, but for those that its message repeats. */
export function eventsOf({ events = [], message }: ResourceReport): WarningEvent[] {
  return events.filter((event) => event.message === "" || !message.includes(event.message));
}

/** A row's logs, each a heading and lines that are marked as quoted. */
export function logsOf({ logs = [] }: Pick<ResourceReport, "logs">, mark = "│ "): string[] {
  return logs.flatMap(({ container, previous, lines }) => [
    `${previous ? "Previous log" : "Log"} of ${container}${lines.length > 0 ? ":" : " is empty"}`,
    ...lines.map((line) => mark + line.replace(COLOURS, "")),
  ]);
}

/** Everything under a row, as indented lines: its warnings, events and logs, and its causes with theirs. */
export function detailsOf(row: ResourceReport, { logs = true } = {}): string[] {
  const causes = groupAlike(distinctCauses(row)).flatMap((group) => {
    const { count, names } = describeAlike(group);
    const under = [...detailsOf(group.row, { logs }), ...(group.alike.length > 0 ? [`${count}: ${names}`] : [])];
    const line = row.message.includes(messageOf(group.row)) ? titleOf(group.row) : lineOf(group.row);
    return [line, ...under.map((line) => `  ${line}`)];
  });
  const events = eventsOf(row).map((event) => `Warning ${eventLine(event)}`);
  return [...warningsOf(row), ...events, ...(logs ? logsOf(row) : []), ...causes];
}

/** A row in one line. */
export function lineOf(row: ResourceReport): string {
  return `${titleOf(row)}: ${messageOf(row)}`;
}

function titleOf(row: ResourceReport): string {
  return `${nameOf(row)} ${statusOf(row)} (${row.reason})`;
}

/** A row in one line, with its warnings and with its first cause unless the row's message has that. */
export function lineWithCause(row: ResourceReport): string {
  const causes = distinctCauses(row)
    .slice(0, 1)
    .filter(({ name, message }) => ![name, message].every((part) => row.message.includes(part)));
  return [lineOf(row), ...causes.map(lineOf), ...warningsOf(row)].join("; ");
}
