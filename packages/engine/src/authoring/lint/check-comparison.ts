import { asList, suggest } from "@kready/basics";
import type { Node } from "../../expression/ast.ts";
import type { Finding } from "./finding.ts";
import { itemOf, type Shape } from "./shape.ts";

/** One side of a comparison. */
export interface Side {
  readonly node: Node;
  readonly shape: Shape;
}

/** What makes a comparison come out the same way whatever the object holds. */
export function checkComparison(a: Side, b: Side): Finding | undefined {
  const unequal = checkOptional(a, b) ?? checkOptional(b, a);
  if (unequal) return unequal;
  const [field, other] = a.node.type === "literal" ? [b, a] : [a, b];
  const { at } = other.node;
  const name = field.shape.path ?? "this value";
  if (field.shape.type && other.shape.type && field.shape.type !== other.shape.type) {
    const message = `${name} is a ${field.shape.type}, but it is compared with a ${other.shape.type}`;
    return { severity: "error", code: "type-mismatch", message, at };
  }
  return checkEnum(field.shape, other.node);
}

/** What makes `item in list` come out the same way whatever the object holds. `members` are those of a written list. */
export function checkMembership(item: Side, list: Side, members: readonly Side[] | undefined): (Finding | undefined)[] {
  if (list.shape.optional) return [optionalCompared(list, "holds no values")];
  if (members) return members.map((member) => checkComparison(item, member));
  return [checkOptional(item, { node: list.node, shape: itemOf(list.shape) })];
}

function checkOptional(side: Side, other: Side): Finding | undefined {
  return side.shape.optional && isPlain(other) ? optionalCompared(side, "equals no plain value") : undefined;
}

/** Whether a value is known to be no optional: it is a constant, has a type, or is read from an object. */
function isPlain({ node, shape }: Side): boolean {
  return !shape.optional && (node.type === "literal" || (shape.type ?? shape.path ?? shape.optional) !== undefined);
}

function optionalCompared({ node, shape }: Side, consequence: string): Finding {
  const message = `${shape.path ?? "this value"} is an optional here, which ${consequence}; add .orValue(…)`;
  return { severity: "error", code: "optional-compared", message, at: node.at };
}

/** A constant that the field's schema does not allow. The empty string, like `orValue`'s default, means "unset". */
export function checkEnum({ schema, path, fallback }: Shape, node: Node): Finding | undefined {
  const allowed = asList(schema?.enum).map(String);
  const value = node.type === "literal" ? node.value : undefined;
  if (allowed.length === 0 || typeof value !== "string" || [...allowed, "", fallback].includes(value)) return undefined;
  const hint = suggest(value, allowed);
  if (schema?.open && !hint) return undefined;
  const message = `${path ?? "this value"} is never "${value}"${hint} (one of ${allowed.join(", ")})`;
  return { severity: "error", code: "not-in-enum", message, at: node.at };
}
