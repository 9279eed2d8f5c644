import { celError, isCelError, isCelList, isCelUint, type Result, stockFunction, type Value } from "../cel.ts";
import { contains, equals } from "../equals.ts";
import { shortcutFor } from "../shortcuts.ts";
import { type Meter, stepsToRead } from "../values.ts";
import { ANY, global, INDEX, itemsOf, LIST, type List, listOf, method, type Overload } from "./overload.ts";

const STOCK_ADD = stockFunction("_+_");
const STOCK_LESS = stockFunction("_<_");
const QUICK_LESS = shortcutFor("_<_");

const onItems = (name: string, run: (items: Value[], meter: Meter) => Result): Overload =>
  method(name, [LIST], ([list], meter) => run(itemsOf(list, meter), meter));

/** Kubernetes' list library, and cel-go's extensions for lists and sets. */
export const LIST_LIBRARY: readonly Overload[] = [
  onItems("isSorted", (items, meter) =>
    ordering(meter, (less) => items.every((item, index) => index === 0 || !less(item, items[index - 1] as Value))),
  ),
  onItems("min", (items, meter) => ordering(meter, (less) => best("min", items, less))),
  onItems("max", (items, meter) => ordering(meter, (less) => best("max", items, (a, b) => less(b, a)))),
  onItems("sort", (items, meter) => sortByKeys(items, items, meter)),
  onItems("sum", sum),
  onItems("reverse", (items) => listOf(items.reverse())),
  onItems("distinct", (items, meter) => listOf(items.filter(setOf([], meter).add))),
  method("indexOf", [LIST, ANY], ([list, wanted], meter) =>
    BigInt(itemsOf(list, meter).findIndex((item) => equals(item, wanted, meter))),
  ),
  method("lastIndexOf", [LIST, ANY], ([list, wanted], meter) =>
    BigInt(itemsOf(list, meter).findLastIndex((item) => equals(item, wanted, meter))),
  ),
  method("slice", [LIST, INDEX, INDEX], ([list, start, end], meter) =>
    start < 0 || start > end || end > list.size
      ? celError(`cannot slice from ${start} to ${end} in a list of ${list.size}`)
      : listOf(itemsOf(list, meter).slice(start, end)),
  ),
  method("flatten", [LIST], ([list], meter) => listOf(flatten(list, 1, meter))),
  method("flatten", [LIST, INDEX], ([list, depth], meter) =>
    depth < 0 ? celError("flatten's depth must not be negative") : listOf(flatten(list, depth, meter)),
  ),
  global("lists.range", [INDEX], ([length], meter) => {
    meter.spend(Math.max(length, 0));
    return listOf(Array.from({ length }, (_, index) => BigInt(index)));
  }),
  global("sets.contains", [LIST, LIST], ([a, b], meter) => covers(a, b, meter)),
  global("sets.equivalent", [LIST, LIST], ([a, b], meter) => covers(a, b, meter) && covers(b, a, meter)),
  global("sets.intersects", [LIST, LIST], ([a, b], meter) =>
    itemsOf(b, meter).some(setOf(itemsOf(a, meter), meter).has),
  ),
];

/** The items in the order of their keys. Items with equal keys keep their order. */
export function sortByKeys(items: readonly Value[], keys: readonly Value[], meter: Meter): Result {
  const pairs = items.map((item, index) => ({ item, key: keys[index] as Value }));
  return ordering(meter, (less) => {
    pairs.sort((a, b) => (less(a.key, b.key) ? -1 : Number(less(b.key, a.key))));
    return listOf(pairs.map(({ item }) => item));
  });
}

type Less = (a: Value, b: Value) => boolean;

/** What `use` makes with CEL's `<`, or an error if it compared values that have no order. */
function ordering(meter: Meter, use: (less: Less) => Result): Result {
  let unordered = false;
  const result = use((a, b) => {
    meter.spend(1 + stepsToRead(a));
    const less = QUICK_LESS?.(a, b, meter) ?? STOCK_LESS([a, b]);
    unordered ||= typeof less !== "boolean";
    return less === true;
  });
  return unordered ? celError("the list's items cannot be put in order") : result;
}

function best(name: string, items: readonly Value[], isBetter: Less): Result {
  if (items.length === 0) return celError(`an empty list has no ${name}`);
  return items.reduce((leader, item) => (isBetter(item, leader) ? item : leader));
}

function sum(items: readonly Value[]): Result {
  const mismatch = (): Result => celError("sum needs numbers of one type, or durations");
  if (items.some((item) => stepsToRead(item) > 0 || typeof item === "string" || isCelList(item))) return mismatch();
  const add = (total: Result, item: Value): Result =>
    isCelError(total) ? total : (STOCK_ADD([total, item]) ?? mismatch());
  return items.length === 0 ? 0n : items.reduce(add);
}

function flatten(list: List, depth: number, meter: Meter, flat: Value[] = []): Value[] {
  for (const item of itemsOf(list, meter)) {
    if (depth > 0 && isCelList(item)) flatten(item, depth - 1, meter, flat);
    else flat.push(item);
  }
  return flat;
}

function covers(a: List, b: List, meter: Meter): boolean {
  return itemsOf(b, meter).every(setOf(itemsOf(a, meter), meter).has);
}

/** A set under CEL's `==`. `add` says whether the value is new. Lists and maps are compared one by one. */
function setOf(items: readonly Value[], meter: Meter): Record<"has" | "add", (value: Value) => boolean> {
  const scalars = new Set<unknown>();
  const others: Value[] = [];
  const insert = (value: Value): boolean => {
    const key = scalarKey(value);
    meter.spend(stepsToRead(value));
    if (key === undefined) others.push(value);
    else scalars.add(key);
    return true;
  };
  const has = (value: Value): boolean => {
    const key = scalarKey(value);
    meter.spend(stepsToRead(value));
    return key === undefined ? contains(others, value, meter) : scalars.has(key);
  };
  items.forEach(insert);
  return { has, add: (value) => !has(value) && insert(value) };
}

/** Equal numbers share a key whatever their types. NaN equals nothing, and has none. */
function scalarKey(value: Value): unknown {
  if (isCelUint(value)) return value.value;
  if (typeof value === "number" && Number.isInteger(value)) return BigInt(value);
  return (typeof value === "object" && value !== null) || Number.isNaN(value) ? undefined : value;
}
