import { type Diagnostic, mistake, placeOf } from "@kready/basics";
import type { Policy } from "../../model/documents.ts";
import { applyPolicy } from "../../policy/apply-policy.ts";
import { compilePolicy, NO_BASE } from "../../policy/compile-policy.ts";
import { Judgement } from "../../policy/judgement.ts";
import { isSecret } from "../../policy/secrets.ts";
import { firstExposed } from "./first-exposed.ts";
import { describeDoubt, type NullDoubt, nullDoubts } from "./null-doubts.ts";
import { neverDecides } from "./reaches.ts";
import { type ResolvedRule, resolvePolicy } from "./resolve-policy.ts";
import { type Fate, siftRules } from "./sift-rules.ts";
import type { CarriedPolicy, CarriedRule, ExportTarget } from "./target.ts";
import { attempt, CannotCarry, type Term, termsIn } from "./term.ts";
import { readsConditions } from "./term-facts.ts";

/** What became of a policy. `policy` is absent when a diagnostic is an error. */
export interface Carried {
  readonly policy?: CarriedPolicy;
  readonly diagnostics: readonly Diagnostic[];
}

/** What an export says of that which it cannot carry. Only an error makes the exit code 1. */
type ExportCode =
  /**
   * Without some rule, an object could pass that kready does not pass, or none could pass. The other policies are still
   * printed.
   */
  | "not-exported"
  /** The rule reads related objects. As under `--local`, it counts only for an object that it can decide without them. */
  | "rule-skipped"
  /**
   * The tool cannot express the rule, and no later rule could pass what it stops. If leaving it out would let a later
   * rule fail the same objects, that rule is left out as well.
   */
  | "rule-left-out"
  /** The rule gets its default message. */
  | "message-left-out"
  /** The tool has no key for one of the policy's matches. */
  | "match-left-out"
  /** Some objects under a key belong to a policy that is not exported. */
  | "never-passes"
  /** Other policies take all its kinds, and are exported in its place if they can be. */
  | "outranked"
  /** Flux keeps its own guard on generations, whatever `staleness` says. */
  | "differs"
  /** No policy has a name that was asked for. */
  | "unknown-policy"
  /** The export may be more than one object can hold. Name only the policies that you need. */
  | "too-large";

type Warn = (rule: ResolvedRule, code: ExportCode, what: string) => void;

/** Keeps the rules that the target can run, or none if that could pass what `check --local` does not. */
export function carryPolicy(chain: readonly Policy[], target: ExportTarget): Carried {
  const document = chain[0] as Policy;
  const { name } = document.metadata;
  const home = placeOf(document.origin, "name");
  const { rules, staleness } = resolvePolicy(chain);
  const warnings: Diagnostic[] = [];
  const subjectOf = (rule: ResolvedRule): string =>
    rule.policy === name ? `rule "${rule.name}"` : `rule "${rule.name}" (of "${rule.policy}")`;
  const warn: Warn = (rule, code, what) =>
    warnings.push({
      severity: "warning",
      code,
      message: `policy "${name}": ${subjectOf(rule)} ${what}`,
      ...rule.place,
    });
  const refusal = (why: string, place: ResolvedRule["place"] = home): Diagnostic =>
    mistake("not-exported", `policy "${name}" is not exported: ${why}`, place);

  const fates = siftRules(rules, target);
  const refusals = fates.flatMap((fate, index) => {
    const doubt = target.dropsNulls ? doubtThatPasses(fate, fates.slice(index + 1)) : undefined;
    if (doubt) {
      const why = `${subjectOf(fate.rule)} could let pass what kready does not. It ${describeDoubt(doubt, target.title)}`;
      return [refusal(why, fate.rule.place)];
    }
    if (fate.is !== "indispensable") return [];
    const danger = `without it ${subjectOf(fate.passing)} could pass what kready does not`;
    return [refusal(`${subjectOf(fate.rule)} ${fate.why}, and ${danger}`, fate.rule.place)];
  });
  if (refusals.length > 0) return { diagnostics: refusals };

  const kept = fates.flatMap((fate) => {
    if (fate.is === "kept") return carryRule(fate.rule, fate.when, { target, document, warn });
    warn(fate.rule, "rule-left-out", `is left out: it ${fate.why}`);
    return [];
  });
  const canPass = kept.some(({ status, when }) => status === "Ready" && !neverDecides(when));
  if (!canPass && rules.some(({ status }) => status === "Ready")) {
    return { diagnostics: [...warnings, refusal("no rule that gives Ready is left")] };
  }
  const policy = { name, staleness, rules: kept };
  const difference = attempt(() => target.checkPolicy?.(policy, passesBare(chain, policy)));
  if (difference instanceof CannotCarry) return { diagnostics: [refusal(`it ${difference.message}`)] };
  if (difference)
    warnings.push({ severity: "warning", code: "differs", message: `policy "${name}" ${difference}`, ...home });
  return { policy, diagnostics: warnings };
}

/** A doubt by which a rule that gives Ready could hold wrongly, or any rule could leave its object to a later one that does. */
function doubtThatPasses(fate: Fate, later: readonly Fate[]): NullDoubt | undefined {
  if (fate.is !== "kept" || (neverDecides(fate.when) && !readsConditions(fate.when))) return undefined;
  const running = later.flatMap((each) =>
    each.is === "kept" && !neverDecides(each.when) ? [{ status: each.rule.status, when: each.when }] : [],
  );
  const exposes = firstExposed(fate.when, running, "Ready") !== undefined;
  // The built-ins go through lists whose items have a type in their schema, where the API server takes no null.
  const doubts = nullDoubts(fate.when).filter(({ ofItems }) => !ofItems || fate.rule.place.source !== "builtin");
  return doubts.find(({ wrongly }) => (wrongly ? fate.rule.status === "Ready" : exposes));
}

/** A rule with its message, or none if it can have no effect. */
function carryRule(
  rule: ResolvedRule,
  when: Term,
  { target, document, warn }: { target: ExportTarget; document: Policy; warn: Warn },
): CarriedRule[] {
  const carried = { name: rule.name, status: rule.status, final: rule.final, when, message: [] };
  const isIdle = neverDecides(when);
  if (termsIn(when).some(({ is }) => is === "related")) {
    const where = isIdle ? "is skipped" : "is skipped wherever it comes to them";
    warn(rule, "rule-skipped", `reads related objects, which ${target.title} lacks; it ${where}, as by --local`);
  }
  // A rule that never decides still counts if it reads a stale condition.
  if (isIdle) return readsConditions(when) ? [carried] : [];
  const { checkMessage } = target;
  if (!checkMessage) return [carried];
  const seesSecrets = document.spec.match?.some(
    ({ group, kind }) => group === "" && (kind === "*" || isSecret({ kind })),
  );
  const message = attempt(() => {
    const parts = rule.message();
    if (seesSecrets && parts.some(({ is }) => is !== "literal")) throw new CannotCarry("could show a Secret");
    checkMessage(parts);
    return parts;
  });
  if (!(message instanceof CannotCarry)) return [{ ...carried, message }];
  warn(rule, "message-left-out", `gets the default message, since its own ${message.message}`);
  return [carried];
}

/** The rule that passes an object with no status and an empty spec. */
function passesBare(chain: readonly Policy[], { rules }: CarriedPolicy): CarriedRule | undefined {
  const { group = "", kind } = chain[0]?.spec.match?.[0] ?? {};
  const object = { apiVersion: group ? `${group}/v1` : "v1", kind, metadata: { name: "a", generation: 1 }, spec: {} };
  const judgement = new Judgement(object, {}, () => {
    throw new Error("there are no related objects");
  });
  const compiled = chain.reduceRight((base, policy) => compilePolicy(policy, base), NO_BASE);
  const { status, rule } = applyPolicy(compiled, judgement);
  return status === "Ready" ? rules.find((each) => each.name === rule && each.status === status) : undefined;
}
