import { fieldOf, type Node } from "./ast.ts";
import { CelError, isCelError, type Result, typeNamed } from "./cel.ts";
import { Constant } from "./constant.ts";
import { chargeForKey } from "./equals.ts";
import type { Operation, Scope, Setting } from "./scope.ts";
import { ObjectValue, Optional } from "./values.ts";
import { hasField, type Step, walkPath } from "./walk-path.ts";

type ConstantStep = Node & { type: "select" | "index" };

/** Compiles a name, with the fields and indexes that follow it, into one walk. */
export function compilePath<S extends Scope>(node: Node, setting: Setting<S>): Operation<S> {
  const text = setting.source.slice(node.start, node.end);
  if (text.startsWith("google.protobuf.")) return new Constant(typeNamed(text));
  if (node.type === "index" && node.index.type !== "literal") return compileLookup(node, text, setting);
  let path: Step | undefined;
  let root = node;
  while (isConstantStep(root) && !memberReader(root, setting)) {
    const key = root.type === "select" ? root.field : (root.index as Node & { type: "literal" }).value;
    path = { key, optional: root.optional, text: setting.source.slice(root.start, root.end), next: path };
    root = root.operand;
  }
  const slot = root.type === "ident" ? setting.locals.lastIndexOf(root.name) : -1;
  const read = root.type === "ident" ? slot < 0 && setting.bindings.variable(root.name) : memberReader(root, setting);
  if (read) return new FromVariable(read, path, text);
  if (path) return new FromValue(setting.compile(root, setting), path, path.key === "status" && root.type !== "call");
  return slot < 0 ? new Constant(typeNamed(root.type === "ident" ? root.name : text)) : new Local(slot);
}

/** Compiles `has(a.b)`. */
export function compileHas<S extends Scope>(node: Node & { type: "has" }, setting: Setting<S>): Operation<S> {
  const { select, start, end } = node;
  if (memberReader(select, setting)) return new Constant(true);
  const [operand, text] = [setting.compile(select.operand, setting), setting.source.slice(start, end)];
  const { field } = select;
  return {
    run(scope, locals) {
      const holder = operand.run(scope, locals);
      if (holder instanceof CelError) return holder;
      const result = hasField(holder, field);
      scope.onRead?.(text, result);
      return result;
    },
  };
}

function compileLookup<S extends Scope>(
  node: Node & { type: "index" },
  text: string,
  setting: Setting<S>,
): Operation<S> {
  const [operand, index] = [setting.compile(node.operand, setting), setting.compile(node.index, setting)];
  const { optional } = node;
  return {
    run(scope, locals) {
      const holder = operand.run(scope, locals);
      if (holder instanceof CelError) return holder;
      const key = index.run(scope, locals);
      if (key instanceof CelError) return key;
      chargeForKey(holder, key, scope);
      return walkPath(holder, { key, optional, text, next: undefined });
    },
  };
}

class FromVariable<S extends Scope> implements Operation<S> {
  private readonly read: (scope: S) => Result;
  private readonly path: Step | undefined;
  private readonly text: string;

  constructor(read: (scope: S) => Result, path: Step | undefined, text: string) {
    this.read = read;
    this.path = path;
    this.text = text;
  }

  run(scope: S): Result {
    const start = this.read(scope);
    const result = this.path === undefined || start instanceof CelError ? start : walkPath(start, this.path);
    scope.onRead?.(this.text, result);
    return result;
  }
}

class FromValue<S extends Scope> implements Operation<S> {
  private readonly holder: Operation<S>;
  private readonly path: Step;
  private readonly readsStatus: boolean;

  constructor(holder: Operation<S>, path: Step, readsStatus: boolean) {
    this.holder = holder;
    this.path = path;
    this.readsStatus = readsStatus;
  }

  run(scope: S, locals: Result[]): Result {
    const start = this.holder.run(scope, locals);
    if (this.readsStatus && start instanceof ObjectValue) scope.onStatusRead?.(start.holderOf("status"));
    return start instanceof CelError ? start : walkPath(start, this.path);
  }
}

/** A macro's variable. */
class Local implements Operation<unknown> {
  private readonly slot: number;

  constructor(slot: number) {
    this.slot = slot;
  }

  run(_: unknown, locals: Result[]): Result {
    return locals[this.slot] as Result;
  }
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
