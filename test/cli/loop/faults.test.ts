import fc from "fast-check";
import { expect, test } from "vitest";
import { fakeCluster } from "../../support/fake-cluster.ts";
import { CRASHED, CREATING, deploymentOf, ROLLED_BACK, running } from "../../support/workloads.ts";

const [START, TIMEOUT] = [3_600_000, 90_000];
/** Faults and changes come within this time, which leaves the rest for the wait to see how things ended. */
const BUSY = 25_000;
const MOST_LATENCY = 150;

const time = fc.integer({ min: 0, max: BUSY });
const kind = fc.constantFrom("Deployment", "ReplicaSet", "Pod");
const faults = fc.array(
  fc.oneof(
    fc.record({ type: fc.constant("restart"), time, down: fc.integer({ min: 1, max: 9000 }), refusing: fc.nat(3000) }),
    fc.record({ type: fc.constant("compaction"), time, kind }),
    fc.record({ type: fc.constant("version"), time, kind }),
  ),
  { maxLength: 4 },
);
const scenarios = fc.record({
  /** How the Deployment ends up. Until then it is starting, or is ready for too short a time to count. */
  ending: fc.constantFrom("ready", "ready", "starting", "crashing", "timed-out", "deleted"),
  endsAt: time,
  probed: fc.boolean(),
  rolledBack: fc.boolean(),
  awaitsDeletion: fc.constantFrom(false, false, false, true),
  stableFor: fc.constantFrom(0, 0, 2000),
  staysDown: fc.constantFrom(false, false, false, false, true),
  latencies: fc.array(fc.nat(MOST_LATENCY), { minLength: 7, maxLength: 7 }),
  faults,
});

const TIMED_OUT = {
  conditions: [{ ...ROLLED_BACK.conditions[0], message: 'ReplicaSet "web-a" has timed out progressing.' }],
};

function scheduleFaults(cluster, { faults, staysDown }) {
  // Restarts do not overlap: each begins once the one before is over.
  let upAt = START;
  for (const [index, fault] of faults.toSorted((a, b) => a.time - b.time).entries()) {
    const at = START + fault.time;
    if (fault.type === "compaction") cluster.at(at, () => cluster.expire(fault.kind));
    if (fault.type === "version") cluster.at(at, () => cluster.serve(fault.kind, `v${index + 2}`));
    if (fault.type !== "restart" || at <= upAt) continue;
    // A client that was not connected sees no outage unless it tries during one.
    const down = fault.down + 4 * MOST_LATENCY + 200;
    upAt = at + down + fault.refusing;
    cluster.at(at, () => cluster.refuse("unreachable"));
    cluster.at(at + down, () => cluster.refuse("forbidden"));
    cluster.at(upAt, () => cluster.refuse(undefined));
  }
  if (staysDown) cluster.at(Math.max(upAt, START + BUSY) + 1, () => cluster.refuse("unreachable"));
}

function scheduleLife(cluster, { ending, endsAt, probed, rolledBack }) {
  const put = (container, status = rolledBack && !container.ready ? ROLLED_BACK : {}) =>
    deploymentOf(container, { probed, status }).forEach(cluster.put);
  const at = START + endsAt;
  put(CREATING);
  if (ending === "ready") cluster.at(at, () => put(running(at)));
  if (ending === "timed-out") cluster.at(at, () => put(CREATING, TIMED_OUT));
  if (ending === "deleted") cluster.at(at, () => deploymentOf(CREATING).toReversed().forEach(cluster.remove));
  if (ending !== "crashing") return;
  if (!probed) cluster.at(at, () => put(running(at)));
  cluster.at(at + 5000, () => put(CRASHED, {}));
}

function play(scenario) {
  const { latencies, awaitsDeletion, stableFor } = scenario;
  let turn = 0;
  const cluster = fakeCluster({ now: START, latency: () => latencies[turn++ % latencies.length] });
  scheduleLife(cluster, scenario);
  scheduleFaults(cluster, scenario);
  const targets = [{ type: "Deployment", names: ["web"] }];
  const [outcome, now] = cluster
    .start({ targets, timeout: TIMEOUT, stableFor, for: awaitsDeletion ? ["delete"] : [] })
    .end();
  return { outcome, after: now - START };
}

test("under faults there is no wrong pass, wrong failure or overrun, and once they stop the right end comes", () => {
  const counts = {};
  fc.assert(
    fc.property(scenarios, (scenario) => {
      const { ending, endsAt, probed, awaitsDeletion, stableFor, staysDown } = scenario;
      const { outcome, after } = play(scenario);
      const passes = ending === (awaitsDeletion ? "deleted" : "ready");
      const fails = ending === "timed-out" && !awaitsDeletion;
      const right = passes ? "passed" : fails ? "failed" : "timed-out";
      counts[outcome] = (counts[outcome] ?? 0) + 1;
      expect(after).toBeLessThanOrEqual(TIMEOUT);
      expect(staysDown ? [right, "unreachable"] : [right]).toContain(outcome);
      // A timestamp is cut to the second.
      const settle = probed || awaitsDeletion ? 0 : 9000;
      if (outcome === "passed") expect(after).toBeGreaterThanOrEqual(endsAt + Math.max(settle, stableFor));
      if (outcome === "failed") expect(after).toBeGreaterThanOrEqual(endsAt);
      if (outcome === "passed" && !staysDown) expect(after).toBeLessThan(TIMEOUT);
    }),
    { seed: 15, numRuns: 10_000 },
  );
  for (const outcome of ["passed", "failed", "timed-out", "unreachable"])
    expect(counts[outcome], outcome).toBeGreaterThan(500);
}, 600_000);
