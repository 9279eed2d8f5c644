// The one module that imports the RE2 library.
import { RE2JS } from "re2js";

/** Where a match is, in UTF-16 offsets. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A compiled pattern. */
export interface Pattern {
  /** The number of instructions in its program. A search runs each at most once for each character. */
  readonly size: number;
  /** The leftmost match from an offset on. */
  find(text: string, from: number): Span | undefined;
}

/** Compiles an RE2 pattern. Throws when it is malformed. */
export function compilePattern(source: string): Pattern {
  const compiled = RE2JS.compile(source);
  return {
    size: compiled.programSize(),
    // Even for a yes or no: `test` builds an automaton as it reads, which at worst is far slower, and keeps megabytes.
    find(text, from) {
      const matcher = compiled.matcher(text);
      return matcher.find(from) ? { start: matcher.start(), end: matcher.end() } : undefined;
    },
  };
}
