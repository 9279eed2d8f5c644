import type { Position } from "@kready/basics";

/**
 * A stretch of input that parses on its own. A document with top-level `items` is cut into a `head`, each `item` and a
 * `tail`, so that a list of any length is never in memory at once. Any other is one `document`.
 */
export interface Piece {
  readonly role: "document" | "head" | "item" | "tail";
  /** `flow` is JSON, or YAML in braces. A `block` item keeps its dash, and so parses as a list of one. */
  readonly style: "flow" | "block";
  readonly text: string;
  readonly start: Position;
  /** Put before and after `text`, these stand in for the parts of the document that were cut away. */
  readonly prefix?: string;
  readonly suffix?: string;
}

/** Takes text in chunks that may end anywhere. */
export interface Splitter {
  push(text: string): void;
  end(): void;
}

/**
 * What parsing a piece gave. `runOn` is the key that shows that one object has hidden another. `unfinished` means that
 * it ended inside quotes or brackets.
 */
export type Parsed =
  | { readonly value: unknown; readonly runOn?: Position }
  | { readonly problem: string; readonly at: Position; readonly unfinished: boolean };

/** Input past one of the reader's limits. Reading stops there. */
export class LimitError extends Error {
  readonly at: Position | undefined;

  constructor(message: string, at?: Position) {
    super(message);
    this.at = at;
  }
}

/** The position after `text`, which begins at `start`. */
export function advance(start: Position, text: string): Position {
  let line = start.line;
  let lastBreak = -1;
  for (let index = text.indexOf("\n"); index !== -1; index = text.indexOf("\n", index + 1)) {
    line++;
    lastBreak = index;
  }
  return { line, column: lastBreak === -1 ? start.column + text.length : text.length - lastBreak };
}

/** The text to parse for `piece`. */
export function completeText({ prefix = "", text, suffix = "" }: Piece): string {
  return prefix + text + suffix;
}
