import { wholeLists } from "./null-items.ts";
import { constantText, type Form, isCall, isLiteral, keyOf, literal, partsOf, type Term, termsIn } from "./term.ts";
import { typeOf } from "./term-facts.ts";

/** A part of a test to which a null field or item is there, and which a tool that drops nulls may therefore answer otherwise. */
export interface NullDoubt {
  /** What the tool may give for the whole test, where kready gives the opposite or an error. */
  readonly wrongly: boolean;
  /** What the part does, and what to write in its place. They follow "it" and "write". */
  readonly does: string;
  readonly instead: string;
  /** It is about the items of a list. */
  readonly ofItems?: boolean;
}

type Cause = Omit<NullDoubt, "wrongly">;

const either = (cause: Cause): NullDoubt[] => [true, false].map((wrongly) => ({ ...cause, wrongly }));

/** Each way in which dropping an object's null fields could change what a test gives. */
export function nullDoubts(test: Term): NullDoubt[] {
  // Any other answer on the way may also decide whether the rule comes to related objects, and is skipped.
  const doubts = doubtsIn(test);
  return termsIn(test).some(({ is }) => is === "related") ? doubts.flatMap(either) : doubts;
}

/** A doubt as words that follow "it". */
export function describeDoubt({ does, instead, ofItems }: NullDoubt, tool: string): string {
  return `${does}, but ${tool} cannot tell a null ${ofItems ? "item" : "field"} from an absent one; write ${instead}`;
}

function doubtsIn(term: Term): NullDoubt[] {
  if (term.is === "variable") return doubtsIn(term.value);
  const parts = partsOf(term);
  const [first, ...rest] = parts as [Term, ...Term[]];
  const unordered = (terms: readonly Term[]): NullDoubt[] => terms.flatMap(doubtsIn).flatMap(either);
  if (isCall(term, "!_")) return doubtsIn(first).map((doubt) => ({ ...doubt, wrongly: !doubt.wrongly }));
  if (isCall(term, "_&&_", "_||_")) {
    const operands = operandsOf(term, term.name);
    return operands.filter((each) => !isOverruled(each, operands, term.name === "_||_")).flatMap(doubtsIn);
  }
  const counted = unwrapped(first ?? term);
  const leaning = isCall(counted, "size") ? leaningOfCount(term) : undefined;
  if (leaning !== undefined) {
    const own = [...ownDoubts(counted), ...itemDoubts(counted)].filter(({ wrongly }) => wrongly === leaning);
    return [...own, ...unordered(partsOf(counted))];
  }
  const handsOn = isCall(term, "_?_:_") || (term.is === "macro" && ["all", "exists", "bind"].includes(term.name));
  return [
    ...ownDoubts(term),
    ...itemDoubts(term),
    ...(handsOn ? [...unordered([first]), ...rest.flatMap(doubtsIn)] : unordered(parts)),
  ];
}

/** What a comparison of a count with a constant may wrongly give if the count is too low. */
function leaningOfCount(term: Term): boolean | undefined {
  if (term.is !== "call" || term.args[1]?.is !== "literal") return undefined;
  const isZero = isLiteral(term.args[1], 0n);
  if (["_>_", "_>=_"].includes(term.name) || (isZero && term.name === "_!=_")) return false;
  return ["_<_", "_<=_"].includes(term.name) || (isZero && term.name === "_==_") ? true : undefined;
}

function itemDoubts(term: Term): NullDoubt[] {
  if (term.is === "macro" && term.args.length > 0 && skipsNulls(term)) return [];
  return wholeLists(term, (each) => collectionOf(each) === "list")
    .filter(({ list }) => mayHaveNullItems(list))
    .flatMap(({ list, wrongly }) => {
      const others = collectionOf(list) ? "" : ", MAP.filter(key, MAP[?key].hasValue()), or string(TEXT)";
      const cause = { does: `takes ${textOf(list)} as a whole`, instead: `LIST.filter(item, item != null)${others}` };
      return wrongly.map((each) => ({ ...cause, wrongly: each, ofItems: true }));
    });
}

/** A loop that could hand on a null item has a doubt of its own. */
function mayHaveNullItems(written: Term): boolean {
  const term = unwrapped(written);
  if (!["dyn", "list", "optional"].includes(typeOf(term)) || collectionOf(term) === "map") return false;
  if (term.is === "select" || term.is === "local") return mayHoldNull(term);
  if (term.is === "macro") return !["filter", "map"].includes(term.name) && term.args.some(mayHaveNullItems);
  if (isCall(term, "orValue") && typeOf(term.args[1] as Term) === "string") return false;
  return term.is === "call" && term.args.some(mayHaveNullItems);
}

function ownDoubts(term: Term): NullDoubt[] {
  if (term.is === "has" && mayHoldNull(term.operand)) {
    const holder = textOf(term.operand);
    return [
      { wrongly: false, does: `tests has(${holder}.${term.field})`, instead: `${holder}.?${term.field}.hasValue()` },
    ];
  }
  if (isCall(term, "@in")) {
    const holder = term.args[1] as Term;
    if (collectionOf(holder) === "list" || !mayHoldNull(holder)) return [];
    const instead = "MAP[?KEY].hasValue() for a map, or LIST.exists(item, item == VALUE) for a list";
    return [{ wrongly: false, does: `tests ${textOf(holder)} with "in"`, instead }];
  }
  const isLoop = term.is === "macro" && term.name !== "bind" && !term.name.startsWith("opt") && !skipsNulls(term);
  const wholes = isLoop ? [term.target] : isCall(term, "size", "_==_", "_!=_") ? term.args : [];
  // What is compared with a map is taken for one.
  const map = wholes.some((each) => collectionOf(each) === "map") && wholes.find(mayBeMapWithNull);
  if (!map) return [];
  return either({ does: `takes the map ${textOf(map)} as a whole`, instead: "MAP.filter(key, MAP[?key].hasValue())" });
}

function mayBeMapWithNull(term: Term): boolean {
  return ["dyn", "map", "optional"].includes(typeOf(term)) && term.is !== "literal" && mayHoldNull(term);
}

/** Whether a loop over a map picks only keys for which `MAP[?key].hasValue()`. */
function skipsNulls({ name, target, variable, args }: Form<"macro">): boolean {
  if (name === "all" || (name === "map" && args.length === 1)) return false;
  return operandsOf(args[0] as Term, "_&&_").some((test) => {
    const read = isCall(test, "hasValue") ? test.args[0] : undefined;
    if (read?.is !== "select" || read.key.is !== "local" || read.key.name !== variable) return false;
    return placeOf(read.operand) === placeOf(target);
  });
}

/** Text that is the same for all ways to read one place, with a default or without. */
function placeOf(written: Term): string {
  const term = unwrapped(written);
  if (isCall(term, "orValue")) return placeOf(term.args[0] as Term);
  return term.is === "select" ? placeOf(term.operand) + keyOf(term.key) : keyOf(term);
}

const unwrapped = (term: Term): Term => (term.is === "variable" ? unwrapped(term.value) : term);

function operandsOf(term: Term, name: string): Term[] {
  const value = unwrapped(term);
  return isCall(value, name) ? value.args.flatMap((each) => operandsOf(each, name)) : [value];
}

/** In `has(a.b) && a.b == 'x'`, and in `!has(a.b) || a.b == null`, a null gives what absence does. */
function isOverruled(operand: Term, operands: readonly Term[], decisive: boolean): boolean {
  const negated = isCall(operand, "!_") ? unwrapped(operand.args[0] as Term) : undefined;
  const test = decisive ? negated : operand;
  if (test?.is !== "has") return false;
  const field = keyOf({ is: "select", operand: test.operand, key: literal(test.field), optional: false });
  return operands.some((other) => {
    if (!isCall(other, "_==_", "_!=_", "@in")) return false;
    const [left, right] = other.args.map(unwrapped) as [Term, Term];
    const values = other.name !== "@in" ? [right] : right.is === "list" && right.items.map(({ value }) => value);
    if (keyOf(left) !== field || !values || values.some(({ is }) => is !== "literal")) return false;
    return (values.some((value) => isLiteral(value, null)) !== (other.name === "_!=_")) === decisive;
  });
}

/** What a term is known to be, from how it is written or from its default. */
function collectionOf(written: Term): "list" | "map" | undefined {
  const term = unwrapped(written);
  if (term.is === "given") return ["self", "spec", "status"].includes(term.name) ? "map" : undefined;
  if (isCall(term, "orValue", "_?_:_")) return term.args.slice(1).map(collectionOf).find(Boolean);
  if (isCall(term, "_+_")) return "list";
  const type = typeOf(term);
  return type === "list" || type === "map" ? type : undefined;
}

/** The API server leaves no null in the metadata, and a map that a policy makes holds what it was given. */
function mayHoldNull(written: Term): boolean {
  const term = unwrapped(written);
  if (term.is === "map") return false;
  if (term.is === "given") return term.name !== "metadata";
  if (isCall(term, "orValue")) return term.args.some(mayHoldNull);
  if (term.is !== "select") return true;
  const isMetadata = isLiteral(term.key, "metadata") && term.operand.is === "given" && term.operand.name === "self";
  return !isMetadata && (unwrapped(term.operand).is === "map" || mayHoldNull(term.operand));
}

/** Enough of a term to find it by. */
function textOf(term: Term): string {
  if (term.is === "variable") return `variables.${term.name}`;
  if (term.is === "given" || term.is === "local") return term.name;
  if (isCall(term, "orValue")) return textOf(term.args[0] as Term);
  if (isCall(term, "condition")) return `condition('${constantText(term.args.at(-1) as Term) ?? "…"}')`;
  return term.is === "select" ? `${textOf(term.operand)}.${constantText(term.key) ?? "…"}` : "(…)";
}
