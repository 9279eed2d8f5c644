import type { Status } from "@kready/basics";
import { constantText, isCall, keyOf, type Term } from "./term.ts";

/** A rule, with its `when` if that is known and can be carried. */
export interface LaterRule {
  readonly status: Status;
  readonly when?: Term;
}

/** The operands of a term's `&&`, or the term itself. */
export function conjunctsOf(term: Term): Term[] {
  if (term.is === "variable") return conjunctsOf(term.value);
  return isCall(term, "_&&_") ? term.args.flatMap(conjunctsOf) : [term];
}

/**
 * The first of the rules after one that is left out that could give `status` to an object which it would have stopped.
 * That rule stops only objects for which the start of its `when` holds. Those are safe from a rule that asks for the
 * opposite, and from all rules after one that asks for just that.
 */
export function firstExposed<Rule extends LaterRule>(
  when: Term | undefined,
  later: readonly Rule[],
  status: Status,
): Rule | undefined {
  const [start] = when ? conjunctsOf(when) : [];
  for (const rule of later) {
    const tests = rule.when ? conjunctsOf(rule.when) : [];
    if (start && tests.some((test) => areOpposite(start, test))) continue;
    if (rule.status === status) return rule;
    if (start && tests.length === 1 && keyOf(tests[0] as Term) === keyOf(start)) return undefined;
  }
  return undefined;
}

/** The type in `isTrue('Type')` or `isFalse('Type')`. */
export function typeTestedBy(term: Term): string | undefined {
  return isCall(term, "isTrue", "isFalse") && term.args.length === 1 ? constantText(term.args[0] as Term) : undefined;
}

function areOpposite(a: Term, b: Term): boolean {
  const type = typeTestedBy(a);
  return type !== undefined && type === typeTestedBy(b) && isCall(a, "isTrue") !== isCall(b, "isTrue");
}
