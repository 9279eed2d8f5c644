import type { Result } from "./cel.ts";
import type { Operation, Scope } from "./scope.ts";

/** A value that is written out. */
export class Constant implements Operation<unknown> {
  readonly value: Result;

  constructor(value: Result) {
    this.value = value;
  }

  run(): Result {
    return this.value;
  }
}

/** Has an operation that reads only its operands run just once, if none of those reads anything. */
export function folded<S extends Scope>(operation: Operation<S>, operands: readonly Operation<S>[]): Operation<S> {
  return operands.every((each) => each instanceof Constant || each instanceof Once) ? new Once(operation) : operation;
}

/** A dearer result may be large, and is not kept: nothing would bound the sum of those of many judgements. */
const MOST_STEPS_KEPT = 1000;

/** Each later use is charged as the first was, so that what a judgement costs does not depend on those before it. */
class Once<S extends Scope> implements Operation<S> {
  private readonly operation: Operation<S>;
  private result: Result | undefined;
  private cost = 0;

  constructor(operation: Operation<S>) {
    this.operation = operation;
  }

  run(scope: S, locals: Result[]): Result {
    if (this.result !== undefined) {
      scope.spend(this.cost);
      return this.result;
    }
    const before = scope.spent;
    const result = this.operation.run(scope, locals);
    this.cost = scope.spent - before;
    if (this.cost <= MOST_STEPS_KEPT) this.result = result;
    return result;
  }
}
