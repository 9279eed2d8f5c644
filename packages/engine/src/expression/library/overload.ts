import { isCelError, isCelList, type Result, type Value } from "../cel.ts";
import { ListValue, type Meter } from "../values.ts";

/** One way to call a function. `count` leaves out a method's receiver. */
export interface Signature {
  readonly name: string;
  readonly count: number;
  readonly method: boolean;
}

/**
 * A signature with its code, which gives `undefined` when the types do not fit. Reading each text argument once is
 * paid for already. The code charges for all else, and for a result larger than its arguments before building it.
 */
export interface Overload extends Signature {
  call(args: readonly Value[], meter: Meter): Result | undefined;
}

/** The type of an argument: it gives the value as the function wants it, or `undefined` for another type. */
export type Parameter<T> = (value: Value) => T | undefined;

/** A string. */
export const STRING: Parameter<string> = (value) => (typeof value === "string" ? value : undefined);
/** An int. */
export const INT: Parameter<bigint> = (value) => (typeof value === "bigint" ? value : undefined);
/** An int that is an index or a count. */
export const INDEX: Parameter<number> = (value) => (typeof value === "bigint" ? Number(value) : undefined);
/** A bool. */
export const BOOL: Parameter<boolean> = (value) => (typeof value === "boolean" ? value : undefined);
/** Bytes. */
export const BYTES: Parameter<Uint8Array> = (value) => (value instanceof Uint8Array ? value : undefined);
/** Any value. */
export const ANY: Parameter<Value> = (value) => value;
/** A list, to be read with `itemsOf`. */
export const LIST: Parameter<List> = (value) => (isCelList(value) ? value : undefined);

/** A CEL list. */
export type List = Iterable<Value> & { readonly size: number };

/** An instance of a class. */
export function instanceOf<T>(type: abstract new (...args: never[]) => T): Parameter<T> {
  return (value) => (value instanceof type ? value : undefined);
}

type Define = <T extends unknown[]>(
  name: string,
  parameters: { [K in keyof T]: Parameter<T[K]> },
  run: (args: T, meter: Meter) => Result | undefined,
) => Overload;

const define =
  (method: boolean): Define =>
  (name, parameters, run) => ({
    name,
    method,
    count: parameters.length - (method ? 1 : 0),
    call(values, meter) {
      if (values.length !== parameters.length) return undefined;
      const args = new Array<unknown>(values.length);
      for (let index = 0; index < args.length; index++) {
        args[index] = parameters[index]?.(values[index] as Value);
        if (args[index] === undefined) return undefined;
      }
      return run(args as never, meter);
    },
  });

/** Defines `name(a, b)`. */
export const global: Define = define(false);

/** Defines `a.name(b)`. */
export const method: Define = define(true);

/** `name(text)`, which makes a value or an error, and `testName(text)`, which says which of the two it would be. */
export function parsers(name: string, testName: string, parse: (text: string) => Result): Overload[] {
  const charged = (text: string, meter: Meter): Result => {
    meter.spend(4 + text.length / 4);
    return parse(text);
  };
  return [
    global(name, [STRING], ([text], meter) => charged(text, meter)),
    global(testName, [STRING], ([text], meter) => !isCelError(charged(text, meter))),
  ];
}

/** `compareTo`, `isLessThan` and `isGreaterThan` for one type. */
export function comparisons<T>(type: Parameter<T>, compare: (a: T, b: T) => number): Overload[] {
  return [
    method("compareTo", [type, type], ([a, b]) => BigInt(compare(a, b))),
    method("isLessThan", [type, type], ([a, b]) => compare(a, b) < 0),
    method("isGreaterThan", [type, type], ([a, b]) => compare(a, b) > 0),
  ];
}

/** -1, 0 or 1. */
export function order<T extends bigint | string>(a: T, b: T): number {
  return Number(a > b) - Number(a < b);
}

/** A list's items, at a step each. */
export function itemsOf(list: List, meter: Meter): Value[] {
  meter.spend(list.size);
  return [...list];
}

/** Values as a CEL list. */
export function listOf(items: readonly Value[]): ListValue {
  return new ListValue(items, false);
}

/** A text in quotes for an error, cut if it is long. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}
