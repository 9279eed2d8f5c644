import { createEngine, problemsIn } from "@kready/engine";
import { builtinPolicies } from "@kready/policies";
import { expect, test } from "vitest";
import { CRASHED, CREATING, deploymentOf, running } from "../support/workloads.ts";

const engine = createEngine({ layers: [builtinPolicies] });
const now = new Date("2026-01-01T00:00:00Z");
const statusesOf = (objects) => engine.evaluateAll(objects, { now }).map(({ status }) => status);
const serviceOf = (name, namespace = "default") => ({
  apiVersion: "v1",
  kind: "Service",
  metadata: { name, namespace },
  spec: { selector: { app: name } },
});
const withMetadata = (object, more) => ({ ...object, metadata: { ...object.metadata, ...more } });

test("finds the Pod that makes a Deployment crash, in any order, with or without the time", () => {
  const [pod, replicaSet, deployment] = deploymentOf(CRASHED);
  expect(engine.evaluate(deployment, { now }).status).toBe("Progressing");
  expect(statusesOf([pod, replicaSet, deployment])).toEqual(["Degraded", "Degraded", "Degraded"]);
  expect(engine.evaluateAll([deployment, replicaSet, pod])[0]).toMatchObject({
    status: "Degraded",
    causes: [{ kind: "Pod", name: "web-a-1" }],
  });
});

test("takes a kind of which none was given for unreadable, and any other for complete", () => {
  const [pod] = deploymentOf(running(0), { name: "other" });
  const reasonsOf = (objects) => engine.evaluateAll(objects, { now })[0].warnings?.map(({ reason }) => reason);
  expect(reasonsOf([serviceOf("web")])).toEqual(["NotChecked"]);
  expect(reasonsOf([serviceOf("web"), pod])).toEqual(["NoPods"]);
  expect(reasonsOf([serviceOf("other"), pod])).toBeUndefined();
  expect(reasonsOf([serviceOf("other", "elsewhere"), pod])).toEqual(["NoPods"]);
  expect(reasonsOf([serviceOf("other"), { ...pod, apiVersion: "example.com/v1" }])).toEqual(["NotChecked"]);
});

test("finds an object that names no namespace from any, and any object from one that names none", () => {
  const [pod, replicaSet, deployment] = deploymentOf(CRASHED);
  const bare = (object) => withMetadata(object, { namespace: undefined });
  const [other] = deploymentOf(CREATING, { name: "other" });
  expect(statusesOf([deployment, replicaSet, bare(pod), other])[0]).toBe("Degraded");
  expect(statusesOf([bare(deployment), replicaSet, pod])[0]).toBe("Degraded");
});

test("judges each state of an object that is given twice, and its owner by the last", () => {
  const [[crashed], [pod, ...owners]] = [deploymentOf(CRASHED), deploymentOf(running(0))];
  expect(statusesOf([crashed, pod, ...owners])).toEqual(["Degraded", "Ready", "Ready", "Ready"]);
});

test("says what to do about an object that lacks its kind or apiVersion, and passes none", () => {
  const status = { conditions: [{ type: "Available", status: "True" }] };
  const verdicts = engine.evaluateAll([{ status }, { kind: "Deployment", status }, null, 7]);
  expect(verdicts).toMatchObject(Array(4).fill({ status: "Unknown", reason: "NotAnObject" }));
  expect(verdicts[0].message).toMatch(/^It has no kind\..*add both/);
  expect(verdicts[1].message).toMatch(/^It has no apiVersion\./);
});

test("reads a time that a client has made a Date as it reads the text", () => {
  const [pod] = deploymentOf(running(0));
  const at = (time) => [
    withMetadata(pod, { deletionTimestamp: time }),
    {
      ...{ apiVersion: "example.com/v1", kind: "Widget" },
      status: { conditions: [{ type: "Ready", status: "False", lastTransitionTime: time }] },
    },
  ];
  const time = "2025-12-31T23:00:00.000Z";
  const verdicts = engine.evaluateAll(at(new Date(time)), { now });
  expect(verdicts).toEqual(engine.evaluateAll(at(time), { now }));
  expect(verdicts[1].since).toBe(time);
});

test("gives verdicts that problemsIn ranks", () => {
  const pods = [running(0), CREATING, CRASHED].map((state, index) => deploymentOf(state, { name: `p${index}` })[0]);
  expect(problemsIn(engine.evaluateAll(pods, { now })).map(({ status }) => status)).toEqual([
    "Degraded",
    "Progressing",
  ]);
});

const cronJobOf = (name) => [
  {
    ...{ apiVersion: "batch/v1", kind: "CronJob", metadata: { name, namespace: "default", uid: name } },
    status: { lastScheduleTime: "2025-12-31T00:00:00Z" },
  },
  {
    ...{ apiVersion: "batch/v1", kind: "Job", status: { conditions: [{ type: "Failed", status: "True" }] } },
    metadata: { name: `${name}-1`, namespace: "default", ownerReferences: [{ name, uid: name }] },
  },
];

test.each([
  ["applications", (name) => [...deploymentOf(CRASHED, { name }), serviceOf(name)]],
  ["CronJobs", cronJobOf],
])("reads ten times as many %s in one namespace ten times as often, and leaves none unjudged", (_, objectsOf) => {
  function readsOf(count) {
    let reads = 0;
    const counted = (object) => new Proxy(object, { get: (target, key) => ++reads && target[key] });
    const objects = Array.from({ length: count }, (_, index) => objectsOf(`app${index}`).map(counted));
    const verdicts = engine.evaluateAll(objects.flat(), { now });
    expect(verdicts.filter(({ pending }) => pending)).toEqual([]);
    return reads;
  }
  expect(readsOf(500) / readsOf(50)).toBeLessThan(11);
});
