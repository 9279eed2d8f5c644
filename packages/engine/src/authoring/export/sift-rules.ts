import { firstExposed } from "./first-exposed.ts";
import { neverDecides } from "./reaches.ts";
import type { ResolvedRule } from "./resolve-policy.ts";
import type { ExportTarget } from "./target.ts";
import { attempt, CannotCarry, type Term, termsIn } from "./term.ts";
import { readsConditions } from "./term-facts.ts";

/** What becomes of a rule. `why` follows "it". */
export type Fate = { readonly rule: ResolvedRule } & (
  | { readonly is: "kept"; readonly when: Term }
  | { readonly is: "left out"; readonly why: string }
  /** It cannot be carried, and without it the rule `passing` could pass what kready does not. */
  | { readonly is: "indispensable"; readonly why: string; readonly passing: ResolvedRule }
);

/** Tells the rules that a target can run from those that it can do without, and from those that it cannot. */
export function siftRules(rules: readonly ResolvedRule[], target: ExportTarget): Fate[] {
  const tried = rules.map((rule) => {
    const test = attempt(() => testOf(rule, target));
    const outcome = test instanceof CannotCarry ? { problem: test.message } : { when: test };
    return { rule, status: rule.status, ...outcome };
  });
  /** A rule that is left out, and whose objects the Failed rules after it could take. */
  let gap: ResolvedRule | undefined;
  return tried.map(({ rule, when, problem }, index): Fate => {
    const couldFailWrongly = gap !== undefined && rule.status === "Failed";
    if (when && !couldFailWrongly) return { rule, is: "kept", when };
    const why = problem ?? `could fail objects that rule "${gap?.name}" would have taken`;
    const later = tried.slice(index + 1);
    const resolved = attempt(rule.when);
    const written = resolved instanceof CannotCarry ? undefined : resolved;
    if (rule.status !== "Failed" && firstExposed(written, later, "Failed")) gap ??= rule;
    const passing = firstExposed(written, later, "Ready")?.rule;
    return passing ? { rule, is: "indispensable", why, passing } : { rule, is: "left out", why };
  });
}

function testOf(rule: ResolvedRule, target: ExportTarget): Term {
  const when = rule.when();
  const needed = termsIn(when).find((term) => term.is === "related" && term.required);
  if (needed?.is === "related") throw new CannotCarry(`requires related.${needed.name}, which ${target.title} lacks`);
  if (!neverDecides(when) || readsConditions(when)) target.checkTest(when);
  return when;
}
