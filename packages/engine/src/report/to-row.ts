import type { Assessment } from "../model/assessment.ts";
import type { ResourceReport } from "../model/documents.ts";
import type { Verdict } from "../model/verdict.ts";

/** What only a wait knows of an object. */
export interface Watched {
  /** When it was first seen with its status. Without it, the row has the time that the object itself gives. */
  readonly since?: number;
  readonly settling?: boolean;
}

/** An assessment as the report shows it. Fields that do not apply are left out. */
export function toRow(
  { verdict, ready, ignored, unmet, warnings }: Assessment,
  { since, settling }: Watched = {},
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
  if (verdict.causes) row.causes = verdict.causes.map(toCause);
  if (verdict.trace) row.trace = verdict.trace;
  return row;
}

function toCause(verdict: Verdict): ResourceReport {
  return toRow({ verdict, ready: false });
}
