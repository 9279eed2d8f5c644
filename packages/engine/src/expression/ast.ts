/** A parsed CEL expression. `at` is the offset that a finding points to; `start` and `end` span the whole node. */
export type Node = { readonly at: number; readonly start: number; readonly end: number } & Shape;

/** A node without its place. Operators are calls, under CEL's names for them (`_&&_`, `!_`, `@in`). */
export type Shape =
  | { readonly type: "literal"; readonly value: Literal; readonly unsigned?: boolean }
  | { readonly type: "ident"; readonly name: string }
  | { readonly type: "select"; readonly operand: Node; readonly field: string; readonly optional: boolean }
  | { readonly type: "index"; readonly operand: Node; readonly index: Node; readonly optional: boolean }
  | { readonly type: "has"; readonly select: Node & { readonly type: "select" } }
  | { readonly type: "call"; readonly name: string; readonly target?: Node; readonly args: readonly Node[] }
  | { readonly type: "list"; readonly items: readonly { readonly value: Node; readonly optional: boolean }[] }
  | { readonly type: "map"; readonly entries: readonly MapEntry[] }
  /** `target.name(variable, ...args)`, where `args` see the variable. For `cel.bind`, `target` is the bound value. */
  | {
      readonly type: "macro";
      readonly name: MacroName;
      readonly target: Node;
      readonly variable: string;
      /** In `target.name(key, variable, ...args)`: a list's index or a map's key. `variable` is then its value. */
      readonly keyVariable?: string;
      readonly args: readonly Node[];
    };

/** A constant. Ints are bigints and doubles are numbers. */
export type Literal = string | bigint | number | boolean | null | Uint8Array;

/** The calls that introduce a variable. */
export type MacroName =
  | "all"
  | "exists"
  | "exists_one"
  | "map"
  | "filter"
  | "optMap"
  | "optFlatMap"
  | "bind"
  | "sortBy"
  | "transformList"
  | "transformMap"
  | "transformMapEntry";

/** One entry of a map literal. */
export interface MapEntry {
  readonly key: Node;
  readonly value: Node;
  readonly optional: boolean;
}

/** A mistake at an offset in an expression's text. Parsers throw it, and their callers turn it into data. */
export class SyntaxProblem extends Error {
  readonly at: number;

  constructor(message: string, at: number) {
    super(message);
    this.at = at;
  }
}

/** A node's direct children, in source order. */
export function childrenOf(node: Node): readonly Node[] {
  switch (node.type) {
    case "literal":
    case "ident":
      return [];
    case "select":
      return [node.operand];
    case "index":
      return [node.operand, node.index];
    case "has":
      return [node.select];
    case "call":
      return node.target ? [node.target, ...node.args] : node.args;
    case "list":
      return node.items.map((item) => item.value);
    case "map":
      return node.entries.flatMap((entry) => [entry.key, entry.value]);
    case "macro":
      return [node.target, ...node.args];
  }
}

/** The variables that a macro introduces. */
export function variablesOf({ variable, keyVariable }: Node & { type: "macro" }): string[] {
  return keyVariable === undefined ? [variable] : [variable, keyVariable];
}

/** The key of `a.key` or `a['key']`. */
export function fieldOf(node: Node): string | undefined {
  if (node.type === "select") return node.field;
  if (node.type !== "index" || node.index.type !== "literal") return undefined;
  return typeof node.index.value === "string" ? node.index.value : undefined;
}
