import { STATUSES, suggest } from "@kready/basics";
import { childrenOf, fieldOf, type Node } from "../../expression/ast.ts";
import { checkComparison, checkEnum, checkMembership, type Side } from "./check-comparison.ts";
import type { Finding } from "./finding.ts";
import { anyValueOf, conditionShape, fieldIn, itemOf, listOf, type Shape } from "./shape.ts";

/** What is in sight at one point of an expression. */
export interface Sight {
  /** The shape of a variable or of a `namespace.member`, as it is read `from` some point. */
  variable(name: string, from: Sight): Shape | undefined;
  readonly locals: ReadonlyMap<string, Shape>;
  /** The paths that a guard has shown to be there. */
  readonly present: ReadonlySet<string>;
  /** Only a shape is wanted, so nothing is reported. */
  readonly quiet?: boolean;
  report(finding: Finding | undefined): void;
}

type Call = Node & { type: "call" };

const COMPARISONS = new Set(["_==_", "_!=_", "_<_", "_<=_", "_>_", "_>=_"]);
const CONDITION_FUNCTIONS = new Set(["condition", "isTrue", "isFalse", "since"]);
const LITERAL_TYPES: Readonly<Record<string, Shape["type"]>> = {
  string: "string",
  bigint: "number",
  number: "number",
  boolean: "bool",
};
const RESULT_TYPES: ReadonlyMap<string, Shape["type"]> = new Map([
  ...["size", "int", "double", "compareTo", "sign", "asInteger", "asApproximateFloat", "major", "minor", "patch"].map(
    (name) => [name, "number"] as const,
  ),
  ...["string", "lowerAscii", "upperAscii", "trim", "find", "getScheme", "getHost", "getHostname", "getPort"].map(
    (name) => [name, "string"] as const,
  ),
  ...["since", "duration"].map((name) => [name, "duration"] as const),
  ...["isTrue", "isFalse", "hasValue", "!_", "isLessThan", "isGreaterThan", "containsIP", "containsCIDR"].map(
    (name) => [name, "bool"] as const,
  ),
]);

/** The shape of an expression's value. Each doubtful read and comparison on the way is reported. */
export function infer(node: Node, sight: Sight): Shape {
  switch (node.type) {
    case "literal":
      return { type: LITERAL_TYPES[typeof node.value] };
    case "ident":
      return sight.locals.get(node.name) ?? sight.variable(node.name, sight) ?? {};
    case "select":
    case "index":
      return inferRead(node, sight, false);
    case "has":
      inferRead(node.select, sight, true);
      return { type: "bool" };
    case "call":
      return inferCall(node, sight);
    case "macro":
      return inferMacro(node, sight);
    case "list":
      return inferList(node, sight);
    default:
      for (const child of childrenOf(node)) infer(child, sight);
      return { type: node.type };
  }
}

/** The sight in which `node` is known to have come out as `truth`. */
export function assuming(sight: Sight, node: Node, truth: boolean): Sight {
  const paths = pathsShownBy(node, truth, quietly(sight));
  // A field that is there has all of its parents.
  const all = paths.flatMap((path) => path.split(".").map((_, index, parts) => parts.slice(0, index + 1).join(".")));
  return all.length === 0 ? sight : { ...sight, present: new Set([...sight.present, ...all]) };
}

function quietly(sight: Sight): Sight {
  return { ...sight, quiet: true, report: () => {} };
}

function pathsShownBy(node: Node, truth: boolean, quiet: Sight): string[] {
  const pathOf = (of: Node): string[] => [infer(of, quiet).path ?? []].flat();
  if (node.type === "has") return truth ? pathOf(node.select) : [];
  if (node.type !== "call") return [];
  const [first, second] = node.args;
  if (node.name === "!_" && first) return pathsShownBy(first, !truth, quiet);
  if (node.name === (truth ? "_&&_" : "_||_")) return node.args.flatMap((arg) => pathsShownBy(arg, truth, quiet));
  if (node.name === "hasValue" && node.target) return truth ? pathOf(node.target) : [];
  if (node.name === "@in" && truth && first?.type === "literal" && second) {
    return pathOf(second).map((path) => `${path}.${first.value}`);
  }
  // `a.?b.orValue('') == 'x'` can only hold when `a.b` is there.
  const shape = first && second?.type === "literal" && /^_[=!]=_$/.test(node.name) ? infer(first, quiet) : {};
  const isDefault = second?.type === "literal" && second.value === shape.fallback;
  return shape.fallback !== undefined && shape.path && truth === ((node.name === "_==_") !== isDefault)
    ? [shape.path]
    : [];
}

function inferRead(node: Node & { type: "select" | "index" }, sight: Sight, testing: boolean): Shape {
  const name = fieldOf(node);
  const { operand } = node;
  const inNamespace = operand.type === "ident" && !sight.locals.has(operand.name) && name !== undefined;
  const member = inNamespace ? sight.variable(`${operand.name}.${name}`, sight) : undefined;
  if (member) return node.optional ? { ...member, optional: true } : member;
  const holder = infer(operand, sight);
  const optional = node.optional || holder.optional;
  if (name === undefined) {
    if (node.type === "index") infer(node.index, sight);
    return { ...anyValueOf(holder), optional };
  }
  const field = fieldIn(holder, name);
  if (!field.known) {
    const hint = suggest(name, field.others) || (field.others.length > 0 ? ` (it has ${field.others.join(", ")})` : "");
    const what = holder.type === "map" ? "" : ` is a ${holder.type}, and`;
    const message = `${holder.path || "the object"}${what} has no field "${name}"${hint}`;
    sight.report({ severity: "error", code: "unknown-field", message, at: node.at });
    return { optional };
  }
  const { path } = field.shape;
  if (!field.always && !optional && !testing && path && !sight.present.has(path)) {
    const message = `${path} may be absent, which stops the rules here; guard it with has(), or read it with .? and orValue()`;
    sight.report({ severity: "warning", code: "unguarded-field", message, at: node.at });
  }
  return { ...field.shape, optional };
}

function inferCall(node: Call, sight: Sight): Shape {
  const { name, target, args } = node;
  if (name === "_&&_" || name === "_||_") {
    // CEL lets either side decide, whatever error the other gives, so each side guards the others.
    const guarded = assuming(sight, node, name === "_&&_");
    for (const arg of args) infer(arg, guarded);
    return { type: "bool" };
  }
  if (name === "_?_:_") {
    const [test, ...branches] = args as [Node, Node, Node];
    infer(test, sight);
    const [a, b] = branches.map((branch, index) => infer(branch, assuming(sight, test, index === 0)));
    if (a?.optional && b?.optional) return { optional: true };
    return a?.type === b?.type && !a?.optional && !b?.optional ? { type: a?.type } : {};
  }
  const receiver = target ? infer(target, sight) : {};
  const sides = args.map((arg) => ({ node: arg, shape: infer(arg, sight) }));
  const [left, right] = sides;
  if (left && right && COMPARISONS.has(name)) sight.report(checkComparison(left, right));
  if (left && right && name === "@in") {
    for (const finding of checkMembership(left, right, membersOf(right.node, sight))) sight.report(finding);
  }
  if (left && !right && !target && CONDITION_FUNCTIONS.has(name))
    sight.report(checkEnum(fieldOrAny(ownCondition(sight), "type"), left.node));
  if (name === "condition") return conditionShape(right ? {} : ownCondition(sight));
  if (name === "statusOf") return { type: "string", schema: { enum: STATUSES }, path: "statusOf()" };
  if (name === "orValue" || name === "value") {
    const fallback = left?.node.type === "literal" ? left.node.value : undefined;
    // A default of another type makes the value either.
    const type = !left?.shape.type || left.shape.type === receiver.type ? receiver.type : undefined;
    return { ...receiver, type: receiver.type === "list" ? "list" : type, optional: false, fallback };
  }
  if (name === "or") return { optional: true };
  if (["sort", "distinct", "slice"].includes(name) && receiver.type === "list") return listOf(itemOf(receiver));
  if (name === "first" || name === "last") return { ...itemOf(receiver), optional: true };
  if (name === "_+_" && left?.shape.schema?.items && sameItems(left.shape, right?.shape))
    return listOf(itemOf(left.shape));
  return { type: COMPARISONS.has(name) ? "bool" : RESULT_TYPES.get(name) };
}

/** The members of a list that is written out. `[?x]` unwraps its optional. */
function membersOf(node: Node, sight: Sight): Side[] | undefined {
  if (node.type !== "list") return undefined;
  return node.items.map(({ value, optional }) => {
    const shape = infer(value, quietly(sight));
    return { node: value, shape: optional ? { ...shape, optional: false } : shape };
  });
}

/** Of a written list's items, only this is kept: that all are text. */
function inferList(node: Node & { type: "list" }, sight: Sight): Shape {
  const shapes = node.items.map(({ value }) => infer(value, sight));
  const allText = shapes.length > 0 && shapes.every(({ type, optional }) => type === "string" && !optional);
  return allText ? listOf({ schema: { type: "string" } }) : { type: "list" };
}

function sameItems(a: Shape, b: Shape | undefined): boolean {
  return b !== undefined && itemOf(a).schema === itemOf(b).schema;
}

/** The shape of `status.conditions[]`. */
function ownCondition(sight: Sight): Shape {
  return itemOf(fieldOrAny(sight.variable("status", sight) ?? {}, "conditions"));
}

function fieldOrAny(shape: Shape, name: string): Shape {
  const field = fieldIn(shape, name);
  return field.known ? field.shape : {};
}

function inferMacro(node: Node & { type: "macro" }, sight: Sight): Shape {
  const { name, variable, keyVariable, args } = node;
  const target = infer(node.target, sight);
  const whole = name === "bind" ? target : name.startsWith("opt") ? { ...target, optional: false } : undefined;
  const locals = new Map(sight.locals).set(variable, whole ?? (keyVariable ? anyValueOf(target) : itemOf(target)));
  if (keyVariable) locals.set(keyVariable, { type: target.type === "list" ? "number" : undefined });
  const inner = { ...sight, locals };
  const [first, second] = args as [Node, Node?];
  const body = infer(first, inner);
  const result = second ? infer(second, assuming(inner, first, true)) : body;
  if (name === "bind") return result;
  if (name === "filter" || name === "sortBy") return target.type === "list" ? target : { type: "list" };
  if (name === "map" || name === "transformList") return listOf(result);
  if (name.startsWith("transformMap")) return {};
  return whole ? { ...result, optional: true } : { type: "bool" };
}
