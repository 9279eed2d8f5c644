import type { Assessment } from "../model/assessment.ts";
import type { ResourceReport } from "../model/documents.ts";
import type { Verdict } from "../model/verdict.ts";

/** What only a wait knows of an object. */
export interface Watched {
  /** When it was first seen with its status. Without it, the row has the time that the object itself gives. */
  readonly since?: number;
  readonly settling?: boolean;
  /** It is used only where the object does not pass. */
  readonly explain?: Explain;
  /** The rows of its causes with no explanation, where they are at hand. */
  readonly causes?: ResourceReport[];
}

/** Adds to the row of a verdict what explains it. */
export type Explain = (verdict: Verdict, row: ResourceReport) => ResourceReport;

/** An assessment as the report shows it. Fields that do not apply are left out. */
export function toRow(
  { verdict, ready, ignored, unmet, warnings }: Assessment,
  { since, settling, explain, causes }: Watched = {},
): ResourceReport {
  const { apiVersion, kind, namespace, name, status, reason, message, policy, rule, source } = verdict;
  const row: ResourceReport =
    namespace === undefined
      ? { apiVersion, kind, name, ready, status, reason, message }
      : { apiVersion, kind, namespace, name, ready, status, reason, message };
  if (policy) row.policy = policy;
  if (rule) row.rule = rule;
  if (source) row.source = source;
  if (verdict.final) row.final = true;
  if (ignored) row.ignored = true;
  if (unmet) row.unmet = unmet;
  const began = since ?? Date.parse(verdict.since ?? "");
  if (!Number.isNaN(began)) row.since = new Date(began).toISOString();
  if (settling) row.settling = true;
  if (verdict.unavailable) row.unavailable = [...verdict.unavailable];
  if (warnings) row.warnings = warnings.map((warning) => ({ reason: warning.reason, message: warning.message }));
  if (verdict.causes) row.causes = causes ?? verdict.causes.map((cause) => toCause(cause, ready ? undefined : explain));
  if (verdict.trace) row.trace = verdict.trace;
  return explain && !ready ? explain(verdict, row) : row;
}

/** A row whose object can no longer be read. A watch is taken for the present, so it does not repeat old news. */
export function toUnreadRow(row: ResourceReport, why: "Unreachable" | "Forbidden"): ResourceReport {
  const { apiVersion, kind, namespace, name, status, reason } = row;
  if (status === "Unknown" && !row.ready) return row;
  const message = `${why === "Forbidden" ? "It" : "The cluster"} cannot be read; it was last seen ${status} (${reason})`;
  return { apiVersion, kind, namespace, name, ready: false, status: "Unknown", reason: why, message };
}

/** The row of a verdict that is the cause of another. */
export function toCause(verdict: Verdict, explain?: Explain): ResourceReport {
  const row = toRow({ verdict, ready: false }, { explain });
  // Only the objects that were asked for are traced.
  if (row.trace) row.trace = undefined;
  return row;
}
