import { matchesGlob } from "./glob.ts";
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

/** The shortest word for a kind that people know: `deploy`, but `pod` and `node`. */
export function shortNameOf(kind: string): string {
  const short = [...SHORT_NAMES].find(([, each]) => each === kind)?.[0];
  return short && kind.length > 4 ? short : kind.toLowerCase();
}

/** Whether `TYPE` or `TYPE/NAME`, with or without globs, means this object. `aliases` are more names of its type. */
export function namesObject(typed: string, object: Identity, aliases: readonly string[] = []): boolean {
  const [type = "", name] = typed.split("/");
  if (name !== undefined && !matchesGlob(name, object.name)) return false;
  const [word = "", ...rest] = type.toLowerCase().split(".");
  const [group, qualifier] = [groupOf(object.apiVersion), rest.join(".")];
  const groups = [group, `${versionOf(object.apiVersion)}.${group}`];
  if (qualifier !== "" && !groups.some((each) => matchesGlob(qualifier, each))) return false;
  const kind = object.kind.toLowerCase();
  const spellings = [kind, `${kind}s`, `${kind}es`, kind.replace(/y$/, "ies"), ...aliases];
  return spellings.some((each) => matchesGlob(word, each)) || SHORT_NAMES.get(word) === object.kind;
}
