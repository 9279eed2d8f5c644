import { expect, test } from "vitest";
import { Budget } from "./compile.ts";
import { findJsonPath } from "./find-json-path.ts";
import { parseJsonPath } from "./parse-json-path.ts";

const find = (path, json, reader = new Budget()) => findJsonPath(parseJsonPath(path), json, reader);
const listOf = (length, make) => Array.from({ length }, (_, index) => make(index));
const nested = (depth, inner) => listOf(depth, () => 0).reduce((json) => ({ a: json }), inner);

function stepsFor(path, json) {
  let steps = 0;
  find(path, json, { spend: (more) => (steps += more) });
  return steps;
}

const JSON_VALUE = {
  a: { n: 1, a: { n: 2 } },
  n: 3,
  list: [{ n: 4 }, { n: 5, on: true }, null, { n: "6" }],
  "*": 7,
  "x,y": 8,
};

test.each([
  ["..n", [3, 1, 2, 4, 5, "6"]],
  [".a..a.n", [2]],
  ["['n','*']", [3, 7]],
  ["['x,y']", [8]],
  [".list[-1,0].n", [4, "6"]],
  [".list[1::2].n", [5, "6"]],
  [".list[?(@.n > 4 || @.n == '6')].n", [5, "6"]],
  [".list[?(@.on && @.n != 4)].n", [5]],
  [".list.length", []],
  [".constructor", []],
])("%s finds %j", (path, found) => {
  expect(find(path, JSON_VALUE)).toEqual(found);
});

test.each([".c[0].status", "..status", ".c[*].*", ".c[?(@.status == 'True')]"])(
  "%s tells whose status it read",
  (path) => {
    const [condition, holders] = [{ status: "True" }, []];
    find(path, { c: [condition] }, { spend() {}, onStatusRead: (holder) => holders.push(holder) });
    expect(holders).toEqual([condition]);
  },
);

test("a name costs the same in a map of any size", () => {
  expect(stepsFor(".k1", Object.fromEntries(listOf(1000, (index) => [`k${index}`, 0])))).toBe(stepsFor(".k1", {}));
});

test("every value of 100 kB is found for a quarter of the limit", () => {
  const rows = listOf(1500, (index) => ({ name: `row-${index}`, state: { phase: "Running", ready: true } }));
  expect(stepsFor("..*", { status: { rows } })).toBeLessThan(250_000);
});

const zeros = listOf(10_000, () => 0);

test.each([
  ["descents in a row", "..*".repeat(10), nested(50, 0)],
  ["filters within filters", `${"..[?(@".repeat(10)}${")]".repeat(10)}`, nested(50, 0)],
  ["many values deep down", "..*", nested(100, zeros)],
  ["many values under a long name", "..*", { ["k".repeat(10_000)]: zeros }],
  ["many comparisons of each value", `[?(${listOf(150, () => "@==1").join("||")})]`, zeros],
])("%s stop at the budget", (_, path, json) => {
  expect(() => find(path, json)).toThrow("cost more than the limit");
});

test("a long path is charged for its parsing, even if it finds nothing", () => {
  expect(stepsFor(".a".repeat(400), {})).toBeGreaterThan(1000);
  expect(stepsFor(`[${" ".repeat(800)}0]`, {})).toBeGreaterThan(200);
});
