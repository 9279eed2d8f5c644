import { expect, it } from "vitest";
import { fakeCluster } from "../../support/fake-cluster.ts";
import { jobNamed } from "../../support/objects.ts";
import { timeOf } from "../../support/workloads.ts";

const MINUTE = 60_000;
const SHORT_LIVED = jobNamed(undefined, "migrate", { ttlSecondsAfterFinished: 0 });

/** A wait that starts after ten minutes, on a Job of which only Events of `[minute, uid, reason]` are left. */
function waitOn(events, { manifest = SHORT_LIVED, appliedAt } = {}) {
  const cluster = fakeCluster({ now: 10 * MINUTE });
  for (const [minute, uid, reason] of events) {
    cluster.at(minute * MINUTE, () =>
      cluster.put({
        ...{ apiVersion: "v1", kind: "Event", reason, message: `${reason}.`, lastTimestamp: timeOf(minute * MINUTE) },
        metadata: { namespace: "default", name: `${uid}-${reason}` },
        involvedObject: { kind: "Job", name: "migrate", uid },
      }),
    );
  }
  const targets = [{ type: "Job", names: ["migrate"], declared: [manifest], appliedAt }];
  const [outcome] = cluster
    .until(10 * MINUTE)
    .start({ targets, timeout: 2 * MINUTE })
    .end();
  return [outcome, cluster.report().resources[0].message];
}

it.each([
  ["passes if it completed", [[1, "a", "Completed"]], {}, "passed", /completed at .* has been collected/],
  ["passes once its Event arrives", [[11, "a", "Completed"]], {}, "passed", /completed/],
  [
    "fails if it failed",
    [
      [1, "a", "Completed"],
      [2, "b", "BackoffLimitExceeded"],
    ],
    {},
    "failed",
    /BackoffLimit/,
  ],
  [
    "is not vouched for by a namesake",
    [
      [1, "a", "Completed"],
      [2, "b", "SuccessfulCreate"],
    ],
    {},
    "timed-out",
    /no Event/,
  ],
  [
    "is not vouched for by an earlier deploy",
    [[1, "a", "Completed"]],
    { appliedAt: timeOf(2 * MINUTE) },
    "timed-out",
    /no Event/,
  ],
  [
    "is missed if it has no TTL",
    [[1, "a", "Completed"]],
    { manifest: jobNamed(undefined, "migrate") },
    "timed-out",
    /does not exist in/,
  ],
])("a Job that is gone %s", (_, events, options, outcome, message) => {
  expect(waitOn(events, options)).toEqual([outcome, expect.stringMatching(message)]);
});
