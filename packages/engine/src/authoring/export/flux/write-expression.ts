import type { Status } from "@kready/basics";
import { conjunctsOf, typeTestedBy } from "../first-exposed.ts";
import { isSkipped, neverDecides, reaches } from "../reaches.ts";
import { commentText } from "../safe-text.ts";
import type { CarriedPolicy, CarriedRule } from "../target.ts";
import {
  and,
  call,
  constantText,
  type Form,
  isCall,
  isLiteral,
  list,
  literal,
  not,
  or,
  partsOf,
  type Term,
  termsIn,
} from "../term.ts";
import { CONDITION_FUNCTIONS, listsConditions, mayFail, readsStatusOfItem, typeOf } from "../term-facts.ts";
import { type Binding, ownConditions } from "./conditions.ts";
import { type Lowering, lowerTerm } from "./lower-term.ts";
import { layOutCel } from "./print-cel.ts";
import { named, template } from "./template.ts";

/** One test in a chain, with what the whole expression gives if it is true. */
interface Step {
  readonly comment: string;
  readonly test: Term;
  readonly result: Term;
}

const NOT_DELETED = "metadata.?deletionTimestamp.orValue(null) == null";
/** Flux compares the generations by itself, but only if both are numbers. */
const STALE_AS_TEXT = `type(status.?observedGeneration.orValue(null)) == string && has(metadata.generation)
  && status.observedGeneration.matches('^[0-9]+$') && double(status.observedGeneration) < double(metadata.generation)`;

/** Whether a rule reads the status, which in Flux is an error while there is none. */
export function readsStatus({ when }: CarriedRule): boolean {
  const isStatus = (term: Term): boolean =>
    (term.is === "given" && term.name === "status") || (isCall(term, ...CONDITION_FUNCTIONS) && term.args.length === 1);
  return !neverDecides(when) && termsIn(when).some(isStatus);
}

/** Whether a rule decides: it is true, and comes to no related objects. */
export function decides(when: Term): Term {
  if (neverDecides(when)) return literal(false);
  const skipped = isSkipped(when);
  return isLiteral(skipped, false) ? when : call("_?_:_", skipped, literal(false), when);
}

/** CEL that is true of the objects to which a policy gives this status, as lines. */
export function writeExpression(policy: CarriedPolicy, status: Status): string[] {
  const steps = stepsFor(policy, status);
  const needed = new Set<string>();
  const { lower, bindings } = createLowering(policy, steps, needed);
  const lines: string[] = [];
  const bound = new Set<string>();
  // A name is bound as late as it can be, since the rules before it may not need a status.
  function bindNamesIn(term: Term): void {
    for (const each of termsIn(term)) {
      const binding = each.is === "local" && !bound.has(each.name) && bindings.get(each.name);
      if (!binding) continue;
      bound.add(binding.name);
      bindNamesIn(binding.value);
      if (binding.comment) lines.push(`// ${binding.comment}`);
      lines.push(`${layOutCel(list(binding.value))}.all(${binding.name},`);
    }
  }
  const operand = (term: Term): string => (isCall(term, "_?_:_") ? `(${layOutCel(term)})` : layOutCel(term));
  for (const step of steps) {
    for (const name of indispensable(step.test)) needed.add(name);
    const [test, result] = [lower(step.test), lower(step.result)];
    bindNamesIn(list(test, result));
    lines.push(`// ${commentText(step.comment)}`);
    if (isLiteral(test, true)) return [...lines, layOutCel(result) + ")".repeat(bound.size)];
    lines.push(`${operand(test)}${result.is === "literal" ? " " : "\n  "}? ${operand(result)} :`);
  }
  return [...lines, `false${")".repeat(bound.size)}`];
}

/** A term that stands outside the rules, with its variables written out. */
export function lowerAlone(term: Term): Term {
  const lowering: Lowering = {
    staleness: "check",
    fields: new Set(),
    variable: ({ value }) => lowerTerm(value, lowering),
  };
  return lowerTerm(term, lowering);
}

function stepsFor(policy: CarriedPolicy, status: Status): Step[] {
  const rules = policy.rules.slice(0, policy.rules.findLastIndex((rule) => rule.status === status) + 1);
  const firstToReadStatus = rules.findIndex(readsStatus);
  return rules.flatMap((rule, index): Step[] => {
    const test = decides(rule.when);
    if (isLiteral(test, false)) return [];
    const result = and(
      literal(rule.status === status),
      rule.final ? literal(true) : template(NOT_DELETED),
      rule.status === "Ready" ? isFresh(policy, index) : literal(true),
    );
    const guard = { comment: "The status is for an earlier generation.", test: template(STALE_AS_TEXT) };
    const step = { comment: `Rule ${rule.name}: ${rule.status}.`, test, result };
    return index === firstToReadStatus ? [{ ...guard, result: literal(false) }, step] : [step];
  });
}

/** Whether the Ready of the rule at `index` stands: it read a current condition, or no rule read a stale one. */
function isFresh({ rules, staleness }: CarriedPolicy, index: number): Term {
  if (staleness === "ignore") return literal(true);
  const tried = rules.slice(0, index + 1).map(({ when }) => when);
  // A stale condition is neither True nor False, so those that the rule found to be so are not stale.
  const sound =
    staleness === "check" ? conjunctsOf(tried[index] as Term).flatMap((test) => typeTestedBy(test) ?? []) : [];
  const isSound = ({ args }: Form<"call">): boolean =>
    args.length === 1 && sound.includes(constantText(args[0] as Term) ?? "");
  const readsItems = tried.some(listsConditions);
  function reads(when: Term, freshness: "Stale" | "Current", outcome?: boolean): Term {
    function at(term: Term): Term | undefined {
      if (isCall(term, ...CONDITION_FUNCTIONS)) {
        return freshness === "Stale" && isSound(term) ? undefined : call(`@is${freshness}`, ...term.args);
      }
      return readsItems && term.is === "select" && readsStatusOfItem(term)
        ? call(`@itemIs${freshness}`, term.operand)
        : undefined;
    }
    return reaches(when, { at }, outcome);
  }
  const outcomeOf = (when: Term, position: number): boolean | undefined =>
    position === index || (isLiteral(isSkipped(when), false) ? false : undefined);
  const readStale = or(...tried.map((when, position) => reads(when, "Stale", outcomeOf(when, position))));
  return or(reads(tried[index] as Term, "Current", true), not(readStale));
}

/** The variables whose error would be the term's. */
function indispensable(term: Term): string[] {
  if (isCall(term, "_&&_", "_||_") || (term.is === "macro" && term.name === "bind")) return [];
  const onlyFirst = term.is === "macro" || term.is === "select" || isCall(term, "_?_:_", "or", "orValue");
  const inner = partsOf(term)
    .slice(0, onlyFirst ? 1 : undefined)
    .flatMap(indispensable);
  return term.is === "variable" ? [...inner, term.name] : inner;
}

/**
 * Lowers a policy's terms, and gathers the names that they need. A bound value is computed at once, so a variable that
 * could fail is written out where it is read, until some rule has `needed` it.
 */
function createLowering(
  { staleness }: CarriedPolicy,
  steps: readonly Step[],
  needed: ReadonlySet<string>,
): { lower(term: Term): Term; bindings: ReadonlyMap<string, Binding> } {
  const fields = conditionFields(steps.flatMap(({ test, result }) => [...termsIn(test), ...termsIn(result)]));
  const bindings = new Map(ownConditions({ staleness, fields }).map((binding) => [binding.name, binding]));
  const lowering: Lowering = {
    staleness,
    fields,
    variable({ name: written, value }) {
      if (mayFail(value) && !needed.has(written)) return lower(value);
      const name = `var_${written}`;
      if (!bindings.has(name)) bindings.set(name, { name, value: lower(value) });
      return { ...named(name), type: typeOf(value) } as Term;
    },
  };
  const lower = (term: Term): Term => lowerTerm(term, lowering);
  return { lower, bindings };
}

/** The fields that some terms may read of a condition. */
function conditionFields(terms: readonly Term[]): Set<string> {
  const isOfObject = (term: Term): boolean => (term.is === "select" ? isOfObject(term.operand) : term.is === "given");
  const looksUp = terms.some((term) => isCall(term, "condition"));
  return new Set(
    terms.flatMap((term) => {
      if (!looksUp || (term.is !== "select" && term.is !== "has") || isOfObject(term.operand)) return [];
      return (term.is === "has" ? term.field : constantText(term.key)) ?? [];
    }),
  );
}
