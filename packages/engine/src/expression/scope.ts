import type { Node } from "./ast.ts";
import type { Result } from "./cel.ts";
import type { Implementation } from "./functions.ts";
import type { Meter } from "./values.ts";

/** What an expression runs in. */
export interface Scope extends Meter {
  /** The steps so far. */
  readonly spent: number;
  /** Set only while tracing. Told of each field that is read, and of each call of a bound function. */
  readonly onRead?: (text: string, result: Result) => void;
  /** Told of each map whose `status` is read inside a macro or by a JSONPath, as it may be a condition. */
  onStatusRead?(holder: unknown): void;
}

/** What the names in an expression stand for. */
export interface Bindings<S> {
  /** The reader of a variable, or of a member of a namespace such as `variables.wanted`. */
  variable(name: string): ((scope: S) => Result) | undefined;
  function(name: string): Implementation<S> | undefined;
}

/** A node, compiled. */
export interface Operation<S> {
  /** `locals` holds the macro variables of one run, outermost first. */
  run(scope: S, locals: Result[]): Result;
}

/** What compiling a node needs beside the node. */
export interface Setting<S> {
  readonly source: string;
  readonly bindings: Bindings<S>;
  /** The names of the macro variables in sight, outermost first. */
  readonly locals: readonly string[];
  compile(node: Node, setting: Setting<S>): Operation<S>;
}
