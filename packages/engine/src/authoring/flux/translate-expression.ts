import { childrenOf, type Node, SyntaxProblem, variablesOf } from "../../expression/ast.ts";
import { checkNames, TYPE_NAMES } from "../../expression/check-names.ts";
import { parse } from "../../expression/parse.ts";
import type { Finding } from "../lint/finding.ts";
import { vacuousAlls } from "../lint/vacuous-all.ts";
import { differencesIn } from "./differences.ts";

type Name = Node & { type: "ident" };

/** The keys that every object has, and that are variables here too. */
const ALWAYS_THERE = ["apiVersion", "kind", "metadata"];

/**
 * A Flux expression as a `when` that means the same. In Flux the variables are the object's top-level keys, and
 * reading one that is absent is an error. Findings are at offsets in `source`.
 */
export function translateExpression(source: string): { when: string; findings: Finding<string>[] } {
  let root: Node;
  try {
    root = parse(source);
  } catch (error) {
    if (!(error instanceof SyntaxProblem)) throw error;
    const message = `CEL syntax error: ${error.message}`;
    return { when: source, findings: [{ severity: "error", code: "cel-syntax", message, at: error.at }] };
  }
  const { problems } = checkNames(source, "expression", { variables: [], namespaces: {}, functions: {} });
  const errors = problems
    .filter(({ code }) => code !== "unknown-variable")
    .map(({ code, message, at }): Finding<string> => ({ severity: "error", code, message, at }));
  const when = keysIn(root, [], false)
    .sort((a, b) => b.at - a.at)
    .reduce((text, { at }) => `${text.slice(0, at)}self.${text.slice(at)}`, source);
  return { when: when.trim(), findings: [...errors, ...vacuousAlls(root, source), ...differencesIn(root)] };
}

/**
 * The names that must be read from `self`. Here an absent `status` or `spec` is an empty map, so they can stay only
 * where an empty map is an error too: under a plain field, and not under `has()`, `.?`, `in` or `size()`.
 */
function keysIn(node: Node, locals: readonly string[], underPlainField: boolean): Name[] {
  if (node.type === "ident") {
    const { name } = node;
    // `type` is a key of Secrets and Events, and no health check means the type of types.
    const isKey = !locals.includes(name) && (name === "type" || !TYPE_NAMES.includes(name));
    const stays = ALWAYS_THERE.includes(name) || (underPlainField && (name === "status" || name === "spec"));
    return isKey && !stays ? [node] : [];
  }
  if (node.type === "has") return keysIn(node.select.operand, locals, false);
  return childrenOf(node).flatMap((child) =>
    keysIn(
      child,
      node.type === "macro" && child !== node.target ? [...locals, ...variablesOf(node)] : locals,
      "operand" in node && child === node.operand && !node.optional,
    ),
  );
}
