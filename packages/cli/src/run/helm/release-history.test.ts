import { expect, test } from "vitest";
import { ReleaseHistory } from "./release-history.ts";

/** What stands for a release whose records are seen as each of these in turn. A `rollback` is one that is deployed. */
function chosenAfter(sights, options = {}, isWatch = false) {
  const history = new ReleaseHistory(options, isWatch);
  const choices = sights.map((sight) => {
    const phases = sight.split(" ").map((phase, index) => [index + 1, phase]);
    const kept = phases.filter(([, phase]) => phase !== "-");
    const records = new Map(kept.map(([number, phase]) => [number, { phase: phase.replace("rollback", "deployed") }]));
    const { number } = history.choose(records) ?? {};
    const phase = new Map(kept).get(number);
    history.note({ number, status: { phase, description: phase === "rollback" ? "Rollback to 1" : "" } });
    return history.choose(records);
  });
  const last = choices.at(-1);
  return last && `${last.number}${last.undone ? " undone" : ""}`;
}

const ROLLED_BACK = ["deployed pending-upgrade", "superseded failed rollback"];

test.each([
  ["an upgrade that comes up", ["deployed pending-upgrade", "superseded deployed"], "2"],
  ["one that fails and is rolled back unseen", ROLLED_BACK, "2 undone"],
  ["one that also begins unseen", ["deployed", "superseded failed rollback"], "2 undone"],
  ["one whose Helm was killed", ["deployed pending-upgrade", "superseded pending-upgrade rollback"], "2 undone"],
  ["one that has left the history", ["deployed pending-upgrade", "- - rollback"], "2 undone"],
  ["two that come up unseen", ["deployed pending-upgrade", "superseded superseded deployed"], "3"],
  ["a rollback from before the wait", ["superseded failed rollback"], "3"],
  ["a failure from before the wait, and its mending", ["deployed failed", "superseded failed deployed"], "3"],
  ["an install that fails and is uninstalled", ["pending-install", "failed", "-"], "1 undone"],
  [
    "an uninstall, and an install that fails and is retried",
    ["superseded deployed", "-", "failed deployed"],
    "1 undone",
  ],
])("%s", (_, sights, chosen) => {
  expect(chosenAfter(sights)).toBe(chosen);
});

test("without fail-fast a retry may mend a failure, but a rollback does not", () => {
  const retried = ["deployed pending-upgrade", "superseded failed deployed"];
  expect([retried, ROLLED_BACK].map((sights) => chosenAfter(sights, { failFast: false }))).toEqual(["3", "2 undone"]);
});

test("a watch, and a wait for deletion, follow the latest", () => {
  expect([chosenAfter(ROLLED_BACK, {}, true), chosenAfter(ROLLED_BACK, { for: ["delete"] })]).toEqual(["3", "3"]);
});
