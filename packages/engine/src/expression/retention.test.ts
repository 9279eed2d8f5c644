// What a compiled expression keeps from one judgement to the next.
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { RE2JS } from "re2js";
import { expect, test, vi } from "vitest";
import { Judgement } from "../policy/judgement.ts";
import { Budget, compileExpression } from "./compile.ts";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

const compile = (source) =>
  compileExpression(source, { variable: () => (scope) => scope.object.text, function: () => undefined });
const judging = (object) => new Judgement(object, {}, expect.unreachable);

function heapBytes() {
  collectGarbage();
  return process.memoryUsage().heapUsed;
}

test("a word that was matched does not keep the text that it was cut from", () => {
  const program = compile("text.split(' ', 2)[0].matches('^word')");
  const judge = (index) => program(judging({ text: `word-of-some-length-${index} `.padEnd(500_000, "x") }));
  judge(-1);
  const before = heapBytes();
  for (let index = 0; index < 40; index++) expect(judge(index)).toBe(true);
  expect(heapBytes() - before).toBeLessThan(5_000_000);
  expect(judge(0)).toBe(true);
});

test.each([
  ["ConfigMap", 1],
  ["Secret", 3],
])("a word of a %s that is matched three times is searched %d times", (kind, searches) => {
  const program = compile("text.matches('^word')");
  const matcher = vi.spyOn(RE2JS.prototype, "matcher");
  for (let turn = 0; turn < 3; turn++) expect(program(judging({ apiVersion: "v1", kind, text: "word" }))).toBe(true);
  expect(matcher).toHaveBeenCalledTimes(searches);
  matcher.mockRestore();
});

test.each([
  [10, true],
  [10_000, false],
])("a constant list of %d items costs the same each time, and is kept: %s", (size, isKept) => {
  const program = compile(`lists.range(${size})`);
  const budgets = [new Budget(), new Budget()];
  const [first, second] = budgets.map((budget) => program(budget));
  expect([first.size, second.size, first === second]).toEqual([size, size, isKept]);
  expect(budgets[1].spent).toBe(budgets[0].spent);
});
