import { childrenOf, type MacroName, type Node, variablesOf } from "./ast.ts";
import { type CelError, celError, isCelError, isCelList, isCelMap, type Result, type Value } from "./cel.ts";
import { noOverload, notBoolean } from "./functions.ts";
import { sortByKeys } from "./library/lists.ts";
import { mapOf } from "./map-of.ts";
import type { Operation, Scope, Setting } from "./scope.ts";
import { ERROR_STEPS, ListValue, type Meter, NONE, Optional } from "./values.ts";
import { absent } from "./walk-path.ts";

/** A loop's turn costs a step, and one more for each time that its body has this many nodes. */
const NODES_PER_STEP = 32;

/** Most of what policies filter is empty, and this saves making the result. */
const NO_ITEMS = new ListValue([], false);

/** What a loop goes through. `keys` is there when it has two variables. */
interface Range {
  readonly items: readonly Value[];
  readonly keys: readonly Value[] | undefined;
}

/** What a loop has gathered. It has keys only where its range has. */
interface Kept {
  readonly items: Value[];
  readonly keys: Value[];
}

/** Runs a macro's arguments over a range. Each item in turn is held in `locals[slot]`, and its key in the next. */
type Loop<S, R = Result> = (range: Range, scope: S, locals: Result[]) => R;

/** Compiles a macro. Each iteration is charged to the budget. */
export function compileMacro<S extends Scope>(node: Node & { type: "macro" }, setting: Setting<S>): Operation<S> {
  return { run: runnerOf(node, setting) };
}

function runnerOf<S extends Scope>(node: Node & { type: "macro" }, setting: Setting<S>): Operation<S>["run"] {
  const { name } = node;
  const slot = setting.locals.length;
  const inner = { ...setting, locals: [...setting.locals, ...variablesOf(node)] };
  const target = setting.compile(node.target, setting);
  const [first, second] = node.args.map((arg) => setting.compile(arg, inner)) as [Operation<S>, Operation<S>?];
  if (name === "bind") {
    // An error is bound like a value, so it only counts if it is read.
    return (scope, locals) => {
      locals[slot] = target.run(scope, locals);
      if (isCelError(locals[slot])) scope.spend(ERROR_STEPS);
      return first.run(scope, locals);
    };
  }
  if (name === "optMap" || name === "optFlatMap") {
    return (scope, locals) => {
      const optional = target.run(scope, locals);
      if (!(optional instanceof Optional)) return isCelError(optional) ? optional : noOverload(name, [optional]);
      if (optional.value === undefined) return NONE;
      locals[slot] = optional.value;
      const result = first.run(scope, locals);
      return name === "optMap" && !isCelError(result) ? new Optional(result) : result;
    };
  }
  const loop = loopFor(name, slot, first, second);
  const rangeIn = node.keyVariable === undefined ? rangeOf : keyedRangeOf;
  const keepsItems = name === "filter" || name === "map";
  const stepsPerTurn = 1 + Math.floor(countNodes(node.args) / NODES_PER_STEP);
  const text = setting.source.slice(node.target.start, node.target.end);
  return (scope, locals) => {
    const value = target.run(scope, locals);
    if (keepsItems && value instanceof ListValue && value.items.length === 0) return NO_ITEMS;
    const range = rangeIn(value);
    if (!range) return isCelError(value) ? value : value === null ? absent(text) : noOverload(name, [value]);
    scope.spend(range.items.length * stepsPerTurn);
    return loop(range, scope, locals);
  };
}

function countNodes(nodes: readonly Node[]): number {
  return nodes.reduce((count, node) => count + 1 + countNodes(childrenOf(node)), 0);
}

/** A list's items, or a map's keys. */
function rangeOf(value: Result): Range | undefined {
  if (value instanceof ListValue) return { items: value.values(), keys: undefined };
  if (isCelMap(value)) return { items: Array.from(value.keys()), keys: undefined };
  return isCelList(value) ? { items: [...value], keys: undefined } : undefined;
}

/** A list's items with their indexes, or a map's values with their keys. */
function keyedRangeOf(value: Result): Range | undefined {
  if (isCelMap(value)) return { items: Array.from(value, ([, item]) => item), keys: [...value.keys()] };
  const range = rangeOf(value);
  return range && { items: range.items, keys: range.items.map((_, index) => BigInt(index)) };
}

function loopFor<S extends Scope>(name: MacroName, slot: number, first: Operation<S>, second?: Operation<S>): Loop<S> {
  if (name === "all" || name === "exists") return search(slot, first, name === "exists");
  const onlyTests = name === "filter" || name === "exists_one";
  const gather = onlyTests || second ? collect(slot, first, second) : collect(slot, undefined, first);
  return (range, scope, locals) => {
    const kept = gather(range, scope, locals);
    if (isCelError(kept)) return kept;
    if (name === "exists_one") return kept.items.length === 1;
    if (name === "sortBy") return sortByKeys(range.items, kept.items, scope);
    if (name === "transformMap")
      return mapOf(
        kept.items.map((item, index) => [kept.keys[index] as Value, item]),
        scope,
      );
    return name === "transformMapEntry" ? merge(kept.items, scope) : new ListValue(kept.items, false);
  };
}

/** `exists` and `all`. As with `||` and `&&`, an item that decides outweighs the errors of the others. */
function search<S extends Scope>(slot: number, test: Operation<S>, decisive: boolean): Loop<S> {
  return ({ items, keys }, scope, locals) => {
    let error: Result | undefined;
    for (let index = 0; index < items.length; index++) {
      locals[slot] = items[index] as Value;
      if (keys) locals[slot + 1] = keys[index] as Value;
      const result = test.run(scope, locals);
      if (result === decisive) return decisive;
      if (typeof result === "boolean") continue;
      scope.spend(ERROR_STEPS);
      error ??= notBoolean(result);
    }
    return error ?? !decisive;
  };
}

/** The items that pass `test`, each as `transform` makes it, with their keys. */
function collect<S>(slot: number, test?: Operation<S>, transform?: Operation<S>): Loop<S, Kept | CelError> {
  return ({ items, keys }, scope, locals) => {
    const kept: Kept = { items: [], keys: [] };
    for (let index = 0; index < items.length; index++) {
      const item = items[index] as Value;
      locals[slot] = item;
      if (keys) locals[slot + 1] = keys[index] as Value;
      const passes = test ? test.run(scope, locals) : true;
      if (typeof passes !== "boolean") return notBoolean(passes) as CelError;
      if (!passes) continue;
      const value = transform ? transform.run(scope, locals) : item;
      if (isCelError(value)) return value;
      kept.items.push(value);
      if (keys) kept.keys.push(keys[index] as Value);
    }
    return kept;
  };
}

function merge(maps: readonly Value[], meter: Meter): Result {
  if (!maps.every(isCelMap)) return celError("transformMapEntry must make a map of each item");
  for (const map of maps) meter.spend(map.size);
  return mapOf(
    maps.flatMap((map) => [...map]),
    meter,
  );
}
