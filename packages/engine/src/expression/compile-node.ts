import type { Node } from "./ast.ts";
import { isCelError, type Result, type Value } from "./cel.ts";
import { compileCall, valuesOf } from "./compile-call.ts";
import { compileMacro } from "./compile-macro.ts";
import { compileHas, compilePath } from "./compile-path.ts";
import { Constant, folded } from "./constant.ts";
import { noOverload } from "./functions.ts";
import { mapOf } from "./map-of.ts";
import type { Operation, Scope, Setting } from "./scope.ts";
import { stockUint } from "./stock.ts";
import { ListValue, ObjectValue, Optional } from "./values.ts";

/**
 * Compiles a syntax tree to operations, which read fields, loop and branch, and call the CEL library for the rest.
 * The library's own planner has no optionals and no budget, and makes judging about twice as slow.
 */
export function compileNode<S extends Scope>(node: Node, setting: Setting<S>): Operation<S> {
  switch (node.type) {
    case "literal":
      return new Constant(node.unsigned ? stockUint(node.value as bigint) : node.value);
    case "ident":
    case "select":
    case "index":
      return compilePath(node, setting);
    case "has":
      return compileHas(node, setting);
    case "call":
      return compileCall(node, setting);
    case "macro":
      return compileMacro(node, setting);
    case "list":
      return compileList(node, setting);
    case "map":
      return compileMap(node, setting);
  }
}

function compileList<S extends Scope>({ items }: Node & { type: "list" }, setting: Setting<S>): Operation<S> {
  const operations = items.map(({ value, optional }) => compileItem(value, optional, setting));
  const anyOptional = items.some(({ optional }) => optional);
  const run: Operation<S>["run"] = (scope, locals) => {
    const values = valuesOf(operations, scope, locals);
    if (isCelError(values)) return values;
    return new ListValue(anyOptional ? values.filter((value) => value !== LEFT_OUT) : values, false);
  };
  // Literals read no scope.
  const isLiteral = items.every(({ value }) => value.type === "literal");
  return isLiteral ? new Constant(run(undefined as never, [])) : folded({ run }, operations);
}

function compileMap<S extends Scope>({ entries }: Node & { type: "map" }, setting: Setting<S>): Operation<S> {
  if (entries.length === 0) return new Constant(new ObjectValue({}));
  const operations = entries.flatMap(({ key, value, optional }) => [
    compileNode(key, setting),
    compileItem(value, optional, setting),
  ]);
  const run: Operation<S>["run"] = (scope, locals) => {
    const values = valuesOf(operations, scope, locals);
    if (isCelError(values)) return values;
    const pairs = entries.map((_, index) => {
      const [key, value] = [values[2 * index] as Value, values[2 * index + 1]];
      return [key, value === LEFT_OUT ? undefined : value] as const;
    });
    return mapOf(pairs, scope);
  };
  return folded({ run }, operations);
}

/** What an item marked with `?` gives when it has no value. */
const LEFT_OUT: Result = Object.freeze({});

function compileItem<S extends Scope>(node: Node, optional: boolean, setting: Setting<S>): Operation<S> {
  const operation = compileNode(node, setting);
  if (!optional) return operation;
  const run: Operation<S>["run"] = (scope, locals) => {
    const result = operation.run(scope, locals);
    if (result instanceof Optional) return result.value === undefined ? LEFT_OUT : result.value;
    return isCelError(result) ? result : noOverload("?", [result]);
  };
  return { run };
}
