import type { Warning } from "../model/verdict.ts";
import type { CompiledPolicy } from "./compile-policy.ts";
import { findWarnings, notChecked, silencedOn, withoutIgnored } from "./find-warnings.ts";
import { type Judgement, SAW } from "./judgement.ts";
import type { Draft } from "./to-verdict.ts";
import type { Tracer } from "./tracer.ts";

/** Adds the warnings to a verdict whose status is settled. What they read and wait for is kept apart from the rules'. */
export function addWarnings(verdict: Draft, policy: CompiledPolicy, judgement: Judgement, tracer?: Tracer): void {
  const { unavailable: skipped } = verdict;
  const warnings: Warning[] = skipped && verdict.status === "Ready" ? [notChecked(skipped)] : [];
  if (policy.warnings.length + policy.parts.length > 0) {
    judgement.forWarnings = true;
    const { result, saw } = judgement.track(() => findWarnings(policy, judgement, tracer));
    warnings.push(...result);
    if (saw & SAW.time) verdict.readsTime = true;
    if (saw & SAW.pending) verdict.warningsPending = true;
    if (judgement.wanted) verdict.wanted = judgement.wanted;
    const unread = judgement.unavailable?.slice(skipped?.length) ?? [];
    if (unread.length > 0 && judgement.options.related) verdict.warningsUnavailable = unread;
  }
  const kept = warnings.length > 0 ? withoutIgnored(warnings, silencedOn(judgement.object)) : warnings;
  if (kept.length > 0) verdict.warnings = kept;
}
