import { asText } from "@kready/basics";
import type { CompiledPolicy } from "./compile-policy.ts";
import { freshnessOf } from "./generation.ts";
import { type Judgement, SAW } from "./judgement.ts";
import { type Ruling, runRules } from "./run-rules.ts";
import type { Tracer } from "./tracer.ts";

/** The rule that a verdict names when `staleness: ready` has stopped its Ready. */
export const STALE_RULE = "stale";

/** A policy's rules between the two staleness guards. */
export function applyPolicy(policy: CompiledPolicy, judgement: Judgement, tracer?: Tracer): Ruling {
  const { metadata, status, options } = judgement;
  // Without a status subresource, each status write raises the generation, so it is always one ahead.
  judgement.guardStaleness(options.kindInfo?.statusSubresource === false ? "ignore" : policy.staleness);
  if (judgement.staleness === "ignore") {
    const why = policy.staleness === "ignore" ? "the policy says so" : "the kind has no status subresource";
    tracer?.guards.push(`Staleness is not checked: ${why}`);
    return runRules(policy.rules, judgement, tracer);
  }
  const { generation } = metadata;
  const { observedGeneration } = status;
  const freshness = freshnessOf(observedGeneration, generation);
  const behind = (): Ruling =>
    stale(`The status is for generation ${observedGeneration}, but the spec is at ${generation}`, tracer);
  if (freshness === "stale" && judgement.staleness === "check") return behind();
  const ruling = runRules(policy.rules, judgement, tracer);
  if (ruling.status === "Ready" && freshness === "stale") return { ...behind(), rule: STALE_RULE };
  if (restsOnStale(ruling, judgement, freshness)) {
    return { ...stale(`A condition is for an earlier generation than ${generation}`, tracer), rule: ruling.rule };
  }
  if (freshness === "current") ruling.current = true;
  return ruling;
}

/**
 * A Ready needs a current condition of its own. A Progressing is only for want of news if nothing else that was read is
 * current, and its words would then be those of the earlier generation, or of an object that was never seen.
 */
function restsOnStale(ruling: Ruling, { reads, staleness }: Judgement, freshness: string | undefined): boolean {
  if (!ruling.readStale) return false;
  if (ruling.status === "Ready") return !ruling.current;
  const hasNews = freshness === "current" || (reads.saw & SAW.current) !== 0 || !!ruling.causes?.length;
  return staleness === "check" && ruling.status === "Progressing" && ruling.reason !== "Stale" && !hasNews;
}

/** An object that is being deleted is `Terminating`, unless its verdict is final. */
export function guardDeletion(ruling: Ruling, judgement: Judgement, tracer?: Tracer): Ruling {
  const { metadata } = judgement;
  if (!metadata.deletionTimestamp || ruling.final) return ruling;
  const since = asText(metadata.deletionTimestamp);
  if (ruling.status === "Terminating") return { ...ruling, since };
  const { finalizers } = metadata;
  const held = Array.isArray(finalizers) && finalizers.length > 0 ? `, held by ${finalizers.join(", ")}` : "";
  tracer?.guards.push("metadata.deletionTimestamp is set");
  return { status: "Terminating", reason: "Deleting", message: `Being deleted${held}`, rule: ruling.rule, since };
}

function stale(message: string, tracer?: Tracer): Ruling {
  tracer?.guards.push(message);
  return { status: "Progressing", reason: "Stale", message };
}
