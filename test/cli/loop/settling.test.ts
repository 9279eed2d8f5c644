import { createEngine, parsePolicies } from "@kready/engine";
import { describe, expect, it } from "vitest";
import { policyOf } from "../../support/authoring-fixtures.ts";
import { fakeCluster } from "../../support/fake-cluster.ts";
import { CRASHED, CREATING, deploymentOf, running } from "../../support/workloads.ts";

const HOUR = 3_600_000;
const targets = [{ type: "Deployment", names: ["web"] }];

/** A wait that starts after an hour, on a Deployment whose container goes through `[after, state]`. */
function waitOn(first, later = [], { probed, forbids, extra = [], ...options } = {}) {
  const cluster = fakeCluster({ now: HOUR, forbids });
  const put = (container) => deploymentOf(container, { probed }).forEach(cluster.put);
  put(first);
  extra.forEach(cluster.put);
  for (const [after, container] of later) cluster.at(HOUR + after, () => put(container));
  const [outcome, time] = cluster.start({ targets, ...options }).end();
  return { ended: [outcome, time - HOUR], report: cluster.report(), cluster };
}

describe("a Ready with no probe", () => {
  it.each([
    ["is held from when the wait saw it, whatever its timestamp", CREATING, [[2000, running(0)]], {}, 12_000],
    ["is held from its own timestamp where the wait did not see it", running(HOUR - 4000), [], {}, 6000],
    ["costs no time once it is old", running(0), [], {}, 0],
    ["is held no longer by a clock that is ahead", running(2 * HOUR), [], {}, 10_000],
    ["is held for --settle", running(HOUR), [], { settle: 3000 }, 3000],
    ["is not held under --settle 0", running(HOUR, [0, HOUR]), [], { settle: 0 }, 0],
    ["is not held by one look", running(HOUR), [], { once: true }, 0],
    ["is not held under --for", running(HOUR), [], { for: ["create"] }, 0],
    ["passes at a deadline that comes first", running(HOUR), [], { timeout: 4000 }, 4000],
    ["must outlast its last run", running(HOUR, [HOUR - 30_000, HOUR - 10_000]), [], {}, 28_000],
    ["need outlast no more than a minute", running(HOUR, [0, HOUR]), [], { timeout: HOUR }, 60_000],
    [
      "starts again after a restart that it never saw as unready",
      running(HOUR),
      [[4000, running(HOUR + 4000, [HOUR, HOUR + 3000])]],
      {},
      14_000,
    ],
  ])("%s", (_, first, later, options, passesAfter) => {
    expect(waitOn(first, later, options).ended).toEqual(["passed", passesAfter]);
  });

  it("does not pass if it crashes in that time", () => {
    const { ended, report } = waitOn(running(HOUR), [[5000, CRASHED]]);
    expect([ended[0], report.resources[0].message]).toEqual([
      "timed-out",
      expect.stringContaining("exited with code 1"),
    ]);
  });

  it("does not stop the clock of --degraded-for, whose ending gives the first fault", () => {
    const later = [
      [3000, running(HOUR + 3000, [HOUR - 1000, HOUR])],
      [4000, CREATING],
    ];
    const { ended, report } = waitOn(CRASHED, later, { degradedFor: 8000 });
    expect(ended).toEqual(["failed", 8000]);
    expect(report).toMatchObject({
      status: "Progressing",
      degraded: { name: "web", status: "Degraded", reason: "Error" },
    });
    expect(report.message).toMatch(
      /--degraded-for ended the wait, 8s after deployment.apps\/web became Degraded .*code 1/,
    );
  });

  it("shows as settling meanwhile", () => {
    const cluster = fakeCluster({ now: HOUR });
    deploymentOf(running(HOUR)).forEach(cluster.put);
    const report = cluster
      .start({ targets })
      .until(HOUR + 1000)
      .report();
    expect(report).toMatchObject({
      ready: false,
      message: "1 of 1 ready, 1 settling",
      resources: [{ settling: true }],
    });
  });
});

it("a Ready with a probe is not held", () => {
  expect(waitOn(CREATING, [[2000, running(HOUR + 2000)]], { probed: true }).ended).toEqual(["passed", 2000]);
});

it("who may read only Deployments can wait for one, and is told what was not checked", () => {
  const { ended, report } = waitOn(running(HOUR), [], { forbids: ({ resource }) => resource.kind !== "Deployment" });
  // The Pod has no probe and cannot be seen, so the status must last.
  expect(ended).toEqual(["passed", 10_000]);
  expect(report.resources[0].warnings).toEqual([{ reason: "NotChecked", message: expect.stringContaining("pods") }]);
});

describe("a warning", () => {
  const restarted = running(HOUR - 50_000, [0, 1000]);
  const service = {
    apiVersion: "v1",
    kind: "Service",
    metadata: { name: "cache", namespace: "default" },
    spec: { selector: { app: "cache" } },
  };
  const both = { extra: [service], targets: [...targets, { type: "Service", names: ["cache"] }] };

  it("is reported and counted, and changes nothing else", () => {
    const { ended, report } = waitOn(restarted);
    expect([ended, report.message]).toEqual([["passed", 0], "1 of 1 ready, 1 warning"]);
    expect(report.resources[0]).toMatchObject({ status: "Ready", warnings: [{ reason: "RecentRestart" }] });
  });

  it("blocks under --strict until it has gone, and counts for --degraded-for", () => {
    expect(waitOn(restarted, [], { strict: true }).ended).toEqual(["passed", 10_000]);
    expect(waitOn(restarted, [], { strict: true, degradedFor: 2000 }).ended).toEqual(["failed", 2000]);
    expect(waitOn(restarted, [], { strict: true, ignoreWarnings: ["RecentRestart"] }).ended).toEqual(["passed", 0]);
  });

  it("is in the last report, for better or worse", () => {
    const cluster = fakeCluster();
    [service, ...deploymentOf(CREATING, { probed: true })].forEach(cluster.put);
    cluster.start({ targets: both.targets });
    expect([cluster.end(), cluster.report().resources[1].warnings]).toMatchObject([
      ["timed-out", 60_000],
      [{ reason: "NoPods" }],
    ]);
    expect(waitOn(running(0), [], both).report).toMatchObject({
      ready: true,
      resources: [{}, { warnings: [{ reason: "NoPods" }] }],
    });
  });

  it("is skipped where its objects cannot be read, unless the wait is strict", () => {
    const { policies } = parsePolicies(
      policyOf("lonely", {
        match: [{ group: "", kind: "Service" }],
        related: { pods: { group: "", kind: "Pod", selector: "${spec.selector}" } },
        warnings: [{ name: "no-pods", when: "size(related.pods) == 0" }],
        rules: [{ name: "exists", status: "Ready" }],
      }),
    );
    const options = {
      ...both,
      engine: createEngine({ layers: [policies] }),
      targets: [both.targets[1]],
      forbids: ({ resource }) => resource.kind === "Pod",
    };
    expect(waitOn(running(0), [], options).report.resources[0].warnings).toBeUndefined();
    expect(waitOn(running(0), [], { ...options, strict: true }).report).toMatchObject({
      ready: false,
      resources: [{ warnings: [{ reason: "NotChecked" }] }],
    });
  });
});

describe("a kubelet that reports late", () => {
  /** When a wait passes, given `[after, Deployment, node, how late its start is reported]`. */
  function passesAfter(...reports) {
    const cluster = fakeCluster({ now: HOUR });
    function put(name, nodeName, container) {
      const [pod, ...owners] = deploymentOf(container, { name });
      for (const each of [{ ...pod, spec: { ...pod.spec, nodeName } }, ...owners]) cluster.put(each);
    }
    for (const [after, name, node, late] of reports) {
      put(name, node, CREATING);
      cluster.at(HOUR + after, () => put(name, node, running(HOUR + after - late)));
    }
    return cluster.start({ targets: [{ type: "Deployment" }], timeout: HOUR }).end()[1] - HOUR;
  }

  it.each([
    ["adds nothing while it is prompt", [[1000, "a", "one", 1000]], 11_000],
    ["adds twice its lateness", [[20_000, "a", "one", 6000]], 40_000],
    ["adds at most a minute", [[100_000, "a", "one", 90_000]], 170_000],
    [
      "lengthens the later holds on its node",
      [
        [10_000, "a", "one", 6000],
        [25_000, "b", "one", 0],
      ],
      45_000,
    ],
    [
      "does not lengthen those on another",
      [
        [10_000, "a", "one", 6000],
        [25_000, "b", "two", 0],
      ],
      35_000,
    ],
  ])("%s", (_, reports, time) => {
    expect(passesAfter(...reports)).toBe(time);
  });
});
