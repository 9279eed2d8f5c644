import { annotationOf, asText, cached, qualifiedName } from "@kready/basics";
import type { OwnWarning } from "../model/reasons.ts";
import type { Verdict, Warning } from "../model/verdict.ts";
import type { CompiledPolicy, CompiledTest } from "./compile-policy.ts";
import { type Judgement, SAW } from "./judgement.ts";
import { failure, lacksTime, outcomeOf, printable } from "./run-rules.ts";
import { clip } from "./to-verdict.ts";
import type { Tracer } from "./tracer.ts";

/** The warning of a Ready that was reached without some related objects. */
export function notChecked(entries: readonly string[]): Warning & { readonly reason: OwnWarning } {
  return {
    name: "not-checked",
    reason: "NotChecked",
    message: `Not checked, since these related objects could not be read: ${entries.join(", ")}`,
  };
}

/** The warnings that `ignored` does not name, by their reason or their name. */
export function withoutIgnored(warnings: readonly Warning[], ignored: readonly string[]): Warning[] {
  const words = ignored.map((word) => word.trim().toLowerCase());
  return warnings.filter(({ name, reason }) => !words.includes(reason.toLowerCase()) && !words.includes(name));
}

/** What an object's own annotation silences. */
export function silencedOn(object: Judgement["object"]): string[] {
  return annotationOf(object, "kready/ignore-warnings").split(",");
}

/** The policy's warnings that are true, then those of the object's parts. */
export function findWarnings(policy: CompiledPolicy, judgement: Judgement, tracer?: Tracer): Warning[] {
  const own: Warning[] = [];
  for (const warning of policy.warnings) {
    const found = tryWarning(warning, judgement, tracer);
    if (found) own.push(found);
  }
  if (policy.parts.length === 0) return own;
  const parts = policy.parts.map(({ read }) => judgement.sumsOf(read(judgement)));
  if (parts.some(({ flagged }) => flagged.warningsPending > 0)) judgement.reads.saw |= SAW.pending;
  return [...own, ...passedOn(parts.flatMap(({ withWarnings }) => [...withWarnings]))];
}

function tryWarning(warning: CompiledTest, judgement: Judgement, tracer?: Tracer): Warning | undefined {
  const { name, place, fallback } = warning;
  tracer?.begin(judgement);
  const reads = judgement.track(warning.when);
  const { result } = reads;
  const outcome = lacksTime(reads, judgement) ? "skipped" : outcomeOf(result, reads);
  tracer?.end(judgement, warning, outcome, "warnings");
  if (outcome === "error") {
    const { reason, message } = failure(result, `Warning "${name}" (${place})`, judgement.object);
    return { name, reason, message: clip(message) };
  }
  if (outcome !== "true") return undefined;
  const scope = printable(judgement);
  const reason = asText(warning.reason?.value(scope)) || fallback.reason;
  const message = warning.message?.text(scope).trim() || asText(reads.condition?.message) || fallback.message;
  return { name, reason: clip(reason), message: clip(message) };
}

/** One warning for each reason, which names the first part that has it. */
function passedOn(parts: readonly Verdict[]): Warning[] {
  const byReason = new Map<string, { part: Verdict; warning: Warning }[]>();
  for (const part of parts) {
    for (const warning of part.warnings ?? []) cached(byReason, warning.reason, () => []).push({ part, warning });
  }
  return Array.from(byReason.values(), (found) => {
    const { part, warning } = found.reduce((a, b) => (b.part.name < a.part.name ? b : a));
    const more = found.length > 1 ? ` (and ${found.length - 1} more)` : "";
    return { from: part, ...warning, message: clip(`${qualifiedName(part)}${more}: ${warning.message}`) };
  });
}
