import type { Status } from "@kready/basics";
import { type Draft, type Objection, quoted, type Sign } from "./draft.ts";
import { conditionGaps, conditionObjections, conditionSign, staleObjection, summariesOf } from "./read-conditions.ts";
import { errorObjections } from "./read-errors.ts";
import { guessedPhaseSign, phaseGaps, phaseObjections, phaseSigns } from "./read-phases.ts";
import type { Count, Survey } from "./survey.ts";

const ORDER: readonly Status[] = ["Failed", "Suspended", "Degraded", "Progressing"];

const READY_FLAG: Sign = {
  when: "status.?ready.orValue(false)",
  message: "status.ready is ${status.?ready.orValue(false)}",
  met: { status: { ready: true } },
  unmet: { name: "status.ready is false", status: { ready: false } },
};

/** Ready needs every sign of it that the kind has, and anything that speaks against it comes first. */
export function draftRules(found: Survey, checksStaleness: boolean): Draft {
  const { conditions, phases, counts, pause, generation } = found;
  const ofPhases = new Map(phases.map((phase) => [phase, phaseSigns(phase, found.statusFields)]));
  const others = [...[...ofPhases.values()].flat(), ...(found.readyFlag ? [READY_FLAG] : [])];
  const required = conditions ? summariesOf(conditions) : [];
  const signs = [...required.map((type) => conditionSign(type)), ...others];
  const openPhase = phases.find(({ closed }) => !closed);
  if (signs.length === 0 && conditions && !conditions.closed) {
    required.push("Ready");
    signs.push(conditionSign("Ready", "No condition that sums up the others was found, so Ready is a guess."));
  } else if (signs.length === 0 && openPhase) {
    ofPhases.set(openPhase, [guessedPhaseSign(openPhase)]);
    signs.push(guessedPhaseSign(openPhase));
  }
  const alone = signs.length === 0;
  if (!alone || counts.some(({ field }) => !field.startsWith("updated")))
    signs.push(...counts.map((count) => countSign(count, alone)));
  if (signs.length === 0) signs.push(placeholder(found));

  const objections = [
    // An error's own words say more than a phase or a condition that is bad because of it.
    ...found.errors.flatMap(errorObjections),
    ...(conditions ? conditionObjections(conditions, required) : []),
    ...(pause ? [pauseObjection(pause)] : []),
    ...[...ofPhases].flatMap(([phase, own]) => phaseObjections(phase, own.length > 0)),
  ].sort((a, b) => ORDER.indexOf(a.rule.status) - ORDER.indexOf(b.rule.status));
  if (conditions && required.length === 0 && generation.inConditions && checksStaleness) {
    objections.unshift(staleObjection(conditions));
  }
  const expressions = [...signs, ...objections.map(({ rule }) => rule)].map(({ when }) => String(when));
  const gaps = [
    ...[...ofPhases].flatMap(([phase, own]) => phaseGaps(phase, own)),
    ...(conditions ? conditionGaps(conditions, expressions) : []),
    ...found.enums.map(({ field, known }) => `No rule reads status.${field}, which is one of ${quoted(known)}.`),
  ];
  return { objections, signs, required, gaps };
}

/** With no other sign, the count must be there, or a spec of zero would be ready before any controller had seen it. */
function countSign({ field, wanted, byDefault }: Count, alone: boolean): Sign {
  const [actual, target] = [`status.?${field}.orValue(0)`, `spec.?${wanted}.orValue(${byDefault})`];
  const state = /ready|available|updated/i.exec(field)?.[0].toLowerCase();
  return {
    when: `${alone ? `status.?${field}.orValue(-1)` : actual} >= ${target}`,
    message: `\${${actual}} of \${${target}} ${wanted} are ${state}`,
    met: { spec: { [wanted]: 3 }, status: { [field]: 3 } },
    unmet: { name: `${field} is short of spec.${wanted}`, status: { [field]: 2 } },
  };
}

function pauseObjection(field: string): Objection {
  return {
    rule: { name: "paused", when: `spec.?${field}.orValue(false)`, status: "Suspended" },
    example: { name: `spec.${field} is set`, spec: { [field]: true } },
  };
}

/** A rule that is safe and lints clean, for the author to replace. */
function placeholder({ statusFields, conditions }: Survey): Sign {
  const fields = statusFields.length > 0 ? `The status has ${statusFields.join(", ")}.` : "No status field is known.";
  const sign = conditionSign("Ready", `Nothing was found that says when it is ready, so replace this rule. ${fields}`);
  return conditions?.closed ? { ...sign, when: "isTrue(self, 'Ready')", message: "it is not known to be ready" } : sign;
}
