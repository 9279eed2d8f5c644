import { expect, test } from "vitest";
import { versionOf } from "./version-of.ts";

const daemonSet = {
  metadata: {
    name: "web",
    uid: "web",
    generation: 2,
    annotations: { "deprecated.daemonset.template.generation": "2" },
  },
  status: { observedGeneration: 2, currentNumberScheduled: 1, updatedNumberScheduled: 1 },
};

const podOf = (generation, nodeName, uid = "web") => ({
  metadata: {
    labels: { "pod-template-generation": generation },
    ownerReferences: [{ apiVersion: "apps/v1", kind: "DaemonSet", name: uid, uid, controller: true }],
  },
  spec: { nodeName },
});

// Of two Pods from the same second, the controller counts the one whose name comes first, which a test cannot choose.
test.each([
  ["beside its successor", podOf("2", "a"), "old"],
  ["that a rollback has kept", podOf("2", "b"), "new"],
  ["beside another DaemonSet's Pod", podOf("2", "a", "other"), "new"],
])("a DaemonSet's earlier Pod %s, when all count as updated", async (_name, other, age) => {
  const reader = { get: async () => daemonSet, list: async () => [other] };
  expect(await versionOf(podOf("1", "a"), {}, reader)).toEqual({ workload: "daemonset/web", is: age });
});
