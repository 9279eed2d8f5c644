import { asMap, asText, parseDuration } from "@kready/basics";
import { jsonOf, type Program } from "../expression/compile.ts";
import type { Provisional, Verdict } from "../model/verdict.ts";
import type { CompiledPolicy, CompiledProvisional } from "./compile-policy.ts";
import type { Judgement } from "./judgement.ts";
import { readParts } from "./read-parts.ts";
import type { Ruling } from "./run-rules.ts";

/**
 * What has yet to prove itself, in the object and in its parts. The parts count even while the object is not ready,
 * so that a wait can tell which of them it saw become ready.
 */
export function findProvisional(policy: CompiledPolicy, ruling: Ruling, judgement: Judgement): Provisional[] {
  if (ruling.final) return [];
  const own = ruling.status === "Ready" && policy.provisional ? ownProvisional(policy.provisional, judgement) : [];
  return [...own, ...readParts(policy, judgement).flatMap(spellsOf)];
}

/** An owner's status can lag behind its part's, so a Ready over a part that is not well has yet to prove itself too. */
function spellsOf({ status, name, provisional = [] }: Verdict): readonly Provisional[] {
  return status === "Degraded" || status === "Progressing" ? [...provisional, { key: `${name} unwell` }] : provisional;
}

/** A `when` that cannot run proves nothing, so it counts as true. */
function ownProvisional({ when, since, atLeast }: CompiledProvisional, judgement: Judgement): Provisional[] {
  if (when(judgement) === false) return [];
  const textOf = (program?: Program<Judgement>): string =>
    program ? asText(jsonOf(program(judgement), judgement)) : "";
  const { uid, name } = asMap(judgement.object.metadata);
  const began = textOf(since);
  return [{ key: `${uid ?? name} ${began}`, since: began || undefined, atLeast: parseDuration(textOf(atLeast)) }];
}
