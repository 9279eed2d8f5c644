import { checksOf } from "../gate/plan-gate.ts";
import type { GatePlan } from "../model/gate-plan.ts";
import type { PassRules } from "../model/target.ts";
import type { Engine } from "../model/verdict.ts";
import { createEngine } from "../policy/create-engine.ts";
import { parseFor } from "./parse-for.ts";

/** One `--for`, compiled. */
export interface Condition {
  /** Gives Ready where the condition is met. */
  readonly engine: Engine;
  /** It asks only about the status, so a final verdict settles it. */
  readonly isAboutStatus: boolean;
}

/** The rules of one set of objects, with `--for` compiled. */
export interface Criteria extends PassRules {
  readonly engine: Engine;
  /** The objects must be gone. */
  readonly deleted: boolean;
  readonly conditions: readonly Condition[];
}

/** The criteria of the targets, then those of each check of the gate; or what is wrong with a `for`. */
export function compileCriteria(
  options: PassRules & { readonly engine: Engine; readonly gate?: GatePlan },
): [Criteria, ...Criteria[]] | { readonly mistakes: readonly string[] } {
  const { engine, gate, ignore, degradedFor, failFast, strict, ignoreWarnings, accept = [] } = options;
  const ofChecks = (gate ? checksOf(gate) : []).map(({ subject }): PassRules => {
    const own = subject?.target ? subject.rules : {};
    return {
      ...own,
      ignore,
      degradedFor,
      failFast,
      strict,
      ignoreWarnings,
      accept: [...accept, ...(own.accept ?? [])],
    };
  });
  const compiled = [options, ...ofChecks].map((rules) => criteriaOf(engine, rules));
  const mistakes = compiled.filter((each) => typeof each === "string");
  return mistakes.length > 0 ? { mistakes } : (compiled as [Criteria, ...Criteria[]]);
}

function criteriaOf(engine: Engine, rules: PassRules): Criteria | string {
  const parsed = parseFor(rules.for ?? []);
  if (typeof parsed === "string") return parsed;
  const conditions = parsed.policies.map((policy) => ({
    engine: createEngine({ layers: [[policy]] }),
    isAboutStatus: /^(condition=|jsonpath=\W*status\b)/i.test(policy.metadata.name),
  }));
  return { ...rules, engine, deleted: parsed.deleted, conditions };
}
