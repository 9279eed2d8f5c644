import { localName } from "../safe-text.ts";
import {
  CannotCarry,
  call,
  constantText,
  type Form,
  isCall,
  isLiteral,
  list,
  mapParts,
  type Term,
  termsIn,
} from "../term.ts";
import { typeOf } from "../term-facts.ts";
import {
  ABSENT,
  type ConditionUse,
  hasFreshness,
  type Lookup,
  type Quality,
  readCondition,
  testCondition,
} from "./conditions.ts";
import { isName } from "./print-cel.ts";
import { bind, isOwnName, named, template } from "./template.ts";

/** How to lower the terms of one policy. */
export interface Lowering extends ConditionUse {
  /** What stands for a variable: a name that is bound to it, or its lowered value. */
  variable(variable: Form<"variable">): Term;
}

/** The functions that Flux has, and that mean there what they do here. */
const SHARED = new Set(
  (
    "size int double string bool dyn type timestamp duration contains startsWith endsWith matches " +
    "getFullYear getMonth getDate getDayOfMonth getDayOfWeek getDayOfYear getHours getMinutes getSeconds " +
    "or orValue hasValue value optional.of optional.none optional.ofNonZeroValue " +
    "charAt lowerAscii upperAscii replace split join substring trim format strings.quote " +
    "sets.contains sets.equivalent sets.intersects base64.encode base64.decode bytes"
  ).split(" "),
);

const TOP_LEVEL = ["apiVersion", "kind", "metadata", "spec", "status"];

const local = (name: string): string => localName(name, () => isOwnName(name) || TOP_LEVEL.includes(name));

/** A term in what Flux's CEL has. Throws `CannotCarry`. */
export function lowerTerm(term: Term, lowering: Lowering): Term {
  const lower = (part: Term): Term => lowerTerm(part, lowering);
  switch (term.is) {
    case "given":
      if (term.name === "now") throw new CannotCarry("reads the clock, which Flux lacks");
      if (term.name === "self") throw new CannotCarry("reads self, where Flux has only the fields that are there");
      return term;
    case "local":
      return { ...term, name: local(term.name) };
    case "variable":
      return lowering.variable(term);
    case "related":
      return list();
    case "select":
      if (!term.optional) return lowerPath(term, lowering);
      return template("PATH.optFlatMap(value, dyn(value) == null ? optional.none() : optional.of(dyn(value)))", {
        PATH: lowerPath(term, lowering),
      });
    case "macro": {
      const [variable, target, args] = [local(term.variable), lower(term.target), term.args.map(lower)];
      if (term.args.flatMap(termsIn).some((each) => topLevelKeyOf(each) === variable)) {
        throw new CannotCarry(`has a variable "${variable}" beside self.${variable}, which in Flux has that name too`);
      }
      return term.name === "bind" ? bind(variable, target, args[0] as Term) : { ...term, variable, target, args };
    }
    case "call":
      return lowerCall(term, lowering);
    default:
      return mapParts(term, lower);
  }
}

/** The variable that Flux has for `self.key`. */
function topLevelKeyOf(term: Term): string | undefined {
  if (term.is !== "select" || term.optional || term.operand.is !== "given" || term.operand.name !== "self") return;
  const key = constantText(term.key) ?? "";
  return isName(key) && !isOwnName(key) && !key.startsWith("my_") ? key : undefined;
}

/** A path as Flux reads it, where a field that is null is there. */
function lowerPath(term: Term, lowering: Lowering): Term {
  if (term.is !== "select") return lowerTerm(term, lowering);
  const { operand, key, optional } = term;
  const field = constantText(key) ?? "";
  const topLevel = topLevelKeyOf(term);
  if (topLevel) return { is: "given", name: topLevel };
  if (isCall(operand, "condition") && !optional && Object.hasOwn(ABSENT, field)) {
    return readCondition(lookupOf(operand, lowering), lowering, field as keyof typeof ABSENT);
  }
  return { ...term, operand: lowerPath(operand, lowering), key: lowerTerm(key, lowering) };
}

function lookupOf({ args }: Form<"call">, lowering: Lowering): Lookup {
  const type = lowerTerm(args.at(-1) as Term, lowering);
  if (args.length === 1) return { type };
  const holder = lowerPath(args[0] as Term, lowering);
  return { holder: typeOf(holder) === "map" ? call("dyn", holder) : holder, type };
}

/** The tests of a condition. Those with an `@` are the staleness guard's. */
const QUALITIES = new Map<string, Quality>([
  ["isTrue", "true"],
  ["isFalse", "false"],
  ["@isStale", "stale"],
  ["@isCurrent", "current"],
]);

function lowerCall(term: Form<"call">, lowering: Lowering): Term {
  const { name, args } = term;
  const lower = (part: Term): Term => lowerTerm(part, lowering);
  const [first, second] = args as [Term, Term];
  const quality = QUALITIES.get(name);
  if (quality) return testCondition(lookupOf(term, lowering), quality, lowering);
  if (first?.is === "select" && first.optional && (name === "orValue" || name === "hasValue")) {
    const PATH = lowerPath(first, lowering);
    if (name === "hasValue") return template("PATH.orValue(null) != null", { PATH });
    if (isLiteral(second, null)) return template("PATH.orValue(null)", { PATH });
    return template("PATH.orValue(null) == null ? DEFAULT : PATH.value()", { PATH, DEFAULT: lower(second) });
  }
  if (isCall(first ?? term, "orValue") && nullMakesNoDifference(term)) {
    const [path, fallback] = (first as Form<"call">).args as [Term, Term];
    return { ...term, args: [{ ...(first as Form<"call">), args: [lowerPath(path, lowering), fallback] }, second] };
  }
  switch (name) {
    case "condition":
      return readCondition(lookupOf(term, lowering), lowering);
    case "@itemIsStale":
    case "@itemIsCurrent":
      return template("ITEM in status.?conditions.orValue([]) && FRESHNESS", {
        ITEM: lower(first),
        FRESHNESS: hasFreshness(lower(first), name === "@itemIsStale" ? "stale" : "current"),
      });
    case "first":
      return template("LIST[?0]", { LIST: lower(first) });
    case "last":
      return bind("each", lower(first), template("each[?size(each) - 1]", { each: named("each") }));
    case "firstOf": {
      const values = args.map((arg) => (typeOf(arg) === "optional" ? template("A.orValue('')", { A: arg }) : arg));
      return template("VALUES.filter(value, value != null && value != '')[?0].orValue('')", {
        VALUES: list(...values.map(lower)),
      });
    }
    case "since":
      throw new CannotCarry("reads the clock, which Flux lacks");
  }
  if (/^[a-z]/.test(name) && !SHARED.has(name)) throw new CannotCarry(`uses ${name}(), which Flux lacks`);
  return mapParts(term, lower);
}

/** Whether a term compares `….orValue(constant)` with constants that neither null nor that default is among. */
function nullMakesNoDifference({ name, args }: Form<"call">): boolean {
  const [left, right] = args as [Form<"call">, Term];
  if (!["_==_", "_!=_", "@in"].includes(name)) return false;
  const fallback = left.args[1] as Term;
  const others = name === "@in" && right.is === "list" ? right.items.map(({ value }) => value) : [right];
  const differs = (other: Term): boolean =>
    other.is === "literal" &&
    fallback.is === "literal" &&
    typeof other.value === typeof fallback.value &&
    other.value !== fallback.value;
  return others.every(differs);
}
