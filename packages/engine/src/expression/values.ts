import type { JsonMap } from "@kready/basics";
import { brand, isCelList, isCelMap, isCelType, isCelUint, stockFunction, type Value } from "./cel.ts";

/** Charges steps to the cost budget, and throws once it is spent. */
export interface Meter {
  spend(steps: number): void;
  /** Any text may be a Secret's data, so no answer about one is kept. */
  readonly readsSecret?: boolean;
}

/** How many characters or bytes cost one step to read. */
export const CHARACTERS_PER_STEP = 64;

/**
 * What an error costs where evaluation goes on past it, as in `status.absent || true`. The library's are slow to make.
 */
export const ERROR_STEPS = 24;

/** The steps that reading a text or bytes once costs. Any other value costs none. */
export function stepsToRead(value: unknown): number {
  const length = typeof value === "string" || value instanceof Uint8Array ? value.length : 0;
  return Math.floor(length / CHARACTERS_PER_STEP);
}

/** Charges for reading a text or bytes once. */
export function chargeForReading(value: unknown, meter: Meter): void {
  const steps = stepsToRead(value);
  if (steps > 0) meter.spend(steps);
}

/** Charges for writing out a JSON value, in which one list or map may occur many times. */
export function chargeForText(json: unknown, meter: Meter): void {
  meter.spend(1 + stepsToRead(json));
  if (typeof json !== "object" || json === null) return;
  for (const [key, item] of Object.entries(json)) {
    meter.spend(stepsToRead(key));
    chargeForText(item, meter);
  }
}

/** A JSON object as a CEL map. Nothing is copied: values are converted when they are read. */
export class ObjectValue {
  private readonly own: JsonMap;
  private readonly under: JsonMap | undefined;

  /** The fields of `under` show where `own` has none. */
  constructor(own: JsonMap, under?: JsonMap) {
    this.own = own;
    this.under = under;
  }

  get raw(): JsonMap {
    return this.under ? { ...this.under, ...this.own } : this.own;
  }

  /** The JSON object in which to look for a key. */
  holderOf(key: unknown): JsonMap {
    return this.under && !Object.hasOwn(this.own, key as string) ? this.under : this.own;
  }

  get size(): number {
    return this.keys().length;
  }

  has(key: unknown): boolean {
    return typeof key === "string" && fieldIn(this.holderOf(key), key) !== undefined;
  }

  get(key: unknown): Value | undefined {
    const json = typeof key === "string" ? fieldIn(this.holderOf(key), key) : undefined;
    return json === undefined ? json : fromJson(json);
  }

  keys(): string[] {
    const { raw } = this;
    return Object.keys(raw).filter((key) => raw[key] !== undefined);
  }

  entries(): Iterator<[string, Value]> & Iterable<[string, Value]> {
    return this.keys()
      .map((key): [string, Value] => [key, this.get(key) as Value])
      .values();
  }

  [Symbol.iterator](): Iterator<[string, Value]> {
    return this.entries();
  }
}
brand(ObjectValue, "map");

/** A field of a JSON object. What every JavaScript object inherits is none. */
export function fieldIn(holder: JsonMap, key: string): unknown {
  const value = holder[key];
  const mayBeInherited = typeof value === "function" || key === "__proto__";
  return mayBeInherited && !Object.hasOwn(holder, key) ? undefined : value;
}

/** A CEL map that an expression has made, all of whose keys are strings. */
export class MapValue extends Map<Value, Value> {}
brand(MapValue, "map");

/** A CEL list over an array, of JSON values or of CEL values. */
export class ListValue {
  readonly items: readonly unknown[];
  readonly json: boolean;

  constructor(items: readonly unknown[], json: boolean) {
    this.items = items;
    this.json = json;
  }

  get size(): number {
    return this.items.length;
  }

  get(index: number): Value | undefined {
    if (!(index in this.items)) return undefined;
    return this.json ? fromJson(this.items[index]) : (this.items[index] as Value);
  }

  values(): readonly Value[] {
    return this.json ? this.items.map(fromJson) : (this.items as Value[]);
  }

  [Symbol.iterator](): Iterator<Value> {
    return this.values().values();
  }
}
brand(ListValue, "list");

/** CEL's optional: a value, or none. */
export class Optional {
  readonly value: Value | undefined;

  constructor(value: Value | undefined) {
    this.value = value;
  }
}
brand(Optional, "opaque");

/** A value of one of Kubernetes' libraries, such as a quantity. Two of one type are equal when their keys are. */
export class Opaque {
  readonly typeName: string;
  readonly text: string;
  readonly key: string | bigint;

  constructor(typeName: string, text: string, key: string | bigint = text) {
    this.typeName = typeName;
    this.text = text;
    this.key = key;
  }
}
brand(Opaque, "opaque");

const STOCK_STRING = stockFunction("string");

/** The optional without a value. */
export const NONE = new Optional(undefined);

/** A JSON value as CEL sees it. Whole numbers are ints, unless they are boxed. */
export function fromJson(json: unknown): Value {
  switch (typeof json) {
    case "string":
    case "boolean":
    case "bigint":
      return json;
    case "number":
      return Number.isInteger(json) && Math.abs(json) < 2 ** 63 ? BigInt(json) : json;
    case "object":
      if (json === null) return null;
      if (Array.isArray(json)) return new ListValue(json, true);
      if (json instanceof Number) return json.valueOf();
      // Typed clients turn timestamps into dates.
      return json instanceof Date ? json.toJSON() : new ObjectValue(json as JsonMap);
    default:
      return null;
  }
}

/** The name of a value's type, unless it is one that only the CEL library knows. */
export function plainTypeNameOf(value: Value): string | undefined {
  if (typeof value === "string") return "string";
  if (typeof value === "bigint") return "int";
  if (typeof value === "boolean") return "bool";
  if (typeof value === "number") return "double";
  if (value === null) return "null_type";
  if (isCelMap(value)) return "map";
  if (isCelList(value)) return "list";
  if (value instanceof Opaque) return value.typeName;
  return value instanceof Optional ? "optional_type" : undefined;
}

/** A CEL value as JSON. Times and durations become strings, and an empty optional becomes `undefined`. */
export function toJson(value: Value | undefined, meter: Meter): unknown {
  meter.spend(1 + stepsToRead(value));
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof ObjectValue) return value.raw;
  if (value instanceof ListValue && value.json) return value.items;
  if (value instanceof Optional) return toJson(value.value, meter);
  if (value instanceof Opaque) return toJson(value.text, meter);
  if (isCelUint(value)) return toJson(value.value, meter);
  if (isCelList(value)) return Array.from(value, (item) => toJson(item, meter));
  if (isCelMap(value)) {
    return Object.fromEntries(Array.from(value, ([key, item]) => [toJson(key, meter), toJson(item, meter)]));
  }
  if (isCelType(value)) return value.name;
  const text = STOCK_STRING([value]);
  return typeof text === "string" ? text : null;
}

/** A JSON value as it appears in a message. */
export function toText(json: unknown): string {
  if (json === undefined || json === null) return "";
  return typeof json === "object" ? JSON.stringify(json) : String(json);
}
