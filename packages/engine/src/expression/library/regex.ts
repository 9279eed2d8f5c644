import { type CelError, celError, isCelError, type Result, type Value } from "../cel.ts";
import type { Meter } from "../values.ts";
import { compilePattern, type Span } from "./compile-pattern.ts";
import { global, INDEX, listOf, method, type Overload, STRING } from "./overload.ts";
import { costOfCompiling, costOfSearching } from "./pattern-cost.ts";
import { widthAt } from "./strings.ts";

/** Finds the leftmost match from an offset on. It pays for all the rest of the text, since it may read that far. */
type Finder = (text: string, from: number, meter: Meter) => Span | undefined;

/** Patterns mostly meet the same few kinds, types and reasons again, so the answers for so many short texts are kept. */
const WORDS = { most: 64, longest: 64 } as const;

/**
 * `matches`, and Kubernetes' regex library, with RE2 patterns. It keeps the last pattern compiled, so each call site
 * makes its own. `constant` is the call's last argument if that is written out. Like the rest of the expression, it
 * compiles for free.
 */
export function createRegexLibrary(constant?: Value): Overload[] {
  let last: { source: string; find: Finder | CelError } | undefined;

  function finderFor(source: string, meter: Meter): Finder | CelError {
    if (last?.source !== source) {
      if (source !== constant) meter.spend(costOfCompiling(source));
      last = { source, find: finderOf(source) };
    }
    return last.find;
  }

  function matches(args: [string, string], meter: Meter): Result {
    const find = finderFor(args[1], meter);
    return isCelError(find) ? find : find(args[0], 0, meter) !== undefined;
  }

  function search([text, source, most]: [string, string, number], meter: Meter, use: (found: string[]) => Result) {
    const find = finderFor(source, meter);
    return isCelError(find) ? find : use(findAll(find, text, most, meter));
  }

  return [
    ...[method, global].map((define) => define("matches", [STRING, STRING], matches)),
    method("find", [STRING, STRING], (args, meter) => search([...args, 1], meter, ([first = ""]) => first)),
    method("findAll", [STRING, STRING], (args, meter) => search([...args, -1], meter, listOf)),
    method("findAll", [STRING, STRING, INDEX], (args, meter) => search(args, meter, listOf)),
  ];
}

function finderOf(source: string): Finder | CelError {
  try {
    const pattern = compilePattern(source);
    const costOf = costOfSearching(source, pattern.size);
    const known = new Map<string, Span | undefined>();
    return (text, from, meter) => {
      meter.spend(costOf(text.slice(from)));
      if (from > 0 || text.length > WORDS.longest) return pattern.find(text, from);
      if (known.has(text)) return known.get(text);
      const span = pattern.find(text, 0);
      if (meter.readsSecret) return span;
      if (known.size === WORDS.most) known.clear();
      // A piece of a text is a view of it: without a copy, keeping one word would keep the whole.
      known.set(text.split("").join(""), span);
      return span;
    };
  } catch (error) {
    return celError(error);
  }
}

/** At most `most` matches that do not overlap. A negative `most` is no limit. */
function findAll(find: Finder, text: string, most: number, meter: Meter): string[] {
  const found: string[] = [];
  let [from, lastEnd] = [0, -1];
  while (found.length !== most && from <= text.length) {
    const span = find(text, from, meter);
    if (span === undefined) break;
    const { start, end } = span;
    // An empty match straight after another match does not count.
    if (end !== lastEnd) found.push(text.slice(start, end));
    [from, lastEnd] = [start === end ? end + widthAt(text, end) : end, end];
  }
  return found;
}
