import { type Diagnostic, mistake, placeOf } from "@kready/basics";
import type { Policy } from "../../model/documents.ts";
import { applyPolicy } from "../../policy/apply-policy.ts";
import { compilePolicy } from "../../policy/compile-policy.ts";
import { Judgement } from "../../policy/judgement.ts";
import { isSecret } from "../../policy/secrets.ts";
import { firstExposed } from "./first-exposed.ts";
import { neverDecides } from "./reaches.ts";
import { type ResolvedRule, resolvePolicy } from "./resolve-policy.ts";
import type { CarriedPolicy, CarriedRule, ExportTarget } from "./target.ts";
import { CannotCarry, type Term, termsIn } from "./term.ts";
import { readsConditions } from "./term-facts.ts";

/** What became of a policy. `policy` is absent when a diagnostic is an error. */
export interface Carried {
  readonly policy?: CarriedPolicy;
  readonly diagnostics: readonly Diagnostic[];
}

/** The result of some work, or the reason why it cannot be carried. */
export function attempt<T>(work: () => T): T | CannotCarry {
  try {
    return work();
  } catch (error) {
    if (error instanceof CannotCarry) return error;
    throw error;
  }
}

/** Keeps the rules that the target can run, or none if that could pass what `check --local` does not. */
export function carryPolicy(chain: readonly Policy[], target: ExportTarget): Carried {
  const { metadata, origin, spec } = chain[0] as Policy;
  const { rules, staleness } = resolvePolicy(chain);
  const seesSecrets = spec.match?.some(({ group, kind }) => group === "" && (kind === "*" || isSecret({ kind })));
  const diagnostics: Diagnostic[] = [];
  const kept = new Map<ResolvedRule, CarriedRule>();
  const subjectOf = ({ name, policy }: ResolvedRule): string =>
    policy === metadata.name ? `rule "${name}"` : `rule "${name}" (of "${policy}")`;
  const warn = (rule: ResolvedRule, code: string, what: string): void => {
    const message = `policy "${metadata.name}": ${subjectOf(rule)} ${what}`;
    diagnostics.push({ severity: "warning", code, message, ...rule.place });
  };
  const refusal = (why: string, place: Partial<Diagnostic> = placeOf(origin, "name")): Diagnostic =>
    mistake("not-exported", `policy "${metadata.name}" is not exported: ${why}`, place);

  function messageOf(rule: ResolvedRule): Term[] {
    if (!target.checkMessage) return [];
    const parts = attempt(() => {
      const resolved = rule.message();
      if (seesSecrets && resolved.some(({ is }) => is !== "literal")) throw new CannotCarry("could show a Secret");
      target.checkMessage?.(resolved);
      return resolved;
    });
    if (!(parts instanceof CannotCarry)) return parts;
    warn(rule, "message-left-out", `gets the default message, since its own ${parts.message}`);
    return [];
  }

  const tried = rules.map((rule) => {
    const test = attempt(() => testOf(rule, target));
    const problem = test instanceof CannotCarry ? test : undefined;
    return { rule, status: rule.status, problem, when: problem ? undefined : (test as Term) };
  });
  /** The Failed rules that could now take objects of a rule that is left out, each with that rule. */
  const exposed = new Map<ResolvedRule, ResolvedRule>();
  function leaveOut(rule: ResolvedRule, why: string, later: typeof tried): void {
    const resolved = attempt(rule.when);
    const when = resolved instanceof CannotCarry ? undefined : resolved;
    const passing = firstExposed(when, later, "Ready");
    if (passing) {
      const danger = `without it ${subjectOf(passing.rule)} could pass what kready does not`;
      diagnostics.push(refusal(`${subjectOf(rule)} ${why}, and ${danger}`, rule.place));
    } else warn(rule, "rule-left-out", `is left out: it ${why}`);
    if (rule.status === "Failed" || !firstExposed(when, later, "Failed")) return;
    for (const each of later) if (each.status === "Failed") exposed.set(each.rule, rule);
  }

  let canPass = false;
  for (const [index, { rule, when, problem }] of tried.entries()) {
    const gap = exposed.get(rule);
    if (!when || gap) {
      const why = problem?.message ?? `could fail objects that ${subjectOf(gap as ResolvedRule)} would have taken`;
      leaveOut(rule, why, tried.slice(index + 1));
    } else {
      const isIdle = neverDecides(when);
      if (termsIn(when).some(({ is }) => is === "related")) {
        const where = isIdle ? "is skipped" : "is skipped wherever it comes to them";
        warn(rule, "rule-skipped", `reads related objects, which ${target.title} lacks; it ${where}, as by --local`);
      }
      canPass ||= rule.status === "Ready" && !isIdle;
      // A rule that never decides still counts if it reads a stale condition.
      if (isIdle && !readsConditions(when)) continue;
      const { name, status, final } = rule;
      kept.set(rule, { name, status, final, when, message: isIdle ? [] : messageOf(rule) });
    }
  }
  const errors = diagnostics.filter(({ severity }) => severity === "error");
  if (errors.length > 0) return { diagnostics: errors };
  if (!canPass && rules.some(({ status }) => status === "Ready")) {
    return { diagnostics: [...diagnostics, refusal("no rule that gives Ready is left")] };
  }
  const policy = { name: metadata.name, staleness, rules: [...kept.values()] };
  const problem = attempt(() => target.checkPolicy?.(policy, passesBare(chain, policy)));
  if (problem instanceof CannotCarry) return { diagnostics: [refusal(`it ${problem.message}`)] };
  const message = `policy "${metadata.name}" ${problem}`;
  if (problem) diagnostics.push({ severity: "warning", code: "differs", message, ...placeOf(origin, "name") });
  return { policy, diagnostics };
}

function testOf(rule: ResolvedRule, target: ExportTarget): Term {
  const when = rule.when();
  const needed = termsIn(when).find((term) => term.is === "related" && term.required);
  if (needed?.is === "related") throw new CannotCarry(`requires related.${needed.name}, which ${target.title} lacks`);
  if (!neverDecides(when) || readsConditions(when)) target.checkTest(when);
  return when;
}

/** The rule that passes an object with no status and an empty spec. */
function passesBare(chain: readonly Policy[], { rules }: CarriedPolicy): CarriedRule | undefined {
  const { group = "", kind } = chain[0]?.spec.match?.[0] ?? {};
  const object = { apiVersion: group ? `${group}/v1` : "v1", kind, metadata: { name: "a", generation: 1 }, spec: {} };
  const judgement = new Judgement(object, {}, () => {
    throw new Error("there are no related objects");
  });
  const { status, rule } = applyPolicy(compilePolicy(chain), judgement);
  return status === "Ready" ? rules.find((each) => each.name === rule && each.status === status) : undefined;
}
