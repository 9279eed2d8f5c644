import { isCelError, type Result, type Value } from "../cel.ts";
import type { Meter } from "../values.ts";
import { compilePattern } from "./compile-pattern.ts";
import type { MatchFinder } from "./find-match.ts";
import { global, INDEX, listOf, method, type Overload, STRING } from "./overload.ts";
import { widthAt } from "./strings.ts";

/** What starting a search costs, however short the text. */
const STEPS_PER_SEARCH = 2;

/**
 * `matches`, and Kubernetes' regex library. It keeps the last pattern compiled, so each call site makes its own.
 * `constant` is the call's last argument if that is written out, in which case loading has checked it.
 */
export function createRegexLibrary(constant?: Value): Overload[] {
  let last: { source: string; find: MatchFinder } | undefined;

  function search([text, source, most]: [string, string, number], meter: Meter, use: (found: string[]) => Result) {
    if (last?.source !== source) {
      const find = compilePattern(source, source === constant, meter);
      if (isCelError(find)) return find;
      last = { source, find };
    }
    return use(findAll(last.find, text, most, meter));
  }

  return [
    ...[method, global].map((define) =>
      define("matches", [STRING, STRING], (args, meter) => search([...args, 1], meter, (found) => found.length > 0)),
    ),
    method("find", [STRING, STRING], (args, meter) => search([...args, 1], meter, ([first = ""]) => first)),
    method("findAll", [STRING, STRING], (args, meter) => search([...args, -1], meter, listOf)),
    method("findAll", [STRING, STRING, INDEX], (args, meter) => search(args, meter, listOf)),
  ];
}

/** At most `most` matches that do not overlap. A negative `most` is no limit. */
function findAll(find: MatchFinder, text: string, most: number, meter: Meter): string[] {
  const found: string[] = [];
  let [from, lastEnd] = [0, -1];
  while (found.length !== most) {
    meter.spend(STEPS_PER_SEARCH);
    const span = find(text, from, meter);
    if (span === undefined) break;
    const { start, end } = span;
    // An empty match straight after another match does not count.
    if (end !== lastEnd) found.push(text.slice(start, end));
    [from, lastEnd] = [start === end ? end + widthAt(text, end) : end, end];
  }
  return found;
}
