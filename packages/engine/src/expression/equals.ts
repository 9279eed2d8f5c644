import { isCelList, isCelMap, isCelType, stockFunction, type Value } from "./cel.ts";
import { ListValue, type Meter, ObjectValue, Opaque, Optional, stepsToRead } from "./values.ts";

const STOCK_EQUALS = stockFunction("_==_");

/** CEL's `==`, extended to optionals, with each compared element charged to the budget. */
export function equals(a: Value | undefined, b: Value | undefined, meter: Meter): boolean {
  if (typeof a === "string") {
    if (typeof b === "string" && a.length === b.length) meter.spend(stepsToRead(a));
    return a === b;
  }
  if (typeof a === "boolean" || a === null || a === undefined || b === undefined) return a === b;
  if (typeof a === typeof b && typeof a !== "object") return a === b;
  meter.spend(1 + stepsToRead(a));
  if (a instanceof Opaque || b instanceof Opaque) {
    return a instanceof Opaque && b instanceof Opaque && a.typeName === b.typeName && equals(a.key, b.key, meter);
  }
  if (a instanceof Optional || b instanceof Optional) {
    return a instanceof Optional && b instanceof Optional && equals(a.value, b.value, meter);
  }
  if (isCelType(a)) return isCelType(b) && a.name === b.name;
  if (isCelList(a)) {
    if (!isCelList(b) || a.size !== b.size) return false;
    meter.spend(a.size);
    return Array.from(a).every((item, index) => equals(item, b.get(index), meter));
  }
  if (isCelMap(a)) {
    if (!isCelMap(b)) return false;
    const [size, otherSize] = [a.size, b.size];
    meter.spend(size + otherSize);
    if (size !== otherSize) return false;
    return Array.from(a).every(([key, item]) => equals(item, lookUp(b, key, meter), meter));
  }
  if (isCelList(b) || isCelMap(b)) return false;
  return STOCK_EQUALS([a, b]) === true;
}

/** Whether a list holds a value. */
export function contains(list: Iterable<Value>, value: Value, meter: Meter): boolean {
  if (typeof value === "string" && stepsToRead(value) === 0 && list instanceof ListValue) {
    meter.spend(list.size >> 3);
    return list.items.includes(value);
  }
  for (const item of list) {
    meter.spend(1);
    if (equals(item, value, meter)) return true;
  }
  return false;
}

/** A map's value for a key. */
export function lookUp(
  map: { readonly size: number; get(key: never): unknown },
  key: Value,
  meter: Meter,
): Value | undefined {
  chargeForKey(map, key, meter);
  return map.get(key as never) as Value | undefined;
}

/** Charges for finding a key. The library looks for a number among all of a map's keys, since 1 and 1u are one key. */
export function chargeForKey(holder: unknown, key: Value, meter: Meter): void {
  const isSearched = typeof key !== "string" && isCelMap(holder) && !(holder instanceof ObjectValue);
  meter.spend(isSearched ? holder.size >> 3 : stepsToRead(key));
}
