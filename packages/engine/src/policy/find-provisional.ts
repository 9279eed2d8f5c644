import { asMap, asText, parseDuration } from "@kready/basics";
import { jsonOf, type Program } from "../expression/compile.ts";
import type { Provisional } from "../model/verdict.ts";
import type { CompiledPolicy, CompiledProvisional } from "./compile-policy.ts";
import type { Judgement } from "./judgement.ts";
import { editTimeOf } from "./managed-fields.ts";
import type { Ruling } from "./run-rules.ts";
import type { Sums } from "./sums.ts";

/**
 * What has yet to prove itself in a Ready object and in its parts. The parts are judged even while the object is not
 * ready, so that a wait sees when each becomes so.
 */
export function findProvisional(policy: CompiledPolicy, ruling: Ruling, judgement: Judgement): Provisional[] {
  if (ruling.final) return [];
  const parts = policy.parts.map(({ read }) => judgement.sumsOf(read(judgement)));
  if (ruling.status !== "Ready") return [];
  const own = policy.provisional ? ownProvisional(policy.provisional, judgement) : [];
  const enough = Number(policy.provisional?.parts?.(judgement));
  const passedOn = parts.flatMap((sums) => (enough > 0 ? ofSoonest(sums, enough) : ofParts(sums)));
  return [...own, ...afterEdit(ruling, judgement), ...passedOn];
}

/**
 * With no `observedGeneration`, a Ready from before an edit looks like one from after it. A later write of the status
 * proves nothing, since it may have been under way, and a controller with nothing new to say makes none.
 */
function afterEdit({ current, changedAt = "" }: Ruling, { object }: Judgement): Provisional[] {
  const { uid, name, generation } = asMap(object.metadata);
  const mayBeStale = !current && Number(generation) > 1 && Object.keys(asMap(object.status)).length > 0;
  const since = mayBeStale ? editTimeOf(object) : "";
  if (since === "" || Date.parse(changedAt) > Date.parse(since)) return [];
  return [{ key: `${uid ?? name} edited ${since}`, since, isServerTime: true }];
}

/** An owner's status can lag behind its parts', so a Ready over a part that is not well has yet to prove itself too. */
function ofParts(sums: Sums): Provisional[] {
  const unwell = sums.unready.find(({ status }) => status === "Degraded" || status === "Progressing");
  const passedOn: Provisional[] = unwell ? [{ key: `${unwell.name} unwell` }] : [];
  for (const { provisional = [] } of sums.withProvisional) for (const each of provisional) passedOn.push(each);
  return passedOn;
}

/** Where some of the parts will do, those that prove themselves first. The rest may come and go for ever. */
function ofSoonest(sums: Sums, enough: number): Provisional[] {
  const lacking = enough - (sums.count("Ready") - sums.withProvisional.size);
  const endOf = (holds: readonly Provisional[]): number => Math.max(...holds.map(({ until = 0 }) => until));
  const held = Array.from(sums.withProvisional, ({ provisional = [] }) => provisional);
  return held
    .sort((a, b) => endOf(a) - endOf(b))
    .slice(0, Math.max(0, lacking))
    .flat();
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
