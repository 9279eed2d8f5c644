import { expect, test } from "vitest";
import { ReleaseHistory } from "./release-history.ts";

/** What stands for a release whose records are seen as each of these in turn. A `rollback` is one that is deployed. */
function chosenAfter(sights, purpose = {}) {
  const history = new ReleaseHistory({ command: "wait", ...purpose });
  const choices = sights.map((sight) => {
    const phases = sight.split(" ").map((phase, index) => [index + 1, phase]);
    const kept = phases.filter(([, phase]) => phase !== "-");
    const records = new Map(kept.map(([number, phase]) => [number, { phase: phase.replace("rollback", "deployed") }]));
    for (const _ of ["the latest", "the one that this leads to"]) {
      const { number } = history.choose(records) ?? {};
      const phase = new Map(kept).get(number);
      const description = phase === "rollback" ? "Rollback to 1" : "";
      history.note({ number, status: { phase, description, chartVersion: phase === "failed" ? "2.0.0" : "1.0.0" } });
    }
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
  expect([chosenAfter(ROLLED_BACK, { command: "watch" }), chosenAfter(ROLLED_BACK, { for: ["delete"] })]).toEqual([
    "3",
    "3",
  ]);
});

test.each([
  ["fails verify", { command: "verify" }, "2 undone"],
  ["passes it where its own command made it", { command: "verify", deploy: { wasRunningAt: () => true } }, "3"],
  ["fails it where that did not", { command: "verify", deploy: { wasRunningAt: () => false } }, "2 undone"],
  ["passes where --revision names it", { command: "verify", revision: "3" }, "3"],
  ["passes where --revision names its chart", { command: "verify", revision: "1.0.0" }, "3"],
  ["fails where --revision names the failure", { revision: "2" }, "2 undone"],
  ["fails where --revision names the failure's chart", { revision: "2.0.0" }, "2 undone"],
])("a rollback from a failure %s", (_, purpose, chosen) => {
  expect(chosenAfter(["superseded failed rollback"], purpose)).toBe(chosen);
});

test("a rollback from what was deployed is no failure, nor is one at another revision", () => {
  expect(chosenAfter(["superseded superseded rollback"], { command: "verify" })).toBe("3");
  expect(chosenAfter(["deployed pending-upgrade", "superseded failed deployed"], { revision: "3" })).toBe("3");
});
