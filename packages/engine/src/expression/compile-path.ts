import { fieldOf, type Node } from "./ast.ts";
import { isCelError, type Result, typeNamed } from "./cel.ts";
import { chargeForKey } from "./equals.ts";
import type { Closure, Scope, Setting } from "./scope.ts";
import { ObjectValue, Optional } from "./values.ts";
import { hasField, type Step, walkPath } from "./walk-path.ts";

type ConstantStep = Node & { type: "select" | "index" };

/** Compiles a name, with the fields and indexes that follow it, into one walk. */
export function compilePath<S extends Scope>(node: Node, setting: Setting<S>): Closure<S> {
  const text = setting.source.slice(node.start, node.end);
  if (text.startsWith("google.protobuf.")) return constant(typeNamed(text));
  if (node.type === "index" && node.index.type !== "literal") return compileLookup(node, text, setting);
  const steps: Step[] = [];
  let root = node;
  while (isConstantStep(root) && !memberReader(root, setting)) {
    const key = root.type === "select" ? root.field : (root.index as Node & { type: "literal" }).value;
    const upToHere = setting.source.slice(root.start, root.end).replace(/([.[])\?/g, "$1");
    steps.unshift({ key, optional: root.optional, text: upToHere });
    root = root.operand;
  }
  const slot = root.type === "ident" ? setting.locals.lastIndexOf(root.name) : -1;
  const read = root.type === "ident" ? slot < 0 && setting.bindings.variable(root.name) : memberReader(root, setting);
  if (read) {
    return (scope) => {
      const start = read(scope);
      const result = steps.length === 0 || isCelError(start) ? start : walkPath(start, steps);
      scope.onRead?.(text, result);
      return result;
    };
  }
  if (root.type === "ident" && steps.length === 0) {
    return slot < 0 ? constant(typeNamed(root.name)) : (_, locals) => locals[slot] as Result;
  }
  const holder = setting.compile(root, setting);
  const readsStatus = steps[0]?.key === "status" && root.type !== "call";
  return (scope, locals) => {
    const start = holder(scope, locals);
    if (readsStatus && start instanceof ObjectValue) scope.onStatusRead?.(start.holderOf("status"));
    return isCelError(start) ? start : walkPath(start, steps);
  };
}

/** Compiles `has(a.b)`. */
export function compileHas<S extends Scope>(node: Node & { type: "has" }, setting: Setting<S>): Closure<S> {
  const { select, start, end } = node;
  if (memberReader(select, setting)) return constant(true);
  const [operand, text] = [setting.compile(select.operand, setting), setting.source.slice(start, end)];
  return (scope, locals) => {
    const holder = operand(scope, locals);
    if (isCelError(holder)) return holder;
    const result = hasField(holder, select.field);
    scope.onRead?.(text, result);
    return result;
  };
}

/** A closure that always gives `result`. */
export function constant(result: Result): () => Result {
  return () => result;
}

function compileLookup<S extends Scope>(node: Node & { type: "index" }, text: string, setting: Setting<S>): Closure<S> {
  const [operand, index] = [setting.compile(node.operand, setting), setting.compile(node.index, setting)];
  return (scope, locals) => {
    const holder = operand(scope, locals);
    if (isCelError(holder)) return holder;
    const key = index(scope, locals);
    if (isCelError(key)) return key;
    chargeForKey(holder, key, scope);
    return walkPath(holder, [{ key, optional: node.optional, text }]);
  };
}

function isConstantStep(node: Node): node is ConstantStep {
  return node.type === "select" || (node.type === "index" && node.index.type === "literal");
}

/** The reader for `namespace.member`, if the node is one. */
function memberReader<S>(node: Node, { locals, bindings }: Setting<S>): ((scope: S) => Result) | undefined {
  if (!isConstantStep(node) || node.operand.type !== "ident" || locals.includes(node.operand.name)) return undefined;
  const read = bindings.variable(`${node.operand.name}.${fieldOf(node)}`);
  if (!read || !node.optional) return read;
  return (scope) => {
    const result = read(scope);
    return isCelError(result) ? result : new Optional(result);
  };
}
