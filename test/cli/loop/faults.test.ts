import fc from "fast-check";
import { expect, test } from "vitest";
import { fakeCluster } from "../../support/fake-cluster.ts";
import { planOf } from "../../support/simulate.ts";
import { CRASHED, CREATING, deploymentOf, ROLLED_BACK, running } from "../../support/workloads.ts";

const [START, TIMEOUT] = [3_600_000, 200_000];
/** Faults and changes begin within this time, which leaves the rest for the wait to see how things ended. */
const BUSY = 25_000;
/** A container that recovers is down for less time than `--degraded-for` gives it, settling included. */
const [DOWN, DEGRADED_FOR] = [3000, 20_000];

const time = fc.integer({ min: 0, max: BUSY });
const kind = fc.constantFrom("Deployment", "ReplicaSet", "Pod");
const faults = fc.array(
  fc.oneof(
    fc.record({ type: fc.constant("restart"), time, down: fc.integer({ min: 1, max: 40_000 }) }),
    fc.record({ type: fc.constant("refusal"), time, down: fc.integer({ min: 1, max: 30_000 }) }),
    fc.record({ type: fc.constant("silence"), time, kind, down: fc.integer({ min: 1, max: 60_000 }) }),
    fc.record({ type: fc.constant("compaction"), time, kind }),
    fc.record({ type: fc.constant("version"), time, kind }),
  ),
  { maxLength: 4 },
);
const scenarios = fc.record({
  /** How the Deployment ends up. Until then it is starting, or is ready for too short a time to count. */
  ending: fc.constantFrom("ready", "ready", "starting", "crashing", "timed-out", "deleted", "recovers", "regresses"),
  endsAt: time,
  probed: fc.boolean(),
  rolledBack: fc.boolean(),
  awaitsDeletion: fc.constantFrom(false, false, false, true),
  stableFor: fc.constantFrom(0, 0, 2000),
  /** From when a gate's probe answers well, if there is one. */
  answersAt: fc.option(time, { nil: undefined, freq: 2 }),
  staysDown: fc.constantFrom(false, false, false, false, true),
  latencies: fc.array(fc.oneof(fc.nat(150), fc.nat(150), fc.nat(6000)), { minLength: 7, maxLength: 7 }),
  faults,
});

const TIMED_OUT = {
  conditions: [{ ...ROLLED_BACK.conditions[0], message: 'ReplicaSet "web-a" has timed out progressing.' }],
};
const GATE = planOf(`{apiVersion: kready/v1, kind: HealthGate, metadata: {name: g},
  spec: {checks: [{name: port, tcp: {address: "localhost:1"}}]}}`).plan;

function scheduleFaults(cluster, { faults, staysDown }, refuseTarget) {
  // Restarts do not overlap: each begins once the one before is over.
  let upAt = START;
  for (const [index, fault] of faults.toSorted((a, b) => a.time - b.time).entries()) {
    const at = START + fault.time;
    if (fault.type === "compaction") cluster.at(at, () => cluster.expire(fault.kind));
    if (fault.type === "silence") cluster.at(at, () => cluster.silence(fault.kind, fault.down));
    if (fault.type === "version") cluster.at(at, () => cluster.serve(fault.kind, `v${index + 2}`));
    if (fault.type === "refusal") refuseTarget(at, at + fault.down);
    if (fault.type !== "restart" || at <= upAt) continue;
    upAt = at + fault.down;
    cluster.at(at, () => cluster.refuse("unreachable"));
    cluster.at(upAt, () => cluster.refuse(undefined));
  }
  if (staysDown) cluster.at(Math.max(upAt, START + BUSY) + 1, () => cluster.refuse("unreachable"));
}

function scheduleLife(cluster, { ending, endsAt, probed, rolledBack }) {
  const put = (container, status = rolledBack && !container.ready ? ROLLED_BACK : {}) =>
    deploymentOf(container, { probed, status }).forEach(cluster.put);
  const at = START + endsAt;
  put(ending === "regresses" ? running(0) : CREATING);
  if (ending === "ready") cluster.at(at, () => put(running(at)));
  if (ending === "regresses") cluster.at(at, () => put(CRASHED, {}));
  if (ending === "timed-out") cluster.at(at, () => put(CREATING, TIMED_OUT));
  if (ending === "deleted") cluster.at(at, () => deploymentOf(CREATING).toReversed().forEach(cluster.remove));
  if (ending === "recovers") cluster.at(at, () => put(CRASHED, {}));
  if (ending === "recovers") cluster.at(at + DOWN, () => put(running(at + DOWN)));
  if (ending !== "crashing") return;
  if (!probed) cluster.at(at, () => put(running(at)));
  cluster.at(at + 5000, () => put(CRASHED, {}));
}

function play(scenario) {
  const { ending, endsAt, latencies, awaitsDeletion, stableFor } = scenario;
  // What regresses does so before the probe first answers well, so that the two never hold together.
  const answersAt = ending === "regresses" ? endsAt + 1 + (scenario.answersAt ?? 0) : scenario.answersAt;
  const refusals = [];
  let turn = 0;
  const cluster = fakeCluster({
    now: START,
    latency: () => latencies[turn++ % latencies.length],
    probe: (now) => now >= START + answersAt,
    forbids: ({ resource }) =>
      resource.kind === "Deployment" && refusals.some(([from, to]) => from <= cluster.now && cluster.now < to),
  });
  scheduleLife(cluster, scenario);
  scheduleFaults(cluster, scenario, (from, to) => {
    refusals.push([from, to]);
    cluster.at(from, () => cluster.expire("Deployment"));
  });
  const [outcome, now] = cluster
    .start({
      targets: [{ type: "Deployment", names: ["web"] }],
      gate: answersAt === undefined ? undefined : GATE,
      for: awaitsDeletion ? ["delete"] : [],
      degradedFor: ending === "recovers" ? DEGRADED_FOR : undefined,
      timeout: TIMEOUT,
      stableFor,
    })
    .end();
  return { outcome, after: now - START, answersAt, confirmations: cluster.confirmations };
}

test("under faults there is no wrong pass, wrong failure or overrun, and once they stop the right end comes", () => {
  const counts = { confirmed: 0 };
  fc.assert(
    fc.property(scenarios, (scenario) => {
      const { ending, endsAt, probed, awaitsDeletion, stableFor, staysDown } = scenario;
      const { outcome, after, answersAt = 0, confirmations } = play(scenario);
      const passes = awaitsDeletion ? ending === "deleted" : ending === "ready" || ending === "recovers";
      const fails = ending === "timed-out" && !awaitsDeletion;
      const right = passes ? "passed" : fails ? "failed" : "timed-out";
      counts[outcome] = (counts[outcome] ?? 0) + 1;
      counts.confirmed += Math.sign(confirmations);
      expect(after).toBeLessThanOrEqual(TIMEOUT);
      expect(staysDown ? [right, "unreachable"] : [right]).toContain(outcome);
      // A timestamp is cut to the second.
      const settle = probed || awaitsDeletion ? 0 : 9000;
      if (outcome === "passed") expect(after).toBeGreaterThanOrEqual(endsAt + Math.max(settle, stableFor));
      if (outcome === "passed") expect(after).toBeGreaterThanOrEqual(answersAt);
      if (outcome === "failed") expect(after).toBeGreaterThanOrEqual(endsAt);
      if (outcome === "passed" && !staysDown) expect(after).toBeLessThan(TIMEOUT);
    }),
    { seed: 15, numRuns: 10_000 },
  );
  for (const count of ["passed", "failed", "timed-out", "unreachable", "confirmed"])
    expect(counts[count], count).toBeGreaterThan(500);
}, 600_000);
