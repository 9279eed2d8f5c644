import { LIMITS, PAST_LIMIT } from "./limits.ts";
import { LimitError, type Piece, type Splitter } from "./piece.ts";
import type { PieceBuffer } from "./piece-buffer.ts";

const NEWLINE = 0x0a;
const SPACE = 0x20;
const DOUBLE_QUOTE = 0x22;
const HASH = 0x23;
const SINGLE_QUOTE = 0x27;
const COMMA = 0x2c;
const COLON = 0x3a;
const OPEN_BRACKET = 0x5b;
const BACKSLASH = 0x5c;
const CLOSE_BRACKET = 0x5d;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
const BYTE_ORDER_MARK = 0xfeff;

const ITEMS_KEY = /[{,\s](?:"items"\s*:|items:\s)\s*\[$/;
const KEY_LOOK_BACK = 64;

/** Strings without escapes, and bare words, each with the colon or comma after it. */
const PLAIN_JSON = /(?:[ \r\n]*(?:"[^"\\]*"[:,]|\w+,)){1,64}/y;

/** Cuts a run of JSON documents, or YAML documents in braces, by matching brackets outside strings and comments. */
export function splitFlow(buffer: PieceBuffer, emit: (piece: Piece) => void): Splitter {
  return new FlowSplitter(buffer, emit);
}

class FlowSplitter implements Splitter {
  readonly #buffer: PieceBuffer;
  readonly #emit: (piece: Piece) => void;
  /** `stray` is text outside any braces, which goes to the parser to be named for what it is. */
  #state: "between-documents" | "stray" | "document" | "between-items" | "item" | "tail" = "between-documents";
  #depth = 0;
  /** The character that ends the string or comment being skipped, or 0. */
  #closer = 0;
  #escaped = false;
  /** The last character outside strings, and the last such that was not white space. */
  #previous = SPACE;
  #previousToken = 0;
  #commaDue = false;
  #chunk = "";
  /** How much of the chunk is in the buffer already. */
  #gathered = 0;
  /** The end of the text before this chunk. */
  #before = "";

  constructor(buffer: PieceBuffer, emit: (piece: Piece) => void) {
    this.#buffer = buffer;
    this.#emit = emit;
  }

  push(chunk: string): void {
    this.#chunk = chunk;
    this.#gathered = 0;
    let index = this.#closer === 0 ? 0 : this.#skipToCloser(0);
    while (index < chunk.length) {
      const code = chunk.charCodeAt(index++);
      if (code === SPACE) while (index < chunk.length && chunk.charCodeAt(index) === SPACE) index++;
      else if (code > SPACE) {
        if (code === HASH && this.#previous <= SPACE) this.#closer = NEWLINE;
        else this.#token(code, index - 1);
      }
      this.#previous = this.#closer === NEWLINE ? NEWLINE : code;
      if (this.#closer !== 0) index = this.#skipToCloser(index);
      else if (this.#depth > 2 && (code === COMMA || code === OPEN_BRACE)) index = this.#skipPlainJson(index);
    }
    this.#gather(chunk.length);
    this.#before = this.#textBefore(chunk.length);
  }

  end(): void {
    const end = this.#chunk.length;
    if (this.#state === "between-documents") this.#drop(end);
    else this.#cut(this.#state === "document" || this.#state === "stray" ? "document" : "tail", end);
  }

  /** Goes past keys and scalars that are plainly JSON, which is several times as quick as looking at each character. */
  #skipPlainJson(from: number): number {
    PLAIN_JSON.lastIndex = from;
    if (!PLAIN_JSON.test(this.#chunk)) return from;
    this.#previous = this.#previousToken = this.#chunk.charCodeAt(PLAIN_JSON.lastIndex - 1);
    return PLAIN_JSON.lastIndex;
  }

  #skipToCloser(from: number): number {
    const chunk = this.#chunk;
    const closer = this.#closer;
    let index = this.#escaped ? from + 1 : from;
    while (index < chunk.length) {
      const code = chunk.charCodeAt(index++);
      if (code === closer) {
        this.#closer = 0;
        break;
      }
      if (code === BACKSLASH && closer === DOUBLE_QUOTE) index++;
    }
    this.#escaped = index > chunk.length;
    return index;
  }

  #token(code: number, index: number): void {
    if (this.#depth === 0 && !this.#beginsDocument(code, index)) return;
    if (this.#state === "between-items") this.#betweenItems(code, index);
    let token = code;
    if (code === OPEN_BRACE || code === OPEN_BRACKET) this.#open(index);
    else if (code === CLOSE_BRACE || code === CLOSE_BRACKET) this.#close(index);
    else if (code === DOUBLE_QUOTE || code === SINGLE_QUOTE) {
      // A quote within a plain YAML word is only a letter of it.
      if (this.#valueMayBegin(code)) this.#closer = code;
      else token = 0;
    } else if (code === COLON && !endsNode(this.#previousToken)) token = -COLON;
    this.#previousToken = token;
  }

  /** After a plain word, a colon (kept as its negative) ends the key only if white space follows it. */
  #valueMayBegin(quote: number): boolean {
    const token = this.#previousToken;
    if (token === COLON || token === COMMA || token === OPEN_BRACE || token === OPEN_BRACKET) return true;
    return token === -COLON ? this.#previous <= SPACE : token === SINGLE_QUOTE && quote === SINGLE_QUOTE;
  }

  #beginsDocument(code: number, index: number): boolean {
    if (this.#state === "stray") {
      if (code !== OPEN_BRACE || this.#previous !== NEWLINE) return false;
      this.#cut("document", index);
    }
    if (code === BYTE_ORDER_MARK) return false;
    this.#drop(index);
    this.#state = code === OPEN_BRACE ? "document" : "stray";
    return code === OPEN_BRACE;
  }

  /** Anything but a comma or a map where one is due begins the tail, and is the parser's to judge. */
  #betweenItems(code: number, index: number): void {
    const separates = code === COMMA && this.#commaDue;
    this.#drop(separates ? index + 1 : index);
    if (separates) this.#commaDue = false;
    else this.#state = code === OPEN_BRACE && !this.#commaDue ? "item" : "tail";
  }

  #open(index: number): void {
    if (++this.#depth > LIMITS.nesting) throw new LimitError(PAST_LIMIT.nesting, this.#buffer.start);
    if (this.#depth === 2 && this.#state === "document" && ITEMS_KEY.test(this.#textBefore(index + 1))) {
      this.#cut("head", index + 1);
      this.#state = "between-items";
      this.#commaDue = false;
    }
  }

  #close(index: number): void {
    this.#depth--;
    if (this.#depth === 2 && this.#state === "item") {
      this.#cut("item", index + 1);
      this.#state = "between-items";
      this.#commaDue = true;
    } else if (this.#depth === 0) {
      this.#cut(this.#state === "tail" ? "tail" : "document", index + 1);
      this.#state = "between-documents";
    }
  }

  #textBefore(index: number): string {
    return (this.#before + this.#chunk.slice(Math.max(0, index - KEY_LOOK_BACK), index)).slice(-KEY_LOOK_BACK);
  }

  #gather(until: number): void {
    this.#buffer.append(this.#chunk.slice(this.#gathered, until));
    this.#gathered = until;
  }

  #drop(until: number): void {
    this.#gather(until);
    this.#buffer.take();
  }

  #cut(role: Piece["role"], until: number): void {
    this.#gather(until);
    // Where a comma is due, a null stands in for the last item, so that the parser misses the comma too.
    const prefix = role === "tail" ? `{"items":[${this.#commaDue ? "null " : ""}` : "";
    this.#emit({ role, style: "flow", prefix, suffix: role === "head" ? "]}" : "", ...this.#buffer.take() });
  }
}

function endsNode(token: number): boolean {
  return token === DOUBLE_QUOTE || token === SINGLE_QUOTE || token === CLOSE_BRACE || token === CLOSE_BRACKET;
}
