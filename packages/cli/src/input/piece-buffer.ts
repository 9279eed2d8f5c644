import type { Position } from "@kready/basics";
import { LIMITS, PAST_LIMIT } from "./limits.ts";
import { advance, LimitError } from "./piece.ts";

/** Gathers the text of the piece that is being read, and keeps count of where it is in the file. */
export class PieceBuffer {
  #text = "";
  #start: Position;

  constructor(start: Position) {
    this.#start = start;
  }

  /** Where the gathered text begins. */
  get start(): Position {
    return this.#start;
  }

  /** Throws a LimitError as soon as the piece is too large. */
  append(text: string): void {
    this.#text += text;
    if (this.#text.length > LIMITS.documentSize) throw new LimitError(PAST_LIMIT.documentSize, this.#start);
  }

  /** Hands over the gathered text, and begins the next piece where it ended. */
  take(): { readonly text: string; readonly start: Position } {
    const taken = { text: this.#text, start: this.#start };
    this.#start = advance(this.#start, this.#text);
    this.#text = "";
    return taken;
  }
}
