import { createEngine, parsePolicies } from "@kready/engine";
import { builtinPolicies } from "@kready/policies";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fakeCluster } from "../../support/fake-cluster.ts";
import { WORKLOAD_KINDS } from "../../support/kinds.ts";
import { custom } from "../../support/objects.ts";
import { CRASHED, CREATING, deploymentOf, running, timeOf } from "../../support/workloads.ts";

const HOUR = 3_600_000;
const web = [{ type: "Deployment", names: ["web"] }];
const builtin = createEngine({ layers: [builtinPolicies] });

/** One of the Pods of `deploymentOf`. */
function replica(index, container, metadata = {}) {
  const [pod] = deploymentOf(container, { probed: true });
  return { ...pod, metadata: { ...pod.metadata, name: `web-a-${index}`, uid: `pod-${index}`, ...metadata } };
}

/** Its ReplicaSet and itself, with so many replicas of which so many are available. */
function owners(replicas, availableReplicas = 0) {
  const status = { replicas, updatedReplicas: replicas, availableReplicas };
  const [, set, deployment] = deploymentOf(CREATING, { probed: true, status });
  return [set, { ...deployment, spec: { ...deployment.spec, replicas } }];
}

describe("one verdict for each object", () => {
  /** The judgements and the steps of expressions that a change costs a wait on a Deployment and on its Pods. */
  function costOf(replicas, change) {
    const cost = { judged: [], steps: 0 };
    const evaluate = (object, options) => {
      cost.judged.push(object.kind);
      const charge = (steps) => {
        cost.steps += steps;
        options.charge(steps);
      };
      return builtin.evaluate(object, { ...options, charge });
    };
    const cluster = fakeCluster({ now: HOUR });
    [...Array.from({ length: replicas }, (_, index) => replica(index, CREATING)), ...owners(replicas)].forEach(
      cluster.put,
    );
    cluster.start({ engine: { ...builtin, evaluate }, targets: [...web, { type: "Pod" }] }).until(HOUR + 1000);
    Object.assign(cost, { judged: [], steps: 0 });
    change(cluster, replicas);
    cluster.until(HOUR + 2000);
    return cost;
  }

  it.each([
    ["a Pod's change", ["Pod", "Deployment"], (cluster) => cluster.put(replica(3, running(0)))],
    ["a change of its owner's status", ["Deployment"], (cluster, replicas) => cluster.put(owners(replicas, 1)[1])],
  ])("%s costs as much among 1,000 replicas as among 10", (_, judged, change) => {
    const [few, many] = [costOf(10, change), costOf(1000, change)];
    expect([few.judged, many.judged]).toEqual([judged, judged]);
    expect(many.steps).toBe(few.steps);
  });

  it.each([
    ["the owner", web],
    ["all", [...web, { type: "Pod" }]],
    ["all, the parts first", [{ type: "Pod" }, ...web]],
  ])("comes for %s, where parts read their owner back and take many steps to judge", (_, targets) => {
    const policy = (kind, group, related, when) =>
      JSON.stringify({
        ...{ apiVersion: "kready/v1", kind: "HealthPolicy", metadata: { name: `own-${kind.toLowerCase()}` } },
        spec: { match: [{ group, kind }], related, rules: [{ name: "up", when, status: "Ready" }] },
      });
    const text = [
      policy(
        "Deployment",
        "apps",
        { pods: { group: "", kind: "Pod", selector: "" } },
        "countOf(related.pods, 'Ready') == 60",
      ),
      policy("Pod", "", { owners: { group: "apps", kind: "Deployment", name: "web" } }, "size(related.owners) == 1"),
    ].join("\n---\n");
    const own = createEngine({ layers: [parsePolicies(text, { source: "own.yaml" }).policies] });
    let judgements = 0;
    const evaluate = (object, options) => {
      expect(++judgements).toBeLessThan(10_000);
      options.charge(50_000);
      return own.evaluate(object, options);
    };
    const cluster = fakeCluster({ now: HOUR });
    [...Array.from({ length: 60 }, (_, index) => replica(index, CREATING)), ...owners(60)].forEach(cluster.put);
    expect(cluster.start({ engine: { ...own, evaluate }, targets, once: true }).end()[0]).toBe("passed");
  });

  it("is after any changes what a fresh look gives", () => {
    const index = fc.nat(13);
    const container = fc.constantFrom(CREATING, CRASHED, running(0), { ...running(0), ready: false });
    const changes = fc.array(
      fc.oneof(
        { weight: 6, arbitrary: fc.record({ do: fc.constant("put"), index, container }) },
        fc.record({ do: fc.constantFrom("remove", "leave", "relabel", "warn", "count", "revise"), index }),
        fc.record({ do: fc.constant("wait") }),
      ),
      { minLength: 10, maxLength: 50, size: "max" },
    );
    const objectOf = ({ do: verb, index, container = CREATING }) => {
      const [, deployment] = owners(12, index % 12);
      const annotations = { "deployment.kubernetes.io/revision": String(1 + (index % 2)) };
      const involvedObject = { kind: "Pod", name: `web-a-${index}` };
      return {
        put: replica(index, container),
        remove: replica(index, container),
        leave: replica(index, container, { deletionTimestamp: timeOf(HOUR) }),
        relabel: replica(index, container, { labels: {} }),
        warn: {
          ...replica(index, container),
          kind: "Event",
          type: "Warning",
          reason: "Unhealthy",
          message: "404",
          involvedObject,
        },
        count: deployment,
        revise: { ...deployment, metadata: { ...deployment.metadata, annotations } },
      }[verb];
    };
    const withoutTimes = ({ resources }) =>
      JSON.parse(JSON.stringify(resources, (key, value) => (key === "since" ? undefined : value)));
    fc.assert(
      fc.property(changes, (script) => {
        const [followed, fresh] = [fakeCluster({ now: HOUR }), fakeCluster({ now: HOUR })];
        for (const cluster of [followed, fresh]) {
          [...Array.from({ length: 12 }, (_, index) => replica(index, CREATING)), ...owners(12)].forEach(cluster.put);
        }
        followed.start({ targets: web, timeout: HOUR }).until(HOUR + 1000);
        for (const change of script) {
          if (change.do === "wait") followed.until(followed.now + 1000);
          else
            for (const cluster of [followed, fresh])
              (change.do === "remove" ? cluster.remove : cluster.put)(objectOf(change));
        }
        fresh.start({ targets: web, once: true }).end();
        expect(withoutTimes(followed.until(followed.now + 1000).report())).toEqual(withoutTimes(fresh.report()));
      }),
      { seed: 21, numRuns: 150 },
    );
  });

  it.each([
    ["Pod", "PersistentVolumeClaim"],
    ["PersistentVolumeClaim", "Pod"],
  ])("does not depend on whether a %s or the %s that reads it back comes first", (...kinds) => {
    const cluster = fakeCluster({ now: HOUR });
    const metadata = { name: "data", namespace: "default" };
    const scheduled = { type: "PodScheduled", status: "False", message: "unbound PersistentVolumeClaims" };
    const volumes = [{ name: "data", persistentVolumeClaim: { claimName: "data" } }];
    [
      {
        apiVersion: "storage.k8s.io/v1",
        kind: "StorageClass",
        metadata: { name: "late" },
        volumeBindingMode: "WaitForFirstConsumer",
      },
      {
        apiVersion: "v1",
        kind: "PersistentVolumeClaim",
        metadata,
        spec: { storageClassName: "late" },
        status: { phase: "Pending" },
      },
      {
        apiVersion: "v1",
        kind: "Pod",
        metadata,
        spec: { volumes },
        status: { phase: "Pending", conditions: [scheduled] },
      },
    ].forEach(cluster.put);
    cluster.start({ targets: kinds.map((type) => ({ type })) }).until(HOUR + 1000);
    const statuses = () => Object.fromEntries(cluster.report().resources.map(({ kind, status }) => [kind, status]));
    expect(statuses()).toEqual({ Pod: "Progressing", PersistentVolumeClaim: "Progressing" });
    cluster.remove({ kind: "StorageClass", metadata: { name: "late" } });
    cluster.until(HOUR + 2000);
    expect(statuses()).toEqual({ Pod: "Degraded", PersistentVolumeClaim: "Degraded" });
  });
});

describe("a batch that takes long to judge", () => {
  const kindOf = (kind) => ({
    group: "example.com",
    version: "v1",
    kind,
    plural: `${kind.toLowerCase()}s`,
    namespaced: true,
  });
  const kinds = [...WORKLOAD_KINDS, kindOf("Heavy"), kindOf("Whole")];
  const { policies } = parsePolicies(`
apiVersion: kready/v1
kind: HealthPolicy
metadata: {name: heavy}
spec:
  match: [{group: example.com, kind: "*"}]
  related: {parts: {group: example.com, kind: Heavy, selector: ""}}
  rules:
    - {name: whole, when: "kind == 'Whole' && countOf(related.parts, 'Ready') == 40", status: Ready}
    - {name: heavy, when: "kind == 'Heavy' && status.text.lowerAscii().size() > 0", status: Ready}`);
  const engine = createEngine({ layers: [policies] });
  const status = { text: "x".repeat(400_000) };

  /** A wait whose clock moves by a second for each object that it judges. */
  function started(type, options) {
    const cluster = fakeCluster({ kinds });
    const judged = { count: 0 };
    const evaluate = (object, given) => {
      judged.count++;
      cluster.spend(1000);
      return engine.evaluate(object, { ...given, charge: () => given.charge(100_000) });
    };
    for (let index = 0; index < 40; index++) cluster.put(custom("Heavy", "default", `h${index}`, { status }));
    cluster.put(custom("Whole", "default", "all"));
    return { judged, cluster: cluster.start({ engine: { ...engine, evaluate }, targets: [{ type }], ...options }) };
  }

  it.each(["Heavy", "Whole"])("as %s, gives way to the deadline between objects", (type) => {
    const { cluster, judged } = started(type, { timeout: 8000 });
    expect(cluster.end()[0]).toBe("timed-out");
    expect(judged.count).toBeLessThan(20);
    expect(cluster.report().message).toContain("there was no time to judge every object");
  });

  it.each(["Heavy", "Whole"])("as %s, is judged to its end where there is time", (type) => {
    expect(started(type, { timeout: HOUR }).cluster.end()[0]).toBe("passed");
  });
});

describe("where the server's clock is not the host's", () => {
  it.each([-15_000, 15_000])(
    "a container that has just started is held as with a true clock (%i ms)",
    (clockOffset) => {
      const ending = (crashes) => {
        const cluster = fakeCluster({ now: HOUR, clockOffset });
        deploymentOf(running(HOUR + clockOffset - 2000)).forEach(cluster.put);
        if (crashes) cluster.at(HOUR + 1000, () => deploymentOf(CRASHED).forEach(cluster.put));
        return cluster.start({ targets: web }).end();
      };
      expect([ending(false), ending(true)[0]]).toEqual([["passed", HOUR + 8000], "timed-out"]);
    },
  );
});
