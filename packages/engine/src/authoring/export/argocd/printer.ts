import type { Term } from "../term.ts";

/** Prints terms as Lua expressions that can stand as an operand. Each method may throw `CannotCarry`. */
export interface Printer {
  /** Any term. An optional is its value, or `nil`. */
  any(term: Term): string;
  /** A term that is not an optional. */
  value(term: Term): string;
  /** A term that must give true or false. Lua would take any text for true. */
  test(term: Term): string;
  /** A call of one of the runtime's functions. */
  run(name: string, ...args: string[]): string;
}
