import type { ResourceType } from "@kready/engine";

const type = (group: string, kind: string, plural = `${kind.toLowerCase()}s`): ResourceType => ({
  group,
  version: "v1",
  kind,
  plural,
  namespaced: !["StorageClass", "PersistentVolume"].includes(kind),
});

/** The kinds that a deploy makes, or that its policies read. */
export const WORKLOAD_KINDS: readonly ResourceType[] = [
  ...["Pod", "Service", "ConfigMap", "Secret", "Event", "PersistentVolumeClaim"].map((kind) => type("", kind)),
  ...["Deployment", "ReplicaSet", "StatefulSet", "DaemonSet"].map((kind) => type("apps", kind)),
  type("batch", "Job"),
  type("storage.k8s.io", "StorageClass", "storageclasses"),
];

/** Those that the deploys on the real node have besides. */
export const DEPLOY_KINDS: readonly ResourceType[] = [
  ...WORKLOAD_KINDS,
  type("", "PersistentVolume"),
  type("batch", "CronJob"),
  type("discovery.k8s.io", "EndpointSlice"),
  type("networking.k8s.io", "Ingress", "ingresses"),
];
