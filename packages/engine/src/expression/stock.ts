// The one module that imports the CEL library, which evaluates the operators, conversions and functions on times.
// Most runs never need it, so it exports only functions, and the command loads it when one is first called.
import { celEnv, celMap, celType, celUint, plan } from "@bufbuild/cel";
import { strings } from "@bufbuild/cel/ext";

const STOCK = celEnv({ funcs: strings });

/** An operator or function over its arguments. It gives an `Error` if it fails, and `undefined` if no overload fits. */
export function findStock(name: string, method: boolean): (args: readonly unknown[]) => unknown {
  const overloads = STOCK.funcs.find(name);
  const makesTime = name === "timestamp" || name === "duration";
  const plans: ((args: object) => unknown)[] = [];
  return (args) => {
    if (overloads === undefined) return undefined;
    if (!makesTime && args.every((arg) => typeof arg !== "object" || Symbol.iterator in Object(arg))) {
      return overloads.call(0, (method ? args[0] : undefined) as never, args.slice(method ? 1 : 0) as never);
    }
    // Times and durations are protocol buffer messages, which the library can only handle inside a plan.
    plans[args.length] ??= planCall(name, method, args.length);
    const result = plans[args.length]?.(args);
    return result instanceof Error && result.message.startsWith("found no matching overload") ? undefined : result;
  };
}

/** The type that a name such as `google.protobuf.Duration` stands for, or an `Error`. */
export function stockTypeNamed(name: string): unknown {
  return plan(STOCK, ident(name) as never)();
}

/** The name of a value's type. */
export function stockTypeNameOf(value: unknown): string {
  return celType(value as never).name;
}

/** The name, argument count and call style of every standard and strings overload. */
export function stockSignatures(): { name: string; count: number; method: boolean }[] {
  return [...STOCK.funcs].map((func) => ({ name: func.name, count: func.arguments.length, method: !!func.target }));
}

/** An unsigned int. */
export function stockUint(value: bigint): object {
  return celUint(value);
}

/** A map that may have keys of any type. */
export function stockMap(entries: ReadonlyMap<unknown, unknown>): object {
  return celMap(entries as never);
}

function ident(name: string): object {
  return { id: 0, exprKind: { case: "identExpr", value: { name } } };
}

/** A call whose arguments are the variables `0`, `1` and so on, so that an array can supply them. */
function planCall(name: string, method: boolean, count: number): (args: object) => unknown {
  const args = Array.from({ length: count }, (_, index) => ident(String(index)));
  const value = { function: name, target: method ? args.shift() : undefined, args };
  return plan(STOCK, { id: 0, exprKind: { case: "callExpr", value } } as never) as (args: object) => unknown;
}
