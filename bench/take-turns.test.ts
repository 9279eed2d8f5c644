import { expect, test } from "vitest";
import { againstOf, cellsOf } from "./table.ts";
import { takeTurns } from "./take-turns.ts";

const BUILDS = { current: { root: "new" }, older: { root: "old" } };

/** Measures a row whose builds take these times, the last for ever. */
async function race(times) {
  const order = [];
  async function measure({ root }) {
    order.push(root);
    if (!times[root]) throw new Error("exit 2, unknown command");
    return { time: times[root].length > 1 ? times[root].shift() : times[root][0] };
  }
  const result = await takeTurns({ work: "work", runs: 1, measure }, BUILDS);
  return [againstOf(result), order.join(" ")];
}

test("the builds take turns at going first", async () => {
  expect(await race({ new: [100], old: [100] })).toEqual(["100 ms (+0%, noise 5%)", "new old old new new old"]);
});

test("a row is marked if it is still slower after as many turns again", async () => {
  expect((await race({ new: [150], old: [100] }))[0]).toBe("**slower** than 100 ms (+50%, noise 5%)");
  expect((await race({ new: [150, 150, 150, 100], old: [100] }))[0]).not.toContain("slower");
});

test("an older build that cannot run a row is said to be so, and a current one fails it", async () => {
  expect(await race({ new: [100] })).toEqual(["it cannot run this: exit 2, unknown command", "new old"]);
  await expect(race({ old: [100] })).rejects.toThrow("exit 2");
});

test("a missed target, and growth above 11 times, are marked", async () => {
  const row = {
    work: "work",
    runs: 1,
    measure: async () => ({ time: 120, memory: 110 }),
    tenth: async () => ({ time: 10, memory: 10 }),
    baseline: { name: "kubectl", measure: async () => ({ time: 100 }) },
    mostTimes: { time: 1.1 },
  };
  expect(cellsOf(row, await takeTurns(row, { current: BUILDS.current }))).toEqual([
    "work",
    "1",
    "120 ms (1.20 times), 110 MiB",
    "kubectl: 100 ms",
    "1.1 times the time",
    "**no**",
    "**12.0 times the time, above 11**, 11.0 times the memory",
  ]);
});
