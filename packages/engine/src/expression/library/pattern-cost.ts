// What the RE2 library's work costs at worst. It cannot be stopped once begun, so it is paid first. Text that only
// looks like a flag, a class, a range or a repeat is counted too.

/** In steps. */
const COST = {
  /** Compiling any computed pattern. */
  pattern: 250,
  /** Each pair of its characters, for the tables that speed up an anchored pattern. */
  pair: 2,
  /** The most that those pairs cost, since the library limits the tables' size. */
  mostForPairs: 150_000,
  /** Each character, once the pairs have cost the most. */
  character: 100,
  /** Each use of a Unicode class, such as `\pL`. */
  unicodeClass: 1000,
  /** Under `(?i)`, each range that ends beyond ASCII. The library looks up the other cases of all that is in it. */
  wideRange: 15_000,
  /** Starting a search. */
  search: 4,
  /** Running one instruction of a program on one character. */
  instruction: 1 / 12,
  /** The same, where it looks the character up in a table of Unicode's sets or cases. */
  lookUp: 1 / 4,
} as const;

/** RE2 refuses counted repeats that make more copies than this, alone or nested. */
const MOST_COPIES = 1000;

const IGNORES_CASE = /\(\?[msU]*i/;
const BEYOND_ASCII = /[^\0-\x7f]/;
const ESCAPE_BEYOND_ASCII = /\\[pPx2-7]/;
const UNICODE_CLASS = /\\[pP]/g;
const WIDE_RANGE = /-(?:\\x\{|[^\0-\x7f])/g;
/** An empty `\Q\E` may stand between a group and its count. */
const COUNTED_REPEAT = /(\)|\\E)?\{(?:\d+,)?(\d+),?\}/g;

/** The steps for compiling a pattern. */
export function costOfCompiling(source: string): number {
  const length = lengthWrittenOut(source);
  const count = (piece: RegExp): number => source.match(piece)?.length ?? 0;
  return (
    COST.pattern +
    Math.min(COST.pair * length ** 2, COST.mostForPairs + COST.character * length) +
    COST.unicodeClass * count(UNICODE_CLASS) +
    (IGNORES_CASE.test(source) ? COST.wideRange * count(WIDE_RANGE) : 0)
  );
}

/** The steps for one search of a text, with a pattern whose program has `size` instructions. */
export function costOfSearching(source: string, size: number): (text: string) => number {
  const isWide = BEYOND_ASCII.test(source) || ESCAPE_BEYOND_ASCII.test(source);
  const ignoresCase = IGNORES_CASE.test(source);
  return (text) => {
    const looksUp = isWide || (ignoresCase && BEYOND_ASCII.test(text));
    return COST.search + size * (text.length + 1) * (looksUp ? COST.lookUp : COST.instruction);
  };
}

/** At least a pattern's length with its counted repeats written out. A group is taken to be all that comes before. */
function lengthWrittenOut(source: string): number {
  let added = 0;
  for (const { 1: group, 2: count, index } of source.matchAll(COUNTED_REPEAT)) {
    const copies = Math.min(Number(count), MOST_COPIES);
    added += (group ? index + added : 1) * Math.max(0, copies - 1);
    added = Math.min(added, index * MOST_COPIES);
  }
  return source.length + added;
}
