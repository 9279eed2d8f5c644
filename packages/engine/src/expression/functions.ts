import { celError, isCelError, type Result, stockFunction, type Value } from "./cel.ts";
import { LIST_LIBRARY } from "./library/lists.ts";
import { NETWORK_LIBRARY } from "./library/network.ts";
import type { Overload, Signature } from "./library/overload.ts";
import { QUANTITY_LIBRARY } from "./library/quantity.ts";
import { createRegexLibrary } from "./library/regex.ts";
import { SEMVER_LIBRARY } from "./library/semver.ts";
import { STRING_LIBRARY } from "./library/strings.ts";
import { URL_LIBRARY } from "./library/url.ts";
import { stockSignatures, stockTypeNameOf } from "./stock.ts";
import { stockCost } from "./stock-cost.ts";
import { type Meter, Optional, plainTypeNameOf } from "./values.ts";

export type { Signature };

/** A function over its arguments, a method's receiver first. `undefined` means that the types do not fit. */
export type Implementation<S = Meter> = (args: readonly Value[], scope: S) => Result | undefined;

const LIBRARIES = [STRING_LIBRARY, LIST_LIBRARY, QUANTITY_LIBRARY, SEMVER_LIBRARY, NETWORK_LIBRARY, URL_LIBRARY].flat();

const signaturesOf = (names: string, count: number, method: boolean): Signature[] =>
  names.split(" ").map((name) => ({ name, count, method }));

/** The ways to call our own functions and shortcuts. Most expressions need no other, and so no CEL library to be checked. */
export const OWN_SIGNATURES: readonly Signature[] = [
  ...overloads(),
  ...signaturesOf("first last hasValue value", 0, true),
  ...signaturesOf("or orValue startsWith endsWith format", 1, true),
  ...signaturesOf("optional.none", 0, false),
  ...signaturesOf("optional.of optional.ofNonZeroValue int string type", 1, false),
];

/** Every way to call a function that all expressions may use. */
export function signatures(): readonly Signature[] {
  return [...stockSignatures(), ...OWN_SIGNATURES];
}

/**
 * The implementation for one call site, which is looked up when it is first called. Its caller charges for reading each
 * text argument once. `constant` is the call's last argument, if that is written out.
 */
export function functionFor(name: string, method: boolean, constant?: Value): Implementation {
  let call: Implementation | undefined;
  return (args, meter) => {
    call ??= lookUpFunction(name, method, constant);
    return call(args, meter);
  };
}

/** Ours come first, and then the CEL library's. */
function lookUpFunction(name: string, method: boolean, constant?: Value): Implementation {
  const isOperator = !/^[a-z]/.test(name);
  const ours = isOperator ? [] : overloads(constant).filter((each) => each.name === name && each.method === method);
  const stock = stockFunction(name, method);
  const chargeStock = stockCost(name);
  return (args, meter) => {
    for (let index = 0; index < ours.length; index++) {
      const result = (ours[index] as Overload).call(args, meter);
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

function typeNameOf(value: Value): string {
  return value instanceof Optional ? "optional" : (plainTypeNameOf(value) ?? stockTypeNameOf(value));
}
