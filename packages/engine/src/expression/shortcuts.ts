// The operators and functions that policies use most, for their usual operands. The libraries find an overload by a search.
import { celError, isCelList, isCelMap, isCelUint, type Result, TypeValue, type Value } from "./cel.ts";
import { contains, lookUp } from "./equals.ts";
import { chargeForReading, ListValue, type Meter, NONE, Opaque, Optional, plainTypeNameOf } from "./values.ts";

/** A function of one operand or two, whose caller pays for reading texts. What it leaves `undefined` goes to the libraries. */
export type Shortcut = (a: Value, b: Value | undefined, meter: Meter) => Result | undefined;

const SHORTCUTS: Readonly<Record<string, Shortcut>> = {
  "!_": (a) => (typeof a === "boolean" ? !a : undefined),
  "_<_": (a, b) => (isOrdered(a) && isOrdered(b) && typeof a === typeof b ? a < b : undefined),
  "_<=_": (a, b) => (isOrdered(a) && isOrdered(b) && typeof a === typeof b ? a <= b : undefined),
  "_>_": (a, b) => (isOrdered(a) && isOrdered(b) && typeof a === typeof b ? a > b : undefined),
  "_>=_": (a, b) => (isOrdered(a) && isOrdered(b) && typeof a === typeof b ? a >= b : undefined),
  "_-_": (a, b) => (typeof a === "bigint" && typeof b === "bigint" ? unlessOverflowing(a - b) : undefined),
  "_+_": (a, b, meter) => {
    if (typeof a === "string" && typeof b === "string") return a + b;
    if (typeof a === "bigint" && typeof b === "bigint") return unlessOverflowing(a + b);
    // The library's concatenation nests, and overflows the stack when it is long.
    if (!isCelList(a) || !isCelList(b)) return undefined;
    meter.spend(a.size + b.size);
    if (a.size === 0 || b.size === 0) return a.size === 0 ? b : a;
    return new ListValue([...a, ...b], false);
  },
  "@in": (item, within, meter) => {
    if (isCelList(within)) return contains(within, item, meter);
    return isCelMap(within) ? lookUp(within, item, meter) !== undefined : undefined;
  },
  size: (a, _, meter) => {
    if (a instanceof ListValue) return BigInt(a.items.length);
    return isCelList(a) || isCelMap(a) ? BigInt(sizeOf(a, meter)) : undefined;
  },
  startsWith: (a, b) => (typeof a === "string" && typeof b === "string" ? a.startsWith(b) : undefined),
  endsWith: (a, b) => (typeof a === "string" && typeof b === "string" ? a.endsWith(b) : undefined),
  format: (a, b, meter) =>
    typeof a === "string" && b instanceof ListValue ? formatPlainly(a, b.values(), meter) : undefined,
  string: (a) => {
    if (typeof a === "string" || typeof a === "bigint") return String(a);
    return a instanceof Opaque ? a.text : undefined;
  },
  int: (a) => (typeof a === "bigint" ? a : refuseLongNumber(a)),
  uint: refuseLongNumber,
  type: (a) => {
    const name = plainTypeNameOf(a);
    return name === undefined ? undefined : new TypeValue(name);
  },
  first: (a) => (isCelList(a) ? new Optional(a.get(0)) : undefined),
  last: (a) => (isCelList(a) ? new Optional(a.get(a.size - 1)) : undefined),
  hasValue: (a) => (a instanceof Optional ? a.value !== undefined : undefined),
  value: (a) => {
    if (!(a instanceof Optional)) return undefined;
    return a.value === undefined ? celError("optional.none() has no value") : a.value;
  },
  "optional.of": (a) => new Optional(a),
  "optional.ofNonZeroValue": (a, _, meter) => (isZero(a, meter) ? NONE : new Optional(a)),
};

/** The shortcut for a name, if it has one. */
export function shortcutFor(name: string): Shortcut | undefined {
  return Object.hasOwn(SHORTCUTS, name) ? SHORTCUTS[name] : undefined;
}

/** `format` where each clause is `%s` of a text or an int, or `%d` of an int. */
function formatPlainly(template: string, values: readonly Value[], meter: Meter): string | undefined {
  meter.spend(1 + values.length);
  const pieces = template.split("%", values.length + 2);
  if (pieces.length !== values.length + 1) return undefined;
  let text = pieces[0] as string;
  for (let index = 0; index < values.length; index++) {
    const [value, piece] = [values[index], pieces[index + 1] as string];
    const fits = typeof value === "bigint" ? /^[sd]/.test(piece) : typeof value === "string" && piece.startsWith("s");
    if (!fits) return undefined;
    chargeForReading(value, meter);
    text += value + piece.slice(1);
  }
  return text;
}

function isOrdered(value: Value | undefined): value is bigint | string {
  return typeof value === "bigint" || typeof value === "string";
}

function unlessOverflowing(int: bigint): bigint | undefined {
  return BigInt.asIntN(64, int) === int ? int : undefined;
}

/** The library would read all the digits before it found them too many. */
function refuseLongNumber(text: Value): Result | undefined {
  return typeof text === "string" && text.length > 100 ? celError("the text is too long to be an integer") : undefined;
}

/** A map's keys have to be counted. */
function sizeOf(collection: { readonly size: number }, meter: Meter): number {
  const { size } = collection;
  if (isCelMap(collection)) meter.spend(size >> 1);
  return size;
}

function isZero(value: Value, meter: Meter): boolean {
  if (isCelList(value) || isCelMap(value)) return sizeOf(value, meter) === 0;
  if (value instanceof Uint8Array) return value.length === 0;
  return isCelUint(value) ? value.value === 0n : !value;
}
