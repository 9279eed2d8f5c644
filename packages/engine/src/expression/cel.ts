// The one module that imports the CEL library, which evaluates the operators, conversions and functions on times.
// Its version is pinned, and the conformance tests hold what we assume of it: that it knows values by their brands.
import { type CelError, celEnv, celList, celMap, objectType, plan } from "@bufbuild/cel";
import { strings } from "@bufbuild/cel/ext";

export {
  celError,
  celMap,
  celType,
  celUint,
  isCelList,
  isCelMap,
  isCelType,
  isCelUint,
  objectType,
} from "@bufbuild/cel";
export type { CelError };

/** Any CEL value: the library's own, or one of those in `values.ts`. */
export type Value = string | bigint | number | boolean | null | object;

/** A value, or the error that stands in its place. */
export type Result = Value | CelError;

/** A function of the library over its arguments, a method's receiver first. `undefined` means that no overload fits. */
export type StockFunction = (args: readonly Value[]) => Result | undefined;

const STOCK = celEnv({ funcs: strings });

/** The type of optional values. */
export const OPTIONAL_TYPE: object = objectType("optional_type");

/** Whether a result is an error. No value is an `Error`, and this is quicker than the library's test. */
export function isCelError(result: unknown): result is CelError {
  return typeof result === "object" && result instanceof Error;
}

/** An operator, or a standard or strings function. */
export function stockFunction(name: string, method = false): StockFunction {
  const overloads = STOCK.funcs.find(name);
  const makesTime = name === "timestamp" || name === "duration";
  const plans: ((args: object) => Result)[] = [];
  return (args) => {
    if (overloads === undefined) return undefined;
    if (!makesTime && args.every((arg) => typeof arg !== "object" || Symbol.iterator in Object(arg))) {
      return overloads.call(0, (method ? args[0] : undefined) as never, args.slice(method ? 1 : 0) as never);
    }
    // Times and durations are protocol buffer messages, which the library can only handle inside a plan.
    plans[args.length] ??= planCall(name, method, args.length);
    const result = plans[args.length]?.(args);
    return isCelError(result) && result.message.startsWith("found no matching overload") ? undefined : result;
  };
}

/** The type that a name such as `int` or `google.protobuf.Duration` stands for, or an error. */
export function typeNamed(name: string): Result {
  return name === "optional_type" ? OPTIONAL_TYPE : plan(STOCK, ident(name) as never)();
}

/** The name, argument count and call style of every standard and strings overload. */
export function stockSignatures(): { name: string; count: number; method: boolean }[] {
  return [...STOCK.funcs].map((func) => ({ name: func.name, count: func.arguments.length, method: !!func.target }));
}

/** Makes the library take instances of a class for maps, lists or opaque values. */
export function brand(type: { prototype: object }, as: "map" | "list" | "opaque"): void {
  const model = { map: celMap(new Map()), list: celList([]), opaque: OPTIONAL_TYPE }[as];
  for (const symbol of Object.getOwnPropertySymbols(model)) {
    Object.defineProperty(type.prototype, symbol, { value: {} });
  }
}

function ident(name: string): object {
  return { id: 0, exprKind: { case: "identExpr", value: { name } } };
}

/** A call whose arguments are the variables `0`, `1` and so on, so that an array can supply them. */
function planCall(name: string, method: boolean, count: number): (args: object) => Result {
  const args = Array.from({ length: count }, (_, index) => ident(String(index)));
  const value = { function: name, target: method ? args.shift() : undefined, args };
  return plan(STOCK, { id: 0, exprKind: { case: "callExpr", value } } as never) as (args: object) => Result;
}
