import {
  celError,
  celType,
  isCelError,
  isCelList,
  isCelMap,
  isCelUint,
  OPTIONAL_TYPE,
  objectType,
  type Result,
  stockFunction,
  stockSignatures,
  type Value,
} from "./cel.ts";
import { contains, lookUp } from "./equals.ts";
import { LIST_LIBRARY } from "./library/lists.ts";
import { NETWORK_LIBRARY } from "./library/network.ts";
import type { Overload, Signature } from "./library/overload.ts";
import { QUANTITY_LIBRARY } from "./library/quantity.ts";
import { createRegexLibrary } from "./library/regex.ts";
import { SEMVER_LIBRARY } from "./library/semver.ts";
import { STRING_LIBRARY } from "./library/strings.ts";
import { URL_LIBRARY } from "./library/url.ts";
import { stockCost } from "./stock-cost.ts";
import { ListValue, type Meter, NONE, ObjectValue, Opaque, Optional } from "./values.ts";

export type { Signature };

/** A function over its arguments, a method's receiver first. `undefined` means that the types do not fit. */
export type Implementation<S = Meter> = (args: Value[], scope: S) => Result | undefined;

type Pair = [Value, Value];

const LIBRARIES = [STRING_LIBRARY, LIST_LIBRARY, QUANTITY_LIBRARY, SEMVER_LIBRARY, NETWORK_LIBRARY, URL_LIBRARY].flat();

/** The types of what JSON holds, which the library would find by a search, and make anew for each map or list. */
const COMMON_TYPES: Readonly<Record<string, Value>> = {
  string: celType(""),
  bigint: celType(0n),
  boolean: celType(true),
  map: celType(new ObjectValue({}) as never),
  list: celType(new ListValue([], false) as never),
};

/** Operators and optionals. Whatever these leave `undefined` goes on to `LIBRARIES`, and then to the CEL library. */
const OURS: Readonly<Record<string, Implementation>> = {
  "!_": ([a]) => (typeof a === "boolean" ? !a : undefined),
  // Ints are what policies mostly compare, and the library finds their overload by a search.
  "_<_": ([a, b]) => (typeof a === "bigint" && typeof b === "bigint" ? a < b : undefined),
  "_<=_": ([a, b]) => (typeof a === "bigint" && typeof b === "bigint" ? a <= b : undefined),
  "_>_": ([a, b]) => (typeof a === "bigint" && typeof b === "bigint" ? a > b : undefined),
  "_>=_": ([a, b]) => (typeof a === "bigint" && typeof b === "bigint" ? a >= b : undefined),
  // The library's concatenation nests, and overflows the stack when it is long.
  "_+_": ([a, b], meter) => {
    if (typeof a === "string" && typeof b === "string") return a + b;
    if (!isCelList(a) || !isCelList(b)) return undefined;
    meter.spend(a.size + b.size);
    if (a.size === 0 || b.size === 0) return a.size === 0 ? b : a;
    return new ListValue([...a, ...b], false);
  },
  "@in": (args, meter) => {
    const [item, within] = args as Pair;
    if (isCelList(within)) return contains(within, item, meter);
    return isCelMap(within) ? lookUp(within, item, meter) !== undefined : undefined;
  },
  size: ([a], meter) => {
    if (a instanceof ListValue) return BigInt(a.items.length);
    return isCelList(a) || isCelMap(a) ? BigInt(sizeOf(a, meter)) : undefined;
  },
  string: ([a]) => {
    if (a instanceof Opaque) return a.text;
    return typeof a === "string" || typeof a === "bigint" ? String(a) : undefined;
  },
  int: refuseLongNumber,
  uint: refuseLongNumber,
  type: ([a]) => {
    if (a instanceof Opaque) return objectType(a.typeName);
    if (a instanceof ObjectValue) return COMMON_TYPES.map;
    if (a instanceof ListValue) return COMMON_TYPES.list;
    return a instanceof Optional ? OPTIONAL_TYPE : COMMON_TYPES[typeof a];
  },
  first: ([a]) => (isCelList(a) ? new Optional(a.get(0)) : undefined),
  last: ([a]) => (isCelList(a) ? new Optional(a.get(a.size - 1)) : undefined),
  hasValue: ([a]) => (a instanceof Optional ? a.value !== undefined : undefined),
  value: ([a]) => (a instanceof Optional ? valueOr(a, () => celError("optional.none() has no value")) : undefined),
  "optional.of": ([a]) => new Optional(a),
  "optional.none": () => NONE,
  "optional.ofNonZeroValue": ([a], meter) => (isZero(a, meter) ? NONE : new Optional(a)),
};

/** Every way to call a function that all expressions may use. */
export function signatures(): readonly Signature[] {
  const of = (names: string, count: number, method: boolean): Signature[] =>
    names.split(" ").map((name) => ({ name, count, method }));
  return [
    ...stockSignatures(),
    ...overloads(),
    ...of("first last hasValue value", 0, true),
    ...of("or orValue", 1, true),
    ...of("optional.none", 0, false),
    ...of("optional.of optional.ofNonZeroValue", 1, false),
  ];
}

/**
 * The implementation for one call site. Its caller charges for reading each text argument once. `constant` is the
 * call's last argument, if that is written out.
 */
export function functionFor(name: string, method: boolean, constant?: Value): Implementation {
  const ours = Object.hasOwn(OURS, name) ? OURS[name] : undefined;
  const isOperator = !/^[a-z]/.test(name);
  const candidates = isOperator
    ? []
    : overloads(constant).filter((each) => each.name === name && each.method === method);
  const stock = stockFunction(name, method);
  const chargeStock = stockCost(name);
  return (args, meter) => {
    const quick = ours?.(args, meter);
    if (quick !== undefined) return quick;
    for (const candidate of candidates) {
      const result = candidate.call(args, meter);
      if (result !== undefined) return result;
    }
    chargeStock(args, meter);
    return stock(args);
  };
}

function overloads(constant?: Value): Overload[] {
  return [...LIBRARIES, ...createRegexLibrary(constant)];
}

/** The error for a result that had to be true or false: itself, if it is one already. */
export function notBoolean(result: Result): Result {
  return isCelError(result) ? result : noOverload("a test", [result]);
}

/** The error for arguments that fit no overload. */
export function noOverload(name: string, args: readonly Value[]): Result {
  const types = args.map((arg) => typeNameOf(arg));
  const hint = types.includes("optional") ? "; use orValue() to get an optional's value" : "";
  return celError(`cannot apply ${name.replace(/^[_@]|_$/g, "")} to (${types.join(", ")})${hint}`);
}

function valueOr(optional: Optional, otherwise: () => Result): Result {
  return optional.value === undefined ? otherwise() : optional.value;
}

function typeNameOf(value: Value): string {
  if (value instanceof Opaque) return value.typeName;
  return value instanceof Optional ? "optional" : celType(value as never).name;
}

/** The library would read all the digits before it found them too many. */
function refuseLongNumber([text]: Value[]): Result | undefined {
  return typeof text === "string" && text.length > 100 ? celError("the text is too long to be an integer") : undefined;
}

/** A map's keys have to be counted. */
function sizeOf(collection: { readonly size: number }, meter: Meter): number {
  const { size } = collection;
  if (isCelMap(collection)) meter.spend(size >> 1);
  return size;
}

function isZero(value: Value | undefined, meter: Meter): boolean {
  if (isCelList(value) || isCelMap(value)) return sizeOf(value, meter) === 0;
  if (value instanceof Uint8Array) return value.length === 0;
  return isCelUint(value) ? value.value === 0n : !value;
}
