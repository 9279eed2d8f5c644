import { parse } from "../../../expression/parse.ts";
import { resolveExpression } from "../resolve-expression.ts";
import { call, method, type Term } from "../term.ts";
import { typeOf } from "../term-facts.ts";

/** Whether a name is a variable of the templates, or one that an export binds. A policy's own are kept apart from them. */
export const isOwnName = (name: string): boolean =>
  /^(c|o|each|value|listed|newest|conditions|(true|false|stale|current|full)Conditions|var_.*)$/.test(name);

/** A piece of CEL of our own, parsed, with terms in the place of some names. */
export function template(source: string, holes: Readonly<Record<string, Term>> = {}): Term {
  return resolveExpression(parse(source), (name) => (Object.hasOwn(holes, name) ? holes[name] : undefined));
}

/** `body` with a name for a value. Flux has no `cel.bind`. */
export function bind(variable: string, value: Term, body: Term): Term {
  const target: Term = { is: "list", items: [{ value, optional: false }] };
  const RESULTS: Term = { is: "macro", name: "map", target, variable, args: [body] };
  const result = template("RESULTS[0]", { RESULTS });
  // In cel-go a field is absent from an optional that an index gave, so the path must start anew.
  return typeOf(body) === "optional" ? method("or", result, call("optional.none")) : result;
}

/** The read of a name that an export binds. */
export const named = (name: string): Term => ({ is: "local", name, type: "dyn" });
