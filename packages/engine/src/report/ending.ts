import { formatDuration, qualifiedName } from "@kready/basics";
import type { CommandReport, Report, ResourceReport } from "../model/documents.ts";
import { problemsIn } from "./rank.ts";

/** How a wait has ended, or else stands. */
export interface Ending {
  readonly outcome: Report["outcome"];
  /** Why it did not pass, where the rows do not show that. */
  readonly doubt?: string;
  /** `degradedFor` ended the wait. With `isStuckTime`, only the time in which the object was stuck has counted. */
  readonly degraded?: { readonly row: ResourceReport; readonly after: number; readonly isStuckTime?: boolean };
  readonly command?: CommandReport;
}

/** What follows the counts in the last report's summary: why it ended, and the culprit among `rows` with its cause. */
export function describeEnding({ outcome, doubt, degraded, command }: Ending, rows: readonly ResourceReport[]): string {
  if (outcome === "passed") return "";
  if (doubt) return `, but ${doubt}`;
  const problems = problemsIn(rows.filter(({ ready }) => !ready));
  // A release that has failed says only that it timed out. What is wrong in a part says more.
  const worst = problems.find(({ causes }) => causes?.some(isAtFault)) ?? problems[0];
  const sentences = [command && ofCommand(command), degraded ? ofGivingUp(degraded) : worst && ofCulprit(worst)];
  return sentences.flatMap((sentence) => (sentence ? [`. ${sentence}`] : [])).join("");
}

function isAtFault({ status, events }: ResourceReport): boolean {
  return status === "Degraded" || status === "Failed" || !!events;
}

function ofCommand({ name, exitCode, signal }: CommandReport): string | undefined {
  if (signal !== undefined) return `${name} was killed by ${signal}`;
  if (exitCode === undefined) return `${name} is still running`;
  return exitCode === 0 ? undefined : `${name} ended with code ${exitCode}`;
}

function ofGivingUp({ row, after, isStuckTime }: NonNullable<Ending["degraded"]>): string {
  const warning = row.status === "Ready" ? row.warnings?.[0] : undefined;
  const { reason, message } = warning ?? row;
  const [name, time] = [nameOf(row), formatDuration(after)];
  if (isStuckTime) return `${name} has been stuck for ${time} (${reason}): ${message}`;
  const trouble = warning ? "got a warning" : row.status === "Degraded" ? "became Degraded" : "got stuck";
  return `--degraded-for ended the wait, ${time} after ${name} ${trouble} (${reason}): ${message}`;
}

/** A row that is Ready itself is held by a condition, by what it owns, or by a warning. */
function ofCulprit(row: ResourceReport): string {
  const { status, message, unmet, causes = [], warnings = [] } = row;
  if (unmet) return `${nameOf(row)}: waiting for ${unmet}`;
  const [cause] = status === "Ready" ? problemsIn(causes) : [];
  return cause
    ? ofCulprit(cause)
    : `${nameOf(row)}: ${status === "Ready" ? (warnings[0]?.message ?? message) : message}`;
}

function nameOf(row: ResourceReport): string {
  const name = row.kind === "*" ? "(anything)" : qualifiedName(row);
  return row.context === undefined ? name : `${name} in ${row.context}`;
}
