import { constantText, type Form, isCall, isLiteral, type Term, type Type, termsIn } from "./term.ts";

/** The functions that look up a condition. */
export const CONDITION_FUNCTIONS = ["condition", "isTrue", "isFalse", "since"];

/** The fields that `condition()` always gives. */
export const CONDITION_FIELDS: ReadonlyMap<string, Type> = new Map([
  ["type", "string"],
  ["status", "string"],
  ["reason", "string"],
  ["message", "string"],
  ["stale", "bool"],
  ["present", "bool"],
]);

const RESULTS: Readonly<Partial<Record<Type, string>>> = {
  bool:
    "_&&_ _||_ !_ _==_ _!=_ _<_ _<=_ _>_ _>=_ @in isTrue isFalse hasValue matches contains startsWith endsWith " +
    "sets.contains sets.equivalent sets.intersects",
  int: "size int countOf",
  double: "double",
  string: "string join lowerAscii upperAscii replace trim format substring worstOf",
  list: "split",
  condition: "condition",
  time: "timestamp",
  duration: "duration since",
  optional: "or first last optional.of optional.none optional.ofNonZeroValue",
};
const RESULT_OF = new Map(
  Object.entries(RESULTS).flatMap(([type, names]) => names.split(" ").map((name) => [name, type as Type])),
);
const LITERALS: Readonly<Record<string, Type>> = { boolean: "bool", bigint: "int", number: "double", string: "string" };
const GIVEN: Readonly<Record<string, Type>> = { now: "time", kind: "string", apiVersion: "string" };

/** The type of a term's value, if it gives one. */
export function typeOf(term: Term): Type {
  switch (term.is) {
    case "literal":
      return LITERALS[typeof term.value] ?? "dyn";
    case "given":
      return GIVEN[term.name] ?? "dyn";
    case "local":
      return term.type;
    case "variable":
      return typeOf(term.value);
    case "select":
      return term.optional ? "optional" : (conditionFieldOf(term) ?? "dyn");
    case "has":
      return "bool";
    case "related":
    case "list":
      return "list";
    case "map":
      return "map";
    case "macro":
      if (term.name === "bind") return typeOf(term.args[0] as Term);
      if (term.name.startsWith("opt")) return "optional";
      return term.name === "map" || term.name === "filter" ? "list" : "bool";
    case "call":
      return RESULT_OF.get(term.name) ?? typeOfOperator(term);
    default:
      return "dyn";
  }
}

function typeOfOperator({ name, args }: Form<"call">): Type {
  const types = args.map(typeOf);
  if (name === "_?_:_") return types[1] === types[2] ? (types[1] as Type) : "dyn";
  if (!["_+_", "_-_", "_*_", "_/_", "_%_", "-_"].includes(name)) return "dyn";
  if (types.includes("time")) return types[0] === types[1] ? "duration" : "time";
  return types.find((type) => type !== "dyn") ?? "dyn";
}

/** The type of a field that a condition always has, if that is what is selected. */
export function conditionFieldOf({ operand, key }: Form<"select">): Type | undefined {
  return typeOf(operand) === "condition" ? CONDITION_FIELDS.get(constantText(key) ?? "") : undefined;
}

/** Whether a term can give an error though every field is of the type that it expects. */
export function mayFail(term: Term): boolean {
  return termsIn(term).some((each) => {
    if (each.is === "select") return !each.optional && !conditionFieldOf(each);
    return isCall(each, "value", "int", "double", "timestamp", "_/_", "_%_", "substring");
  });
}

/** Whether a term may be the read of a condition's `status` in a macro, which the engine holds to the staleness guard. */
export function readsStatusOfItem(term: Form<"select">): boolean {
  if (!isLiteral(term.key, "status")) return false;
  const { operand } = term;
  const isItem = operand.is === "local" || (operand.is === "select" && operand.key.is !== "literal");
  return isItem && typeOf(operand) !== "condition";
}

/** Whether a term can get at the entries of `status.conditions` without the condition functions. */
export function listsConditions(term: Term): boolean {
  return termsIn(term).some(
    (each) =>
      each.is === "select" &&
      (isLiteral(each.key, "conditions") || (each.operand.is === "given" && each.key.is !== "literal")),
  );
}

/** Whether a term may read a condition, and so count for the staleness guard. */
export function readsConditions(term: Term): boolean {
  return listsConditions(term) || termsIn(term).some((each) => isCall(each, ...CONDITION_FUNCTIONS));
}

/** Whether a term is a list that is empty because it comes from related objects. */
export function isEmptyRelated(term: Term): boolean {
  if (term.is === "variable") return isEmptyRelated(term.value);
  if (term.is === "macro") return typeOf(term) === "list" && term.name !== "bind" && isEmptyRelated(term.target);
  if (term.is === "list") return term.items.length === 0;
  if (isCall(term, "_?_:_")) return term.args.slice(1).every(isEmptyRelated);
  return isCall(term, "_+_") ? term.args.every(isEmptyRelated) : term.is === "related";
}
