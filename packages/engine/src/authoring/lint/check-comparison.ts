import { asList, suggest } from "@kready/basics";
import type { Node } from "../../expression/ast.ts";
import type { Finding } from "./finding.ts";
import type { Shape } from "./shape.ts";

/** One side of a comparison. */
export interface Side {
  readonly node: Node;
  readonly shape: Shape;
}

/** What makes a comparison come out the same way whatever the object holds. */
export function checkComparison(a: Side, b: Side): Finding | undefined {
  const [field, other] = a.node.type === "literal" ? [b, a] : [a, b];
  const { at } = other.node;
  const name = field.shape.path ?? "this value";
  if (field.shape.optional && !other.shape.optional && other.shape.type) {
    const message = `${name} is an optional here, which equals no plain value; add .orValue(…)`;
    return { severity: "error", code: "optional-compared", message, at: field.node.at };
  }
  if (field.shape.type && other.shape.type && field.shape.type !== other.shape.type) {
    const message = `${name} is a ${field.shape.type}, but it is compared with a ${other.shape.type}`;
    return { severity: "error", code: "type-mismatch", message, at };
  }
  return checkEnum(field.shape, other.node);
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
