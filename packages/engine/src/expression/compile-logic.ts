// The operators that need not evaluate all their operands, and `==`.
import { CelError, type Result } from "./cel.ts";
import { Constant } from "./constant.ts";
import { equals } from "./equals.ts";
import { noOverload, notBoolean } from "./functions.ts";
import type { Operation, Scope } from "./scope.ts";
import { ERROR_STEPS, NONE, Optional } from "./values.ts";

/** Compiles a call, if it is of one of these operators. */
export function compileLogic<S extends Scope>(name: string, args: readonly Operation<S>[]): Operation<S> | undefined {
  const [first, second, third] = args as [Operation<S>, Operation<S>, Operation<S>];
  if (name === "_&&_" || name === "_||_") return new Junction(args, name === "_||_");
  if (name === "_==_" || name === "_!=_") return new Equality(first, second, name === "_==_");
  if (name === "_?_:_") return new Choice(first, second, third);
  if ((name === "or" || name === "orValue") && args.length === 2) return new Alternative(name, first, second);
  return name === "optional.none" ? new Constant(NONE) : undefined;
}

/** `||` and `&&`. An operand that decides outweighs the errors of the others, on either side of it. */
class Junction<S extends Scope> implements Operation<S> {
  private readonly operands: readonly Operation<S>[];
  private readonly decisive: boolean;

  constructor(operands: readonly Operation<S>[], decisive: boolean) {
    this.operands = operands;
    this.decisive = decisive;
  }

  run(scope: S, locals: Result[]): Result {
    const { operands, decisive } = this;
    let error: Result | undefined;
    for (let index = 0; index < operands.length; index++) {
      const result = (operands[index] as Operation<S>).run(scope, locals);
      if (result === decisive) return decisive;
      if (typeof result === "boolean") continue;
      scope.spend(ERROR_STEPS);
      error ??= notBoolean(result);
    }
    return error ?? !decisive;
  }
}

class Equality<S extends Scope> implements Operation<S> {
  private readonly left: Operation<S>;
  private readonly right: Operation<S>;
  private readonly wanted: boolean;

  constructor(left: Operation<S>, right: Operation<S>, wanted: boolean) {
    this.left = left;
    this.right = right;
    this.wanted = wanted;
  }

  run(scope: S, locals: Result[]): Result {
    const a = this.left.run(scope, locals);
    if (a instanceof CelError) return a;
    const b = this.right.run(scope, locals);
    return b instanceof CelError ? b : equals(a, b, scope) === this.wanted;
  }
}

class Choice<S> implements Operation<S> {
  private readonly test: Operation<S>;
  private readonly ifTrue: Operation<S>;
  private readonly ifFalse: Operation<S>;

  constructor(test: Operation<S>, ifTrue: Operation<S>, ifFalse: Operation<S>) {
    this.test = test;
    this.ifTrue = ifTrue;
    this.ifFalse = ifFalse;
  }

  run(scope: S, locals: Result[]): Result {
    const result = this.test.run(scope, locals);
    return typeof result === "boolean" ? (result ? this.ifTrue : this.ifFalse).run(scope, locals) : notBoolean(result);
  }
}

class Alternative<S> implements Operation<S> {
  private readonly unwraps: boolean;
  private readonly first: Operation<S>;
  private readonly otherwise: Operation<S>;

  constructor(name: "or" | "orValue", first: Operation<S>, otherwise: Operation<S>) {
    this.unwraps = name === "orValue";
    this.first = first;
    this.otherwise = otherwise;
  }

  run(scope: S, locals: Result[]): Result {
    const given = this.first.run(scope, locals);
    if (given instanceof CelError) return given;
    if (!(given instanceof Optional)) return noOverload(this.unwraps ? "orValue" : "or", [given]);
    if (given.value === undefined) return this.otherwise.run(scope, locals);
    return this.unwraps ? given.value : given;
  }
}
