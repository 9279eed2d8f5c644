import type { Literal, MacroName } from "../../expression/ast.ts";

/** What is known of a value before it is computed. `dyn` is anything but an optional. */
export type Type =
  "bool" | "int" | "double" | "string" | "list" | "map" | "condition" | "time" | "duration" | "optional" | "dyn";

/** An expression whose names are all resolved. Operators are calls under CEL's names, and a receiver is the first argument. */
export type Term =
  | { readonly is: "literal"; readonly value: Exclude<Literal, Uint8Array> }
  /** `self`, `now`, `metadata` and the other names that the engine gives. */
  | { readonly is: "given"; readonly name: string }
  | { readonly is: "typeName"; readonly name: string }
  | { readonly is: "local"; readonly name: string; readonly type: Type }
  | Variable
  /** A related entry. As under `--local` it is an empty list, and a rule that reads it is skipped. */
  | { readonly is: "related"; readonly name: string; readonly required: boolean }
  /** A field or an item. Every step from a `.?` on is `optional`. */
  | { readonly is: "select"; readonly operand: Term; readonly key: Term; readonly optional: boolean }
  | { readonly is: "has"; readonly operand: Term; readonly field: string }
  | { readonly is: "call"; readonly name: string; readonly method: boolean; readonly args: readonly Term[] }
  | { readonly is: "list"; readonly items: readonly Item[] }
  | { readonly is: "map"; readonly entries: readonly (Item & { readonly key: Term })[] }
  | {
      readonly is: "macro";
      readonly name: MacroName;
      readonly target: Term;
      readonly variable: string;
      readonly args: readonly Term[];
    };

/** A policy's variable or word. Its `name` is unique in the policy, with all that it inherits. */
export interface Variable {
  readonly is: "variable";
  readonly name: string;
  readonly value: Term;
}

/** A value in a list or map. An `optional` one is left out when it is empty. */
export interface Item {
  readonly value: Term;
  readonly optional: boolean;
}

/** The terms of one form. */
export type Form<Name extends Term["is"]> = Extract<Term, { is: Name }>;

/** Thrown where a term has no equal in the target. The message follows "it", as in "it reads the clock". */
export class CannotCarry extends Error {}

/** The result of some work, or the reason why it cannot be carried. */
export function attempt<T>(work: () => T): T | CannotCarry {
  try {
    return work();
  } catch (error) {
    if (error instanceof CannotCarry) return error;
    throw error;
  }
}

/** A constant. */
export const literal = (value: Form<"literal">["value"]): Term => ({ is: "literal", value });

/** A call of a function or an operator. */
export const call = (name: string, ...args: Term[]): Term => ({ is: "call", name, method: false, args });

/** A call on its first argument. */
export const method = (name: string, ...args: Term[]): Term => ({ is: "call", name, method: true, args });

/** A list of values. */
export const list = (...values: Term[]): Term => ({
  is: "list",
  items: values.map((value) => ({ value, optional: false })),
});

/** Whether a term is this constant. */
export const isLiteral = (term: Term, value: unknown): boolean => term.is === "literal" && term.value === value;

/** Whether a term is a call of one of these. The added field keeps TypeScript from taking other calls for ruled out. */
export const isCall = (term: Term, ...names: string[]): term is Form<"call"> & { readonly called?: never } =>
  term.is === "call" && names.includes(term.name);

/** The text that a term always gives. */
export function constantText(term: Term): string | undefined {
  if (term.is === "variable") return constantText(term.value);
  if (term.is === "literal") return typeof term.value === "string" ? term.value : undefined;
  const parts = isCall(term, "_+_") ? term.args.map(constantText) : [undefined];
  return parts.includes(undefined) ? undefined : parts.join("");
}

/** Text that is the same for terms that are. A variable is known by its name. */
export function keyOf(term: Term): string {
  return JSON.stringify(term, (_, value) => {
    if (typeof value === "bigint") return { int: String(value) };
    return value?.is === "variable" ? { variable: value.name } : value;
  });
}

/** `&&`, without the operands that are constant or repeated. */
export const and = (...operands: Term[]): Term => logic("_&&_", operands);

/** `||`, without the operands that are constant or repeated. */
export const or = (...operands: Term[]): Term => logic("_||_", operands);

/** `!`. */
export function not(operand: Term): Term {
  if (operand.is === "literal") return literal(!operand.value);
  return isCall(operand, "!_") ? (operand.args[0] as Term) : call("!_", operand);
}

function logic(name: string, operands: readonly Term[]): Term {
  const decisive = name === "_||_";
  const flat = operands.flatMap((each) => (isCall(each, name) ? each.args : [each]));
  if (flat.some((each) => isLiteral(each, decisive))) return literal(decisive);
  const distinct = new Map(flat.filter((each) => !isLiteral(each, !decisive)).map((each) => [keyOf(each), each]));
  const args = [...distinct.values()];
  return args.length > 1 ? call(name, ...args) : (args[0] ?? literal(!decisive));
}

/** A term with each of its direct parts replaced, in the order in which they are evaluated. */
export function mapParts(term: Term, change: (part: Term) => Term): Term {
  switch (term.is) {
    case "variable":
      return { ...term, value: change(term.value) };
    case "select":
      return { ...term, operand: change(term.operand), key: change(term.key) };
    case "has":
      return { ...term, operand: change(term.operand) };
    case "call":
      return { ...term, args: term.args.map((arg) => change(arg)) };
    case "list":
      return { ...term, items: term.items.map((item) => ({ ...item, value: change(item.value) })) };
    case "map":
      return {
        ...term,
        entries: term.entries.map((entry) => ({ ...entry, key: change(entry.key), value: change(entry.value) })),
      };
    case "macro":
      return { ...term, target: change(term.target), args: term.args.map((arg) => change(arg)) };
    default:
      return term;
  }
}

/** A term's direct parts. */
export function partsOf(term: Term): Term[] {
  const parts: Term[] = [];
  mapParts(term, (part) => {
    parts.push(part);
    return part;
  });
  return parts;
}

/** Every term within one, and then itself. A variable's value counts each time that it is read. */
export function termsIn(term: Term): Term[] {
  const terms: Term[] = [];
  const visit = (each: Term): Term => {
    mapParts(each, visit);
    terms.push(each);
    return each;
  };
  visit(term);
  return terms;
}
