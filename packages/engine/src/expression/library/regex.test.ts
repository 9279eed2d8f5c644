import { RE2JS } from "@bufbuild/re2";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Budget, compileExpression, jsonOf } from "../compile.ts";

const OVER = /cost more than the limit/;

/** Runs an expression once, within the budget, on a text and a pattern as they would come from an object. */
function run(source, text, pattern) {
  const budget = new Budget();
  let steps = 0;
  const spend = (more) => {
    steps += more;
    budget.spend(more);
  };
  const variable = (name) => () => ({ text, pattern })[name];
  const value = jsonOf(compileExpression(source, { variable, function: () => undefined })({ spend }), new Budget());
  return { steps, value: value instanceof Error ? value.message : value };
}
const matches = (pattern, text = "") => run("text.matches(pattern)", text, pattern);
const findAll = (pattern, text) => run("text.findAll(pattern)", text, pattern);

describe("a search", () => {
  test("agrees with the RE2 library on whether a pattern is well formed, and whether it matches", () => {
    const pieces = String.raw`a b A k é 😀 . ^ $ | ( ) (a|b) (?: (?i) (?i: (?s) (?m) (?U) (?-i) (?i-s: (?P<n> * + ? *?
      {2} {0} {1,2} {2,} {,2} {01} { [ [^ ] [a-k] - [:alpha:] \d \W \b \B \A \z \Q \E \. \] \x41 \x{e9} \101 \n \p{Lu}`;
    const joined = (items) => fc.array(fc.constantFrom(...items), { maxLength: 6 }).map((all) => all.join(""));
    const expected = (pattern, text) => {
      try {
        return RE2JS.compile(pattern).test(text);
      } catch (error) {
        return error.message;
      }
    };
    fc.assert(
      fc.property(joined(pieces.split(/\s+/)), joined([..."aabAK\u212aéÉ😀\n1 .-]{"]), (pattern, text) => {
        expect(matches(pattern, text).value).toBe(expected(pattern, text));
      }),
      { seed: 1, numRuns: 10_000 },
    );
  });

  test.each([
    ["a|ab", "abab", ["a", "a"]],
    ["ab|a", "aba", ["ab", "a"]],
    ["a{2,3}?", "aaaaa", ["aa", "aa"]],
    ["a{2,}", "a aaaaa", ["aaaaa"]],
    ["(?U)a+", "aa", ["a", "a"]],
    ["(?U)a+?", "aa", ["aa"]],
    ["(|a)*", "ab", ["", "", ""]],
    ["(a(?i)b|c)d", "aBd Cd CD Abd", ["aBd", "Cd"]],
    [String.raw`\Q(a.\E+`, "(a.. (ab", ["(a.."]],
    ["[]-a]+|[+-[:x:]]", "]^a x]", ["]^a", "x]"]],
  ])("finds %s in %j as Go does", (pattern, text, found) => {
    expect(findAll(pattern, text).value).toEqual(found);
  });

  test("stays right once a set has met more characters than it remembers", () => {
    const text = Array.from({ length: 12_000 }, (_, index) => String.fromCodePoint(0x4e00 + index)).join("");
    expect(findAll("[一糟]", text + text).value).toEqual(["一", "糟", "一", "糟"]);
  });
});

describe("the charge", () => {
  const filled = (line) => line.repeat(Math.ceil(100_000 / Buffer.byteLength(line)));
  const log = filled("0/5 nodes are available: 3 had the taint {a: b}, and 2 have insufficient cpu.\n");

  test.each([
    ["timed out", log],
    ["(?i)fail(ed|ing|ure|$)|error|invalid|denied|backoff|abort|exceeded", log],
    ["(?i)fail(ed|ing|ure|$)|error|invalid|denied|backoff|abort|exceeded", filled("没有可用的节点，处理器不足。")],
    [String.raw`(\d{1,3}\.){3}\d{1,3}:\d+`, log],
    ["(?s)nodes.*taint.*memory", log],
  ])("for %s in 100 kB is under a quarter of the limit", (pattern, text) => {
    const { steps, value } = matches(pattern, text);
    expect(value).toBe(false);
    expect(steps).toBeLessThan(250_000);
  });

  test("lets findAll give every word of 100 kB", () => {
    expect(findAll(String.raw`\w+`, log).value).toEqual(log.match(/\w+/g));
  });

  test("grows with the pattern's size times the text's length, and no faster", () => {
    const search = (size, length) =>
      matches(`(?:a?){${size}}b`, "a".repeat(length)).steps - matches(`(?:a?){${size}}b`).steps;
    expect(search(100, 1000)).toBeGreaterThan((100 * 1000) / 16);
    expect(search(200, 1000) / search(100, 1000)).toBeCloseTo(2, 1);
    expect(search(100, 2000) / search(100, 1000)).toBeCloseTo(2, 1);
  });

  test.each([
    ["a large repeat", "[ab]{1000}c", "ab".repeat(50_000)],
    ["many alternatives", Array.from({ length: 300 }, (_, index) => `a${index}`).join("|"), "a".repeat(100_000)],
    ["ever new characters", ".c", Array.from({ length: 1e5 }, (_, at) => String.fromCodePoint(1e5 + at)).join("")],
  ])("stops a search for %s", (_, pattern, text) => {
    expect(matches(pattern, text).value).toMatch(OVER);
  });

  // The second run of each is malformed at its end, so the library would have refused it, had it been asked first.
  test.each([
    ["a long text", "a".repeat(8000)],
    ["a repeat of a long text", `(?:${"a".repeat(200)}){1000}`],
    ["a repeat of many groups", `${"(".repeat(100)}a${")".repeat(100)}{1000}`],
    ["a count too large for a number", `(?:a{${"9".repeat(400)}}){0}`],
    ["wide ranges in either case", `(?i)${String.raw`[B-\x{1e942}]`.repeat(5)}`],
    ["many uses of a class", String.raw`\pL`.repeat(300)],
    ["three different classes", String.raw`\pL\pN\p{Greek}`],
    ["the class of unassigned characters", String.raw`\p{Cn}`],
  ])("for compiling %s comes before the work", (_, pattern) => {
    expect(matches(pattern).value).toMatch(OVER);
    expect(matches(`${pattern}\\`).value).toMatch(OVER);
  });

  test("leaves out the Unicode tables of a constant pattern, which loading builds", () => {
    expect(run(String.raw`text.matches(r'^[\pL\pN\pP\pZ]+$')`, "é 1!").value).toBe(true);
  });
});
