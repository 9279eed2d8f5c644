import { asText, LIMITS } from "@kready/basics";
import type { Verdict } from "../model/verdict.ts";
import { type Judgement, SAW } from "./judgement.ts";
import type { Ruling } from "./run-rules.ts";

/** A verdict that is still being put together. */
export type Draft = { -readonly [Key in keyof Verdict]: Verdict[Key] };

/** Joins a ruling with the object's identity and with what was read on the way. Flags appear only when set. */
export function toVerdict(
  ruling: Ruling,
  judgement: Judgement,
  policy?: { readonly name: string; readonly source: string },
): Draft {
  const { object, metadata, reads, wanted, unavailable } = judgement;
  const verdict: Draft = {
    apiVersion: asText(object.apiVersion),
    kind: asText(object.kind),
    namespace: asText(metadata.namespace) || undefined,
    name: asText(metadata.name),
    status: ruling.status,
    reason: clip(ruling.reason),
    message: clip(ruling.message),
    policy: policy?.name,
    rule: ruling.rule,
    source: policy?.source,
  };
  if (ruling.final) verdict.final = true;
  if (ruling.current) verdict.current = true;
  if (ruling.causes) verdict.causes = ruling.causes;
  if (reads.saw & SAW.time) verdict.readsTime = true;
  if (reads.saw & SAW.pending) verdict.pending = true;
  if (wanted) verdict.wanted = wanted;
  if (unavailable) verdict.unavailable = unavailable;
  if (ruling.since) verdict.since = ruling.since;
  if (ruling.stuckAfter !== undefined) verdict.stuckAfter = ruling.stuckAfter;
  return verdict;
}

/** Cuts text to the limit on messages. */
export function clip(text: string): string {
  return text.length > LIMITS.messageSize ? `${text.slice(0, LIMITS.messageSize)}…` : text;
}
