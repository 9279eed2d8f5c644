import type { Node } from "./ast.ts";
import { celUint, isCelError, type Result, type Value } from "./cel.ts";
import { compileCall, evaluateAll } from "./compile-call.ts";
import { compileMacro } from "./compile-macro.ts";
import { compileHas, compilePath, constant } from "./compile-path.ts";
import { noOverload } from "./functions.ts";
import { mapOf } from "./map-of.ts";
import type { Closure, Scope, Setting } from "./scope.ts";
import { ListValue, ObjectValue, Optional } from "./values.ts";

/**
 * Compiles a syntax tree to closures, which read fields, loop and branch, and call the CEL library for the rest.
 * The library's own planner has no optionals and no budget, and makes judging about twice as slow.
 */
export function compileNode<S extends Scope>(node: Node, setting: Setting<S>): Closure<S> {
  switch (node.type) {
    case "literal":
      return constant(node.unsigned ? celUint(node.value as bigint) : node.value);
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

function compileList<S extends Scope>({ items }: Node & { type: "list" }, setting: Setting<S>): Closure<S> {
  const closures = items.map(({ value, optional }) => compileItem(value, optional, setting));
  const anyOptional = items.some(({ optional }) => optional);
  const build: Closure<S> = (scope, locals) => {
    const values = evaluateAll(closures, scope, locals);
    if (isCelError(values)) return values;
    return new ListValue(anyOptional ? values.filter((value) => value !== LEFT_OUT) : values, false);
  };
  // Constants read no scope.
  return items.every(({ value }) => value.type === "literal") ? constant(build(undefined as never, [])) : build;
}

function compileMap<S extends Scope>({ entries }: Node & { type: "map" }, setting: Setting<S>): Closure<S> {
  if (entries.length === 0) return constant(new ObjectValue({}));
  const closures = entries.flatMap(({ key, value, optional }) => [
    compileNode(key, setting),
    compileItem(value, optional, setting),
  ]);
  return (scope, locals) => {
    const values = evaluateAll(closures, scope, locals);
    if (isCelError(values)) return values;
    const pairs = entries.map((_, index) => {
      const [key, value] = [values[2 * index] as Value, values[2 * index + 1]];
      return [key, value === LEFT_OUT ? undefined : value] as const;
    });
    return mapOf(pairs, scope);
  };
}

/** What an item marked with `?` gives when it has no value. */
const LEFT_OUT: Result = Object.freeze({});

function compileItem<S extends Scope>(node: Node, optional: boolean, setting: Setting<S>): Closure<S> {
  const closure = compileNode(node, setting);
  if (!optional) return closure;
  return (scope, locals) => {
    const result = closure(scope, locals);
    if (result instanceof Optional) return result.value === undefined ? LEFT_OUT : result.value;
    return isCelError(result) ? result : noOverload("?", [result]);
  };
}
