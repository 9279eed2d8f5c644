import type { ResourceType } from "@kready/engine";

const type = (group: string, kind: string, plural = `${kind.toLowerCase()}s`): ResourceType => ({
  group,
  version: "v1",
  kind,
  plural,
  namespaced: kind !== "StorageClass",
});

/** The kinds that a deploy makes, or that its policies read. */
export const WORKLOAD_KINDS: readonly ResourceType[] = [
  ...["Pod", "Service", "ConfigMap", "Secret", "Event", "PersistentVolumeClaim"].map((kind) => type("", kind)),
  ...["Deployment", "ReplicaSet", "StatefulSet", "DaemonSet"].map((kind) => type("apps", kind)),
  type("batch", "Job"),
  type("storage.k8s.io", "StorageClass", "storageclasses"),
];
