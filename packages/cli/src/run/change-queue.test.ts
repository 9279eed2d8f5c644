import { expect, test } from "vitest";
import { createChangeQueue } from "./change-queue.ts";

test("a first list waits whole, later changes only up to a limit, and a notice counts the rest", async () => {
  const queue = createChangeQueue();
  for (let count = 0; count < 15_000; count++) queue.add({ type: "resource" });
  for (let count = 0; count < 30_000; count++) queue.add({ type: "resource", previous: "Ready" });
  const taken = [];
  for await (const change of queue.changes) {
    taken.push(change);
    if (change.type !== "notice") continue;
    queue.add({ type: "removed" });
    queue.end();
  }
  expect(taken.slice(40_000)).toEqual([
    { type: "notice", message: expect.stringMatching(/^5000 changes were dropped/) },
    { type: "removed" },
  ]);
});
