import { createWatch } from "@kready/engine";
import { describe, expect, it } from "vitest";
import { fakeCluster } from "../../support/fake-cluster.ts";
import { CREATING, deploymentOf, ROLLED_BACK, running } from "../../support/workloads.ts";

const HOUR = 3_600_000;
const web = [{ type: "Deployment", names: ["web"] }];
const numbered = (prefix, count) => Array.from({ length: count }, (_, index) => `${prefix}${index}`);
const outline = (cluster, kind) =>
  cluster
    .feeds()
    .filter(({ resource }) => resource.kind === kind)
    .map(({ namespace = "*", selector = "*" }) => `${namespace} ${selector}`);

/** Deployments of these names in each of these namespaces, all starting, with a wait on them. */
function waitOnMany(names, namespaces, forbids) {
  const cluster = fakeCluster({ now: HOUR, forbids });
  const putAll = (container) => {
    for (const namespace of namespaces)
      for (const name of names) deploymentOf(container, { name, namespace, probed: true }).forEach(cluster.put);
  };
  putAll(CREATING);
  cluster
    .start({ targets: namespaces.map((namespace) => ({ type: "Deployment", namespace, names })) })
    .until(HOUR + 100);
  cluster.at(HOUR + 1000, () => putAll(running(0)));
  return cluster;
}

describe("reads", () => {
  it("are selected on the server while they are few", () => {
    expect(outline(waitOnMany(["a", "b"], ["shop"]), "Pod")).toEqual(["shop app=a", "shop app=b"]);
  });

  it("widen to the namespace, and then to the cluster", () => {
    expect(outline(waitOnMany(numbered("a", 9), ["shop"]), "Pod")).toEqual(["shop *"]);
    const cluster = waitOnMany(["a", "b"], numbered("n", 20));
    expect(["Deployment", "ReplicaSet", "Pod"].flatMap((kind) => outline(cluster, kind))).toEqual([
      "* *",
      "* *",
      "* *",
    ]);
    expect([cluster.end()[0], cluster.report().resources.length]).toEqual(["passed", 40]);
  });

  it("stay in their namespaces for a user who may read no more", () => {
    const cluster = waitOnMany(["a"], numbered("n", 20), ({ namespace }) => namespace === undefined);
    expect(outline(cluster, "Pod")).toHaveLength(20);
    expect(cluster.end()[0]).toBe("passed");
    expect(cluster.report().resources.filter((row) => row.warnings || row.unavailable)).toEqual([]);
  });

  it("give up the narrow feeds once a wide one has taken over", () => {
    const cluster = fakeCluster({ now: HOUR }).start({ targets: [{ type: "Deployment" }] });
    for (const name of numbered("a", 6)) {
      deploymentOf(CREATING, { name }).forEach(cluster.put);
      cluster.until(cluster.now + 100);
    }
    expect(outline(cluster, "Pod")).toEqual(["default *"]);
    expect(cluster.report().resources.map(({ causes }) => causes.length)).toEqual([1, 1, 1, 1, 1, 1]);
  });
});

it("an outage changes no verdict", () => {
  const cluster = fakeCluster({ now: HOUR });
  deploymentOf(CREATING, { status: ROLLED_BACK }).forEach(cluster.put);
  cluster.start({ targets: web }).until(HOUR + 20_000);
  const before = cluster.changes.length;
  for (const cause of ["unreachable", undefined]) {
    cluster.refuse(cause);
    expect(cluster.until(cluster.now + 3000).report().resources).toMatchObject([
      { status: "Progressing", reason: "RollingOut" },
    ]);
  }
  expect(cluster.changes.slice(before).filter(({ type }) => type !== "notice")).toEqual([]);
  expect(cluster.outcome).toBeUndefined();
});

describe("a kind that stops being served", () => {
  function started(options) {
    const cluster = fakeCluster({ now: HOUR });
    deploymentOf(CREATING, { probed: true }).forEach(cluster.put);
    return cluster.start({ targets: web, ...options }).until(HOUR + 100);
  }

  it("in one version is followed to the next", () => {
    const [plain, deleting] = [started(), started({ for: ["delete"] })];
    for (const cluster of [plain, deleting]) {
      cluster.serve("Deployment", "v2");
      deploymentOf(running(0), { probed: true }).forEach(cluster.put);
    }
    expect([plain.end()[0], deleting.end()[0]]).toEqual(["passed", "timed-out"]);
  });

  it("in any version has no objects", () => {
    const cluster = started({ for: ["delete"] });
    cluster.serve("Deployment", undefined);
    expect(cluster.end()).toEqual(["passed", HOUR + 100]);
  });
});

it("a watch tells each change with its earlier status, and each removal, and vouches for nothing in an outage", () => {
  const cluster = fakeCluster({ now: HOUR }).start({ targets: [{ type: "Deployment" }] }, createWatch);
  const advance = () => cluster.until(cluster.now + 1000);
  for (const container of [CREATING, running(0)]) {
    deploymentOf(container, { probed: true }).forEach(cluster.put);
    advance();
  }
  expect(cluster.report().ready).toBe(true);
  cluster.refuse("unreachable");
  expect(advance().report()).toMatchObject({
    outcome: "unreachable",
    resources: [{ ready: false, status: "Unknown" }],
  });
  deploymentOf(CREATING).forEach(cluster.remove);
  cluster.refuse(undefined);
  const told = advance().changes.flatMap(({ type, resource, previous }) =>
    resource ? [[type, previous, resource.status]] : [],
  );
  expect(told.slice(-2)).toEqual([
    ["resource", "Progressing", "Ready"],
    ["removed", undefined, "Ready"],
  ]);
  expect(cluster.until(cluster.now + 60_000).report().resources).toMatchObject([{ reason: "NoMatch" }]);
});
