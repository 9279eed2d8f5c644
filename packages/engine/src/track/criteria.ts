import { type Diagnostic, mistake } from "@kready/basics";
import { checksOf } from "../gate/plan-gate.ts";
import type { Policy } from "../model/documents.ts";
import type { GatePlan } from "../model/gate-plan.ts";
import type { PassRules } from "../model/target.ts";
import type { Judge } from "../model/verdict.ts";
import { createJudge } from "../policy/create-judge.ts";
import { parseFor, parseRequire } from "./parse-for.ts";

/** One `--for`, compiled. */
export interface Condition {
  /** Gives Ready where the condition is met. */
  readonly engine: Judge;
  /** It asks only about the status, so a final verdict settles it. */
  readonly isAboutStatus: boolean;
}

/** The rules of one set of objects, with `--for` compiled. */
export interface Criteria extends PassRules {
  readonly engine: Judge;
  /** The objects must be gone. */
  readonly deleted: boolean;
  readonly conditions: readonly Condition[];
  readonly required: readonly Condition[];
}

/** The criteria of the targets, then those of each check of the gate; or what is wrong with a `for`. */
export function compileCriteria(
  options: PassRules & { readonly engine: Judge; readonly gate?: GatePlan },
): [Criteria, ...Criteria[]] | { readonly mistakes: readonly Diagnostic[] } {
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
  const mistakes = compiled.filter((each): each is Diagnostic => !("engine" in each));
  return mistakes.length > 0 ? { mistakes } : (compiled as [Criteria, ...Criteria[]]);
}

function criteriaOf(engine: Judge, rules: PassRules): Criteria | Diagnostic {
  const [parsed, required] = [parseFor(rules.for ?? []), parseRequire(rules.require ?? [])];
  if (typeof parsed === "string") return mistake("bad-for", parsed);
  if (typeof required === "string") return mistake("bad-require", required);
  if (parsed.deleted && (required.length > 0 || rules.revision !== undefined)) {
    return mistake("bad-for", "--for=delete cannot hold together with --require or --revision");
  }
  const { deleted, policies } = parsed;
  return { ...rules, engine, deleted, conditions: policies.map(conditionOf), required: required.map(conditionOf) };
}

function conditionOf(policy: Policy): Condition {
  return {
    engine: createJudge({ layers: [[policy]] }),
    isAboutStatus: /^(condition=|jsonpath=\W*status\b)/i.test(policy.metadata.name),
  };
}
