import { identityOf } from "@kready/basics";
import { describe, expect, it } from "vitest";
import { fakeCluster } from "../../support/fake-cluster.ts";
import { DEPLOYS, STARVED } from "../../support/node/deploys.ts";
import { loadRecording } from "../../support/node/recording.ts";

/** Replays what the real kubelet wrote, to a wait that starts `after` milliseconds into it, and stops where it ends. */
function replay({ name, objects }, after, options) {
  const { began, lasted, writes } = loadRecording(name);
  const cluster = fakeCluster({ now: began + writes[0].at });
  for (const { at, object, deleted } of writes)
    cluster.at(began + at, () => (deleted ? cluster.remove : cluster.put)(object));
  const targets = objects.map((object) => {
    const { kind, name: own } = identityOf(object);
    return { type: kind, namespace: name, names: [own], declared: [object] };
  });
  // Helm takes a moment to apply, and no pipeline waits before it has.
  const applied = writes.find(({ at }) => at >= 0)?.at ?? 0;
  cluster.until(began + applied + after).start({ targets, timeout: 3_600_000, ...options });
  const said = () =>
    cluster.changes.flatMap(({ resource }) => (resource ? [resource, ...(resource.warnings ?? [])] : []));
  return {
    outcome: cluster.until(Math.max(cluster.now, began + lasted)).outcome,
    said: said()
      .map(({ message }) => message)
      .join("\n"),
    cluster,
  };
}

const STARTS = [100, 1000, 3000, 5000, 8000, 11_000, 15_000];

describe.each(DEPLOYS.filter(({ fault }) => fault))("broken: $what", (deploy) => {
  it("never passes, whenever the wait starts", () => {
    for (const after of STARTS) {
      expect(replay(deploy, after, { strict: true }).outcome, `strict, from ${after}`).not.toBe("passed");
      if (!deploy.fault.warning) expect(replay(deploy, after).outcome, `from ${after}`).not.toBe("passed");
    }
  });

  it("has its cause among the changes", () => {
    expect(replay(deploy, 100, { strict: true }).said).toMatch(deploy.fault.progress);
  });
});

it.each(DEPLOYS.filter(({ fault }) => !fault))("healthy: $what passes, whenever the wait starts", (deploy) => {
  for (const after of STARTS) {
    for (const strict of deploy.warns ? [false] : [false, true]) {
      const { cluster } = replay(deploy, after, { strict, degradedFor: deploy.warns ? undefined : 60_000 });
      expect(cluster.until(cluster.now + 11_000).outcome, `from ${after}`).toBe("passed");
    }
  }
});

it("without settling, a container that crashes does pass, as it does for kubectl", () => {
  expect(
    replay(
      DEPLOYS.find(({ name }) => name === "late-crash"),
      100,
      { settle: 0 },
    ).outcome,
  ).toBe("passed");
});

it.each(STARVED)("$what does not pass, though its crash is reported after the settling time", (deploy) => {
  const { writes } = loadRecording(deploy.name);
  const timeOf = (pattern) => writes.find(({ object }) => pattern.test(JSON.stringify(object))).at;
  expect(timeOf(deploy.fault.evidence) - timeOf(/"ready":true/)).toBeGreaterThan(10_000);
  for (const after of [100, 1000]) expect(replay(deploy, after).outcome, `from ${after}`).not.toBe("passed");
});
