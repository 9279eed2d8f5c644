import fc from "fast-check";
import { expect, test } from "vitest";
import { simulate, widget } from "../../support/simulate.ts";

const NAMES = ["a", "b", "c"];
const TIMEOUT = 20_000;
const name = fc.constantFrom(...NAMES);
const state = fc.constantFrom("Ready", "Ready", "Ready", "Starting", "Degraded");
const actions = fc.array(
  fc.oneof(
    { weight: 5, arbitrary: fc.record({ do: fc.constant("put"), name, state }) },
    { weight: 1, arbitrary: fc.record({ do: fc.constant("remove"), name }) },
    { weight: 3, arbitrary: fc.record({ do: fc.constant("list") }) },
    { weight: 1, arbitrary: fc.record({ do: fc.constantFrom("lose", "half-list") }) },
    { weight: 3, arbitrary: fc.record({ do: fc.constant("sleep"), time: fc.integer({ min: 1, max: 3000 }) }) },
  ),
  { minLength: 5, maxLength: 40, size: "max" },
);
const rules = fc.record({
  named: fc.boolean(),
  allowEmpty: fc.boolean(),
  min: fc.constantFrom(undefined, undefined, 1, 2),
  stableFor: fc.constantFrom(0, 0, 1500),
});

/** Plays actions against a wait, and keeps beside it the truth: when the cluster was seen to satisfy the rules. */
function play({ named, ...rules }, script) {
  const wait = simulate({
    ...rules,
    timeout: TIMEOUT,
    targets: [{ type: "Widget", names: named ? NAMES : undefined }],
  });
  const cluster = new Map();
  const objects = () => Array.from(cluster, ([name, is]) => widget(name, is));
  let [connected, heldSince] = [false, undefined];
  for (const action of script) {
    if (wait.outcome) break;
    if (action.do === "sleep") wait.until(wait.now + action.time);
    if (action.do === "put") cluster.set(action.name, action.state);
    if (action.do === "put" && connected) wait.put(widget(action.name, action.state));
    if (action.do === "remove" && cluster.has(action.name) && connected)
      wait.remove(widget(action.name, cluster.get(action.name)));
    if (action.do === "remove") cluster.delete(action.name);
    if (action.do === "list") wait.list(objects());
    if (action.do === "lose" || action.do === "half-list") wait.lose();
    if (action.do === "half-list")
      wait.toFeeds("Widget", { type: "listing" }, { type: "objects", objects: objects().slice(0, 1) });
    connected = action.do === "list" || (connected && !/lose|half/.test(action.do));
    const ready = [...cluster.values()].filter((is) => is === "Ready").length;
    const matched = named ? cluster.size === NAMES.length : cluster.size > 0 || rules.allowEmpty;
    heldSince = connected && matched && ready >= (rules.min ?? cluster.size) ? (heldSince ?? wait.now) : undefined;
    if (heldSince !== undefined && rules.stableFor === 0) expect(wait.outcome).toBe("passed");
  }
  wait.end();
  return { wait, connected, heldSince };
}

test("a wait passes only on what was seen to hold for long enough, and always ends by its deadline", () => {
  const outcomes = new Set();
  fc.assert(
    fc.property(rules, actions, (rules, script) => {
      const { wait, connected, heldSince } = play(rules, script);
      outcomes.add(wait.outcome);
      expect(wait.now).toBeLessThanOrEqual(TIMEOUT);
      expect(wait.report().ready).toBe(wait.outcome === "passed");
      if (wait.outcome === "passed") {
        expect(wait.now - heldSince).toBeGreaterThanOrEqual(rules.stableFor);
        return;
      }
      expect([wait.outcome, wait.now]).toEqual([connected ? "timed-out" : "unreachable", TIMEOUT]);
      if (script.every((action) => action.do !== "sleep")) expect(heldSince).toBeUndefined();
    }),
    { seed: 3, numRuns: 2000 },
  );
  expect([...outcomes].sort()).toEqual(["passed", "timed-out", "unreachable"]);
});

test("the same events at the same times give the same report and changes", () => {
  fc.assert(
    fc.property(rules, actions, (rules, script) => {
      const [first, second] = [play(rules, script).wait, play(rules, script).wait];
      expect([first.report(), first.changes]).toEqual([second.report(), second.changes]);
    }),
    { seed: 3, numRuns: 100 },
  );
});
