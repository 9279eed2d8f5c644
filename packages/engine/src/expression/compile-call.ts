import type { Node } from "./ast.ts";
import { type CelError, isCelError, type Result, type Value } from "./cel.ts";
import { equals } from "./equals.ts";
import { functionFor, noOverload, notBoolean } from "./functions.ts";
import type { Closure, Scope, Setting } from "./scope.ts";
import { ERROR_STEPS, Optional, stepsToRead } from "./values.ts";

/** What a call that fails costs. Each error notes the stack, and the library may make two. */
const FAILED_CALL_STEPS = 70;

/** Compiles a call. The operators that need not evaluate all their arguments are done here. */
export function compileCall<S extends Scope>(node: Node & { type: "call" }, setting: Setting<S>): Closure<S> {
  const { name, target } = node;
  const args = (target ? [target, ...node.args] : node.args).map((arg) => setting.compile(arg, setting));
  const [first, second, third] = args as [Closure<S>, Closure<S>, Closure<S>];
  if (name === "_&&_" || name === "_||_") return logic(args, name === "_||_");
  if (name === "_==_" || name === "_!=_") return equality(first, second, name === "_==_");
  if (name === "_?_:_") {
    return (scope, locals) => {
      const test = first(scope, locals);
      return typeof test === "boolean" ? (test ? second : third)(scope, locals) : notBoolean(test);
    };
  }
  if ((name === "or" || name === "orValue") && args.length === 2) {
    return (scope, locals) => {
      const optional = first(scope, locals);
      if (!(optional instanceof Optional)) return isCelError(optional) ? optional : noOverload(name, [optional]);
      if (optional.value === undefined) return second(scope, locals);
      return name === "or" ? optional : optional.value;
    };
  }
  const bound = target ? undefined : setting.bindings.function(name);
  const last = node.args.at(-1);
  const run = bound ?? functionFor(name, target !== undefined, last?.type === "literal" ? last.value : undefined);
  const text = setting.source.slice(node.start, node.end);
  return (scope, locals) => {
    const values = evaluateAll(args, scope, locals);
    if (isCelError(values)) return values;
    for (const value of values) scope.spend(stepsToRead(value));
    const given = run(values, scope);
    const result = given === undefined ? noOverload(name, values) : given;
    if (isCelError(result)) scope.spend(FAILED_CALL_STEPS);
    if (bound) scope.onRead?.(text, result);
    return result;
  };
}

/** The values of some closures, or the first error. */
export function evaluateAll<S>(closures: readonly Closure<S>[], scope: S, locals: Result[]): Value[] | CelError {
  const values = new Array<Value>(closures.length);
  for (let index = 0; index < closures.length; index++) {
    const value = (closures[index] as Closure<S>)(scope, locals);
    if (isCelError(value)) return value;
    values[index] = value;
  }
  return values;
}

/** `||` and `&&`. An operand that decides outweighs the errors of the others, on either side of it. */
function logic<S extends Scope>(operands: readonly Closure<S>[], decisive: boolean): Closure<S> {
  return (scope, locals) => {
    let error: Result | undefined;
    for (const operand of operands) {
      const result = operand(scope, locals);
      if (result === decisive) return decisive;
      if (typeof result === "boolean") continue;
      scope.spend(ERROR_STEPS);
      error ??= notBoolean(result);
    }
    return error ?? !decisive;
  };
}

function equality<S extends Scope>(left: Closure<S>, right: Closure<S>, wanted: boolean): Closure<S> {
  return (scope, locals) => {
    const a = left(scope, locals);
    if (isCelError(a)) return a;
    const b = right(scope, locals);
    return isCelError(b) ? b : equals(a, b, scope) === wanted;
  };
}
