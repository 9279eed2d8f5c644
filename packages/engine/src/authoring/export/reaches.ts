import { and, call, type Form, isCall, isLiteral, list, literal, method, not, or, partsOf, type Term } from "./term.ts";
import { mayFail } from "./term-facts.ts";

/** Something that evaluation may come to, such as the read of a related entry. */
export interface Goal {
  /** Whether evaluating this very term, once its parts have their values, is it. */
  at(term: Term): Term | undefined;
  /** An error on the way must not count as coming to it. */
  readonly mindsErrors?: boolean;
}

const NO = literal(false);

/**
 * A test of whether the engine, as it evaluates `term` from left to right, comes to the goal. It may give an error where
 * a part of `term` does. `outcome` is what `term` is known to give, which makes the test shorter.
 */
export function reaches(term: Term, goal: Goal, outcome?: boolean): Term {
  if (term.is === "variable") return reaches(term.value, goal, outcome);
  if (term.is === "macro") return or(reaches(term.target, goal), reachesInBody(term, goal, outcome));
  const parts = partsOf(term);
  const [first, second, third] = parts as [Term, Term, Term];
  const inTurn = (goesOn: (part: Term) => Term, last: Term): Term =>
    parts.reduceRight(
      (rest, part) => or(reaches(part, goal), isLiteral(rest, false) ? NO : and(goesOn(part), rest)),
      last,
    );
  if (isCall(term, "!_")) return reaches(first, goal, outcome === undefined ? undefined : !outcome);
  if (isCall(term, "_&&_", "_||_")) {
    const decisive = term.name === "_||_";
    if (outcome === !decisive) return or(...parts.map((part) => reaches(part, goal, outcome)));
    return inTurn((part) => (decisive ? not(part) : part), NO);
  }
  if (isCall(term, "_?_:_")) {
    const branches = [and(first, reaches(second, goal, outcome)), and(not(first), reaches(third, goal, outcome))];
    return or(reaches(first, goal), ...branches);
  }
  if (isCall(term, "or", "orValue")) return inTurn((part) => not(method("hasValue", part)), NO);
  return inTurn((part) => (goal.mindsErrors ? succeeds(part) : literal(true)), goal.at(term) ?? NO);
}

/** True, or the term's error. */
function succeeds(term: Term): Term {
  return mayFail(term) ? call("_==_", call("size", list(term)), literal(1n)) : literal(true);
}

function reachesInBody(macro: Form<"macro">, goal: Goal, outcome?: boolean): Term {
  const { name, args } = macro;
  const [first, second] = args as [Term, Term?];
  const decisive = name === "exists";
  const searches = decisive || name === "all";
  const seesAll = !searches || outcome === !decisive;
  const inBody = second
    ? or(reaches(first, goal), and(first, reaches(second, goal)))
    : reaches(first, goal, searches && seesAll ? outcome : undefined);
  if (isLiteral(inBody, false)) return NO;
  const over = (loop: Form<"macro">["name"], ...body: Term[]): Term => ({ ...macro, name: loop, args: body });
  if (name === "bind") return over("bind", inBody);
  if (name.startsWith("opt")) return method("orValue", over("optMap", inBody), NO);
  if (seesAll || isLiteral(inBody, true)) return over("exists", inBody);
  // A search ends at the first item that decides it, so the first that either decides or comes to the goal tells.
  const telling = over("map", or(inBody, decisive ? first : not(first)), inBody);
  return method("orValue", method("first", telling), NO);
}

/** Whether the engine skips a rule with this `when`, when it has no related objects. */
export function isSkipped(when: Term): Term {
  return reaches(when, { at: (term) => (term.is === "related" ? literal(true) : undefined), mindsErrors: true });
}

/** Whether a `when` is always false or skipped, when there are no related objects. */
export function neverDecides(when: Term): boolean {
  if (when.is === "variable") return neverDecides(when.value);
  if (isLiteral(when, false)) return true;
  return isCall(when, "_&&_") ? when.args.some(neverDecides) : isLiteral(isSkipped(when), true);
}
