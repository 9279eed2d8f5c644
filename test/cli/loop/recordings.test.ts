import { identityOf } from "@kready/basics";
import { describe, expect, it } from "vitest";
import { fakeCluster } from "../../support/fake-cluster.ts";
import { DEPLOY_KINDS } from "../../support/kinds.ts";
import { STARVED } from "../../support/node/crashing-deploys.ts";
import { DEPLOYS } from "../../support/node/deploys.ts";
import { loadRecording } from "../../support/node/recording.ts";

const VERIFY = { verify: true, timeout: 600_000 };
const BROKEN = DEPLOYS.filter(({ fault }) => fault);

/**
 * Replays what the real kubelet wrote, to a wait that starts `after` milliseconds into it. It stops `beyond` milliseconds
 * past the recording's end.
 */
function replay({ name, namespace = name, objects }, { after = 100, beyond = 0, ...options } = {}) {
  const { began, lasted, writes } = loadRecording(name);
  const cluster = fakeCluster({ now: began + writes[0].at, kinds: DEPLOY_KINDS });
  for (const { at, object, deleted } of writes)
    cluster.at(began + at, () => (deleted ? cluster.remove : cluster.put)(object));
  const targets = objects.map((object) => {
    const { kind, name: own } = identityOf(object);
    return { type: kind, namespace, names: [own], declared: [object] };
  });
  // Helm takes a moment to apply, and no pipeline waits before it has.
  const applied = writes.find(({ at }) => at >= 0)?.at ?? 0;
  cluster.until(began + applied + after).start({ targets, timeout: 3_600_000, ...options });
  const { outcome, now } = cluster.until(Math.max(cluster.now, began + lasted) + beyond);
  return { outcome, took: now - began, report: () => JSON.stringify(cluster.report()).replaceAll('\\"', '"') };
}

const STARTS = [100, 5000, 15_000, 25_000];

describe.each(BROKEN)("broken: $what", (deploy) => {
  it("never passes, whenever the wait starts", () => {
    for (const after of deploy.idle ? STARTS.slice(0, 1) : STARTS) {
      expect(replay(deploy, { after, ...VERIFY }).outcome, `verify, from ${after}`).not.toBe("passed");
      if (!deploy.fault.passesWait) expect(replay(deploy, { after }).outcome, `from ${after}`).not.toBe("passed");
    }
  });

  it("is given up on, with its cause", () => {
    const { outcome, report } = replay(deploy, VERIFY);
    expect(outcome).toMatch(deploy.fault.lasts ? /failed|timed-out/ : /failed/);
    expect(report()).toMatch(deploy.fault.cause);
  });
});

it("verify goes red at a median of two minutes or less", () => {
  const times = BROKEN.map((deploy) => replay(deploy, VERIFY).took).sort((a, b) => a - b);
  expect(times[Math.floor(times.length / 2)]).toBeLessThanOrEqual(120_000);
});

it.each(DEPLOYS.filter(({ fault }) => !fault))("healthy: $what passes, whenever the wait starts", (deploy) => {
  for (const options of [{}, VERIFY, ...(deploy.warns ? [] : [{ strict: true }])]) {
    for (const after of STARTS) {
      const { outcome } = replay(deploy, { after, beyond: 61_000, ...options });
      expect(outcome, JSON.stringify({ after, ...options })).toBe("passed");
    }
  }
});

it("without settling, a container that crashes does pass, as it does for kubectl", () => {
  const deploy = DEPLOYS.find(({ name }) => name === "late-crash");
  expect(replay(deploy, { settle: 0 }).outcome).toBe("passed");
});

it.each(STARVED)("$what does not pass, though its crash is reported after the settling time", (deploy) => {
  const { writes } = loadRecording(deploy.name);
  const timeOf = (pattern) => writes.find(({ object }) => pattern.test(JSON.stringify(object))).at;
  expect(timeOf(/"exitCode":[1-9]/) - timeOf(/"ready":true/)).toBeGreaterThan(10_000);
  for (const after of [100, 1000]) expect(replay(deploy, { after }).outcome, `from ${after}`).not.toBe("passed");
});

it("the scheduler's words on preemption are left out where there is nothing to evict", () => {
  expect(JSON.stringify(loadRecording("too-large"))).toContain("preemption:");
  const deploy = DEPLOYS.find(({ name }) => name === "too-large");
  expect(replay(deploy, VERIFY).report()).not.toContain("preemption");
});

// These two were recorded while twenty other deploys stood on the node.
it.each([
  ["late-crash", "starved-restart", "restarts after the kubelet has removed its last run"],
  ["no-memory", "starved-memory", "took 36 s to start"],
])("%s does not pass on an overloaded node (%s), where it %s", (like, name) => {
  const deploy = { ...DEPLOYS.find((each) => each.name === like), name, namespace: like };
  for (const options of [{}, VERIFY]) expect(replay(deploy, { beyond: 60_000, ...options }).outcome).not.toBe("passed");
});
