import { celError, isCelUint, type Result, type Value } from "./cel.ts";
import { noOverload } from "./functions.ts";
import { stockMap } from "./stock.ts";
import { MapValue, type Meter, stepsToRead } from "./values.ts";

/** A map of these entries, less those without a value. A repeated key, or one of the wrong type, is an error. */
export function mapOf(entries: readonly (readonly [Value, Value | undefined])[], meter: Meter): Result {
  const map = new MapValue();
  const keys = new Set<Value>();
  for (const [key, value] of entries) {
    const plain = isCelUint(key) ? key.value : key;
    if (typeof plain === "object" || typeof plain === "number") return noOverload("a map's key", [key]);
    meter.spend(stepsToRead(plain));
    if (keys.has(plain)) return celError(`the key ${plain} is repeated`);
    keys.add(plain);
    if (value !== undefined) map.set(key, value);
  }
  // Among numbers, 1, 1u and 1.0 are one key, which the library sees to.
  return entries.every(([key]) => typeof key === "string") ? map : stockMap(map);
}
