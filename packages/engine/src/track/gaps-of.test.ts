import { expect, test } from "vitest";
import { createEngine, createWait } from "../index.ts";

const unread = [{ group: "example.com", message: "example.com/v1 did not answer" }];

function waitForEverything() {
  const { loop } = createWait({
    engine: createEngine({ layers: [] }),
    targets: [{ type: "*" }],
    timeout: 60_000,
    allowEmpty: true,
  });
  let [{ id }] = loop.step([], 0).demands;
  return (more, now) => {
    const step = loop.step([{ type: "resolved", id, resources: [], ...more }], now);
    id = step.demands[0]?.id ?? id;
    return step;
  };
}

test("an API that is down and holds nothing does not hold up a wait for everything", () => {
  expect(waitForEverything()({ unread: [{ ...unread[0], holdsNothing: true }] }, 1).outcome).toBe("passed");
});

test("any other makes it follow discovery, and pass only once the API is back", () => {
  const answer = waitForEverything();
  expect(answer({ unread }, 1)).toMatchObject({ demands: [{ follow: true }], wakeAt: 60_000 });
  expect(answer({}, 2).outcome).toBe("passed");
});
