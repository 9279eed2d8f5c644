import { celError, compilePattern, type Pattern, type Result } from "../cel.ts";
import type { Meter } from "../values.ts";
import { matchFinder } from "./find-match.ts";
import { global, INDEX, listOf, method, type Overload, STRING } from "./overload.ts";
import { widthAt } from "./strings.ts";

/** `matches`, and Kubernetes' regex library. It keeps the last pattern compiled, so each call site makes its own. */
export function createRegexLibrary(): Overload[] {
  let last: { source: string; pattern: Pattern } | undefined;

  function search([text, source, most]: [string, string, number], meter: Meter, use: (found: string[]) => Result) {
    if (last?.source !== source) {
      meter.spend(4 * source.length);
      try {
        last = { source, pattern: compilePattern(source) };
      } catch (error) {
        return celError(error);
      }
      meter.spend(last.pattern.inst.length);
    }
    return use(findAll(last.pattern, text, most, meter));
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
function findAll(pattern: Pattern, text: string, most: number, meter: Meter): string[] {
  const find = matchFinder(pattern, text, meter);
  const found: string[] = [];
  let [from, lastEnd] = [0, -1];
  while (found.length !== most) {
    const span = find(from);
    if (span === undefined) break;
    const { start, end } = span;
    meter.spend(1 / 4);
    // An empty match straight after another match does not count.
    if (end !== lastEnd) found.push(text.slice(start, end));
    [from, lastEnd] = [start === end ? end + widthAt(text, end) : end, end];
  }
  return found;
}
