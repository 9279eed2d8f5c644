import { type Form, isCall, isLiteral, literal, type Term, termsIn } from "./term.ts";
import { typeOf } from "./term-facts.ts";

/** A list that a term takes as a whole, and what the term may wrongly give once its null items are dropped. */
export interface WholeList {
  readonly list: Term;
  readonly wrongly: readonly boolean[];
}

const EITHER = [true, false];

/** What a term counts, indexes, compares or goes through, where a null item would matter. */
export function wholeLists(term: Term, isList: (term: Term) => boolean): WholeList[] {
  const each = (lists: readonly Term[], wrongly = EITHER): WholeList[] => lists.map((list) => ({ list, wrongly }));
  if (term.is === "select") return typeOf(term.key) === "int" ? each([term.operand]) : [];
  if (isCall(term, "size", "first", "last", "join")) return each(term.args.slice(0, 1));
  if (isCall(term, "sets.contains", "sets.equivalent", "sets.intersects")) return each(term.args);
  if (isCall(term, "_==_", "_!=_")) return term.args.some(isList) ? each(term.args) : [];
  if (isCall(term, "@in")) return isLiteral(term.args[0] as Term, null) ? each(term.args.slice(1), [false]) : [];
  if (term.is !== "macro" || term.name === "bind" || term.name.startsWith("opt")) return [];
  // What has no default may be a map, unless the loop itself says that it expects null items.
  const expectsList = isList(term.target) || termsIn(term.args[0] as Term).some((part) => isLiteral(part, null));
  if (expectsList && passesOverNull(term)) return [];
  return each([term.target], term.name === "all" ? [true] : term.name === "exists" ? [false] : EITHER);
}

function passesOverNull({ name, variable, args }: Form<"macro">): boolean {
  if (name === "map" && args.length === 1) return false;
  const answer = givenNull(args[0] as Term, variable);
  return answer !== undefined && isLiteral(answer, name === "all");
}

/** The constant that a term gives when a loop's variable is null, if that is plain to see. */
function givenNull(term: Term, variable: string): Term | undefined {
  if (term.is === "literal") return term;
  if (term.is === "local") return term.name === variable ? literal(null) : undefined;
  if (term.is !== "call") return undefined;
  const values = term.args.map((arg) => givenNull(arg, variable));
  const [first, second] = values;
  if (isCall(term, "_&&_", "_||_")) {
    const decisive = term.name === "_||_";
    if (values.some((value) => value && isLiteral(value, decisive))) return literal(decisive);
    return values.every((value) => value && isLiteral(value, !decisive)) ? literal(!decisive) : undefined;
  }
  if (first?.is !== "literal") return undefined;
  if (term.name === "!_") return typeof first.value === "boolean" ? literal(!first.value) : undefined;
  if (!["_==_", "_!=_"].includes(term.name) || second?.is !== "literal") return undefined;
  // To CEL, 1 and 1.0 are equal.
  if ([first, second].some(({ value }) => typeof value === "number")) return undefined;
  return literal((first.value === second.value) === (term.name === "_==_"));
}
