import { fieldOf, type Node } from "../../expression/ast.ts";
import { TYPE_NAMES } from "../../expression/check-names.ts";
import { OBJECT_VARIABLES } from "../../expression/vocabulary.ts";
import { CannotCarry, isLiteral, literal, type Term, type Type } from "./term.ts";
import { isEmptyRelated, typeOf } from "./term-facts.ts";

/** What a name, or a `namespace.member`, stands for. */
export type Names = (name: string) => Term | undefined;

/** An optional related entry, which neither target can read. */
export const UNREAD: Term = { is: "list", items: [] };

/** What these functions give for it. */
const OF_UNREAD: Readonly<Record<string, false | bigint | string>> = { canRead: false, countOf: 0n, worstOf: "" };

/** The functions whose first argument must be an optional. */
const ON_OPTIONALS = ["or", "orValue", "hasValue", "value", "optMap", "optFlatMap"];

/** A syntax tree as a term. Throws `CannotCarry` for what neither target has. */
export function resolveExpression(node: Node, names: Names): Term {
  const resolve = (child: Node): Term => resolveExpression(child, names);
  switch (node.type) {
    case "literal":
      if (node.unsigned || node.value instanceof Uint8Array) throw new CannotCarry("uses bytes or a uint");
      return literal(node.value);
    case "ident":
      return names(node.name) ?? resolveName(node.name);
    case "select":
    case "index": {
      const member = memberOf(node, names);
      if (member) return node.optional ? { is: "call", name: "optional.of", method: false, args: [member] } : member;
      const operand = resolve(node.operand);
      const key = node.type === "select" ? literal(node.field) : resolve(node.index);
      return { is: "select", operand, key, optional: node.optional || typeOf(operand) === "optional" };
    }
    case "has":
      if (memberOf(node.select, names)) return literal(true);
      return { is: "has", operand: resolve(node.select.operand), field: node.select.field };
    case "list":
      return { is: "list", items: node.items.map(({ value, optional }) => ({ value: resolve(value), optional })) };
    case "map":
      return {
        is: "map",
        entries: node.entries.map(({ key, value, optional }) => ({
          key: resolve(key),
          value: resolve(value),
          optional,
        })),
      };
    case "call":
      return resolveCall(node, resolve);
    case "macro":
      return resolveMacro(node, names);
  }
}

function resolveCall(node: Node & { type: "call" }, resolve: (child: Node) => Term): Term {
  const { name, target } = node;
  const [head, ...rest] = target ? [target, ...node.args] : node.args;
  const first = head && resolve(head);
  if (first === UNREAD && Object.hasOwn(OF_UNREAD, name)) return literal(OF_UNREAD[name] ?? false);
  // The other operands never run, so it does not matter what they use.
  if (name === "_&&_" && first && isAlwaysFalse(first)) return literal(false);
  checkReceiver(name, first);
  const args = first ? [first, ...rest.map(resolve)] : [];
  // So a test such as `x && countOf(a, …) + countOf(a, …) > 0` comes to nothing.
  const areZeros = args.length === 2 && args.every((arg) => isLiteral(arg, 0n));
  if (areZeros && name === "_+_") return literal(0n);
  if ((areZeros && name === "_>_") || (name === "_&&_" && args.some(isAlwaysFalse))) return literal(false);
  return { is: "call", name, method: target !== undefined, args };
}

function isAlwaysFalse(term: Term): boolean {
  return term.is === "variable" ? isAlwaysFalse(term.value) : isLiteral(term, false);
}

function resolveName(name: string): Term {
  // A file comes with no knowledge of its kind.
  if (name === "kindInfo" || name === "asked") return { is: "map", entries: [] };
  if ((OBJECT_VARIABLES as readonly string[]).includes(name)) return { is: "given", name };
  if (TYPE_NAMES.includes(name) && name !== "google") return { is: "typeName", name };
  throw new CannotCarry(`reads ${name}`);
}

function memberOf(node: Node & { type: "select" | "index" }, names: Names): Term | undefined {
  const { operand } = node;
  return operand.type === "ident" && !names(operand.name) ? names(`${operand.name}.${fieldOf(node)}`) : undefined;
}

function resolveMacro(node: Node & { type: "macro" }, names: Names): Term {
  const { name, variable } = node;
  if (node.keyVariable !== undefined) throw new CannotCarry(`uses ${name}() with two variables`);
  const target = resolveExpression(node.target, names);
  if (name === "sortBy" && isEmptyRelated(target)) return target;
  if (name === "sortBy") throw new CannotCarry("uses sortBy()");
  checkReceiver(name, target);
  // The body never runs, so it does not matter what it uses.
  if (name !== "bind" && isEmptyRelated(target)) return { is: "macro", name, target, variable, args: [literal(false)] };
  const type: Type = name === "bind" ? typeOf(target) : "dyn";
  const inner: Names = (read) => (read === variable ? { is: "local", name: variable, type } : names(read));
  return { is: "macro", name, target, variable, args: node.args.map((arg) => resolveExpression(arg, inner)) };
}

function checkReceiver(name: string, receiver?: Term): void {
  if (receiver && ON_OPTIONALS.includes(name) && typeOf(receiver) !== "optional") {
    throw new CannotCarry(`calls ${name}() on a value that is not always an optional`);
  }
}
