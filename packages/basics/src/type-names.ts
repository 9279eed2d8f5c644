import { groupOf, type Identity, versionOf } from "./identity.ts";

/** kubectl's short names for Kubernetes' own kinds, for when there is no cluster to ask. */
const SHORT_NAMES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    cj: "CronJob",
    cm: "ConfigMap",
    crd: "CustomResourceDefinition",
    csr: "CertificateSigningRequest",
    deploy: "Deployment",
    ds: "DaemonSet",
    ep: "Endpoints",
    hpa: "HorizontalPodAutoscaler",
    ing: "Ingress",
    netpol: "NetworkPolicy",
    no: "Node",
    ns: "Namespace",
    pdb: "PodDisruptionBudget",
    po: "Pod",
    pv: "PersistentVolume",
    pvc: "PersistentVolumeClaim",
    quota: "ResourceQuota",
    rc: "ReplicationController",
    rs: "ReplicaSet",
    sa: "ServiceAccount",
    sc: "StorageClass",
    sts: "StatefulSet",
    svc: "Service",
  }),
);

/** Whether `TYPE` or `TYPE/NAME`, as a user types it, means this object. `aliases` are more names of its type. */
export function namesObject(typed: string, object: Identity, aliases: readonly string[] = []): boolean {
  const [type = "", name] = typed.split("/");
  if (name !== undefined && name !== object.name) return false;
  const [word = "", ...rest] = type.toLowerCase().split(".");
  const [group, qualifier] = [groupOf(object.apiVersion), rest.join(".")];
  if (qualifier !== "" && qualifier !== group && qualifier !== `${versionOf(object.apiVersion)}.${group}`) return false;
  const kind = object.kind.toLowerCase();
  const spellings = [kind, `${kind}s`, `${kind}es`, kind.replace(/y$/, "ies"), ...aliases];
  return spellings.includes(word) || SHORT_NAMES.get(word) === object.kind;
}
