import type { ResourceReport } from "../model/documents.ts";
import type { Verdict } from "../model/verdict.ts";
import type { Assessment } from "../track/assess.ts";

/** An assessment as the report shows it. Fields that do not apply are left out. */
export function toRow({ verdict, ready, ignored, unmet }: Assessment, since?: number): ResourceReport {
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
  if (since !== undefined) row.since = new Date(since).toISOString();
  if (verdict.unavailable) row.unavailable = [...verdict.unavailable];
  if (verdict.causes) row.causes = verdict.causes.map(toCause);
  return row;
}

function toCause(verdict: Verdict): ResourceReport {
  return toRow({ verdict, ready: false });
}
