// What the RE2 library's work on a pattern costs at worst. It cannot be stopped once begun, so this is read from the
// pattern's text and paid first. Text that only looks like a class or a range is counted too.

/** In steps. */
const COST = {
  pattern: 100,
  character: 12,
  /** Each pair of characters: the library copies a run of plain text again for each character that it adds. */
  pair: 1 / 64,
  state: 8,
  /** Each use of a Unicode class, such as `\pL`. */
  unicodeClass: 2500,
  /** Each different one. On its first use, the library tries every character that there is. */
  unicodeTable: 400_000,
  /** Under `(?i)`, looking up the other cases of one character of a range. */
  otherCases: 2,
  /** Under `(?i)`, each range. Letters cost more than other characters, and a short range may hold nothing else. */
  range: 250,
} as const;

/** No character past this one has another case. */
const LAST_WITH_CASE = 0x1ffff;

/** These hold the characters that are not assigned yet, or all but those. Their tables take three times as long. */
const HUGE_CLASSES: readonly string[] = ["C", "Cn", "Assigned", "Unknown"];

/** The steps for reading a pattern. */
export function costOfCompiling(source: string): number {
  const text = COST.pattern + COST.character * source.length + COST.pair * source.length ** 2;
  const classes = COST.unicodeClass * classesIn(source).length;
  // A class is then merged with its other cases, and sorted.
  return ignoresCase(source) ? text + 4 * classes + costOfRanges(source) : text + classes;
}

/** The steps for making a pattern's states, with its counted repeats written out. */
export function costOfStates(count: number): number {
  return COST.state * count;
}

/** The steps for building the tables of a pattern's Unicode classes, if the library has none of them yet. */
export function costOfTables(source: string): number {
  const names = [...new Set(classesIn(source))];
  return names.reduce((cost, name) => cost + COST.unicodeTable * (HUGE_CLASSES.includes(name) ? 3 : 1), 0);
}

function ignoresCase(source: string): boolean {
  return /\(\?[msU]*i/.test(source);
}

function classesIn(source: string): string[] {
  return (source.match(/\\[pP](?:\{\^?\w+|\w)/g) ?? []).map((written) => written.slice(2).replace(/^\{\^?/, ""));
}

/** Each range is taken to start at 0, and `\w` or `[:alpha:]` to be all of ASCII. */
function costOfRanges(source: string): number {
  // Of the escapes without braces, `\777` is the highest.
  const ends = Array.from(source.matchAll(/-(?=\\x\{([\da-f]+)|(.))|\\w|\[:/gisu), ([, hex, last]) =>
    hex ? Number.parseInt(hex, 16) : last === "\\" ? 0o777 : (last?.codePointAt(0) ?? 0x7f),
  );
  return ends.reduce((cost, end) => cost + COST.range + COST.otherCases * Math.min(end, LAST_WITH_CASE), 0);
}
