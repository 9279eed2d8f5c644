import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isCelError } from "../cel.ts";
import { Budget, compileExpression, jsonOf } from "../compile.ts";
import { compilePattern } from "./compile-pattern.ts";
import { costOfCompiling } from "./pattern-cost.ts";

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
  return { steps, value: isCelError(value) ? value.message : value };
}
const matches = (pattern, text = "") => run("text.matches(pattern)", text, pattern);
const findAll = (pattern, text) => run("text.findAll(pattern)", text, pattern);

describe("a search", () => {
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
    ["^a|\\bb", "aab b", ["a", "b"]],
    ["x*", "😀x😀", ["", "x", ""]],
  ])("finds %s in %j as Go does", (pattern, text, found) => {
    expect(findAll(pattern, text).value).toEqual(found);
  });

  test("gives an error for a malformed pattern", () => {
    expect(matches("(a").value).toBe("error parsing regexp: missing closing ): `(a`");
  });
});

describe("the charge for a search", () => {
  const line = "0/5 nodes are available: 3 had the taint {a: b}, and 2 have insufficient cpu.\n";
  const log = line.repeat(Math.ceil(100_000 / line.length));

  test.each([
    "timed out",
    "(?i)fail(ed|ing|ure|$)|error|invalid|denied|backoff|abort|exceeded",
    String.raw`(\d{1,3}\.){3}\d{1,3}:\d+`,
    "(?s)nodes.*taint.*memory",
  ])("lets %s read 100 kB", (pattern) => {
    expect(matches(pattern, log).value).toBe(false);
  });

  test.each([
    ["x{100}", "a", 1 / 12],
    ["x{200}", "é", 1 / 12],
    ["(?i)x{100}", "a", 1 / 12],
    ["(?i)x{100}", "é", 1 / 4],
    ["é{100}", "a", 1 / 4],
    [String.raw`\x{e9}{100}`, "a", 1 / 4],
    [String.raw`\pN{100}`, "a", 1 / 4],
  ])("for %s in a text of %s is the two sizes times %d", (pattern, character, rate) => {
    const steps = (length) => matches(pattern, character.repeat(length)).steps;
    const reading = 10;
    expect(steps(1280) - steps(640)).toBeCloseTo(640 * compilePattern(pattern).size * rate + reading);
  });

  test("is made for the whole text, though the match may come first", () => {
    expect(matches("^a|b{1000}", "a".repeat(20_000)).value).toMatch(OVER);
  });

  test("is made again for the rest of the text after each match of findAll", () => {
    expect(findAll("(?s).*x|a", "a".repeat(1000)).value).toHaveLength(1000);
    expect(findAll("(?s).*x|a", "a".repeat(2000)).value).toMatch(OVER);
  });

  test("lets findAll give every word of 100 kB, line by line", () => {
    const words = run(String.raw`text.split('\n').map(line, line.findAll(r'\w+')).flatten()`, log);
    expect(words.value).toEqual(log.match(/\w+/g));
  });
});

describe("the charge for compiling", () => {
  // The second run of each is malformed at its end, so the library would have refused it, had it been asked first.
  test.each([
    ["a long text", "a".repeat(9000)],
    ["a repeat of a long text", `(?:${"a".repeat(200)}){1000}`],
    ["a repeat that stands apart from its group", String.raw`(?:${"a".repeat(200)})\Q\E{1000}`],
    ["repeats within repeats", `(?:(?:${"a".repeat(200)}){1,30}){30,}`],
    ["a repeat of many groups", `${"(".repeat(100)}a${")".repeat(100)}{1000}`],
    ["wide ranges in either case", `(?i)${"[B-\u{1e942}]".repeat(60)}`],
    ["many uses of a class", String.raw`\pL`.repeat(700)],
  ])("%s comes before the work", (_, pattern) => {
    expect(matches(pattern).value).toMatch(OVER);
    expect(matches(`${pattern}\\`).value).toMatch(OVER);
  });

  test("is a number, whatever the counts", () => {
    expect(costOfCompiling(`(?:a{${"9".repeat(400)}}){0}${"(a){1000}".repeat(200)}(a){0}`)).toBeLessThan(Infinity);
  });

  test("covers each instruction of the program", () => {
    const pieces = String.raw`a ab . ( (?: ) ) | * ? [(] \( \) \Q\E (?i) {0} {9} {30} {0,30} {30,}`.split(" ");
    const patterns = fc.sample(fc.array(fc.constantFrom(...pieces), { maxLength: 8 }), { seed: 1, numRuns: 10_000 });
    const sizeOf = (pattern) => {
      try {
        return compilePattern(pattern).size;
      } catch {
        return 0;
      }
    };
    const large = patterns.map((each) => `(?:${each.join("")}){30}`).filter((pattern) => sizeOf(pattern) > 1000);
    expect(large.length).toBeGreaterThan(100);
    expect(large.filter((pattern) => costOfCompiling(pattern) < 20 * sizeOf(pattern))).toEqual([]);
  });

  test("is made once for a pattern that stays the same, and not for a constant", () => {
    const pattern = "a{100}";
    const loop = (argument) => run(`[1, 2, 3].all(n, !text.matches(${argument}))`, "", pattern).steps;
    expect(loop("pattern") - loop(`'${pattern}'`)).toBeCloseTo(costOfCompiling(pattern));
  });
});
