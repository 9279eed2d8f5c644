import { expect, test } from "vitest";
import { createEngine, createWait } from "../index.ts";

const unread = ["metrics.example.com/v1 did not answer"];

function waitForEverything(strict) {
  const { loop } = createWait({
    engine: createEngine({ layers: [] }),
    targets: [{ type: "*" }],
    timeout: 60_000,
    allowEmpty: true,
    strict,
  });
  const [demand] = loop.step([], 0).demands;
  return {
    demand,
    answer: (more, now) => loop.step([{ type: "resolved", id: demand.id, resources: [], ...more }], now),
  };
}

test("an API that is down does not hold up a wait for everything", () => {
  expect(waitForEverything(false).answer({ unread }, 1).outcome).toBe("passed");
});

test("a strict wait for everything follows discovery, and passes only once the API is back", () => {
  const { demand, answer } = waitForEverything(true);
  expect(demand.follow).toBe(true);
  expect(answer({ unread }, 1).outcome).toBeUndefined();
  expect(answer({}, 2).outcome).toBe("passed");
});
