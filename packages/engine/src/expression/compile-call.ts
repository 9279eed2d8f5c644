import type { Node } from "./ast.ts";
import { CelError, type Result, type Value } from "./cel.ts";
import { compileLogic } from "./compile-logic.ts";
import { Constant, folded } from "./constant.ts";
import { functionFor, type Implementation, noOverload } from "./functions.ts";
import type { Operation, Scope, Setting } from "./scope.ts";
import { type Shortcut, shortcutFor } from "./shortcuts.ts";
import { chargeForReading } from "./values.ts";

/** What a call that fails costs. The library may make two errors, and each notes the stack. */
const FAILED_CALL_STEPS = 70;

/** Compiles a call of an operator or a function. */
export function compileCall<S extends Scope>(node: Node & { type: "call" }, setting: Setting<S>): Operation<S> {
  const { name, target } = node;
  const args = (target ? [target, ...node.args] : node.args).map((arg) => setting.compile(arg, setting));
  const logic = compileLogic(name, args);
  if (logic) return logic;
  const bound = target ? undefined : setting.bindings.function(name);
  if (bound) return new Call(name, bound, args, setting.source.slice(node.start, node.end));
  const last = node.args.at(-1);
  const general = functionFor(name, target !== undefined, last?.type === "literal" ? last.value : undefined);
  const call = new Call(name, general, args);
  const shortcut = args.length === 1 || args.length === 2 ? shortcutFor(name) : undefined;
  return folded(shortcut ? new QuickCall(shortcut, args, call) : call, args);
}

/** The values of some operations, or the first error. */
export function valuesOf<S>(operations: readonly Operation<S>[], scope: S, locals: Result[]): Value[] | CelError {
  const values = new Array<Value>(operations.length);
  for (let index = 0; index < operations.length; index++) {
    const value = (operations[index] as Operation<S>).run(scope, locals);
    if (value instanceof CelError) return value;
    values[index] = value;
  }
  return values;
}

class Call<S extends Scope> implements Operation<S> {
  private readonly name: string;
  private readonly implementation: Implementation<S>;
  private readonly args: readonly Operation<S>[];
  /** The values of `args`, where all are written out. */
  private readonly written: readonly Value[] | undefined;
  /** The source of a call whose result a trace shows. */
  private readonly text: string | undefined;

  constructor(name: string, implementation: Implementation<S>, args: readonly Operation<S>[], text?: string) {
    const written = args.map((arg) => (arg instanceof Constant ? arg.value : undefined));
    this.name = name;
    this.implementation = implementation;
    this.args = args;
    this.written = written.some((each) => each === undefined || each instanceof CelError)
      ? undefined
      : (written as Value[]);
    this.text = text;
  }

  run(scope: S, locals: Result[]): Result {
    const values = this.written ?? valuesOf(this.args, scope, locals);
    if (values instanceof CelError) return values;
    const result = this.on(values, scope);
    if (scope.onRead && this.text) scope.onRead(this.text, result);
    return result;
  }

  on(values: readonly Value[], scope: S): Result {
    for (let index = 0; index < values.length; index++) chargeForReading(values[index], scope);
    const given = this.implementation(values, scope);
    const result = given === undefined ? noOverload(this.name, values) : given;
    if (result instanceof CelError) scope.spend(FAILED_CALL_STEPS);
    return result;
  }
}

/** A call that tries a shortcut first. */
class QuickCall<S extends Scope> implements Operation<S> {
  private readonly shortcut: Shortcut;
  private readonly left: Operation<S>;
  private readonly right: Operation<S> | undefined;
  private readonly otherwise: Call<S>;

  constructor(shortcut: Shortcut, [left, right]: readonly Operation<S>[], otherwise: Call<S>) {
    this.shortcut = shortcut;
    this.left = left as Operation<S>;
    this.right = right;
    this.otherwise = otherwise;
  }

  run(scope: S, locals: Result[]): Result {
    const a = this.left.run(scope, locals);
    if (a instanceof CelError) return a;
    const b = this.right?.run(scope, locals);
    if (b instanceof CelError) return b;
    const result = this.shortcut(a, b, scope);
    if (result === undefined) return this.otherwise.on(b === undefined ? [a] : [a, b], scope);
    if (typeof a === "string") chargeForReading(a, scope);
    if (typeof b === "string") chargeForReading(b, scope);
    return result;
  }
}
