import { isDeepStrictEqual } from "node:util";
import { asList, asMap, asText, type JsonMap } from "@kready/basics";
import { ClusterError } from "../cluster-error.ts";
import type { Plural, Reader } from "./create-reader.ts";

/**
 * How a Pod stands to what its workload now asks for. A `kept` Pod is an old one that no rollout is going to replace.
 * `workload` is for messages too: `deployment/web`.
 */
export type Version =
  | { readonly is: "new" | "old" | "kept"; readonly workload: string }
  /** Its workload has been deleted, and it is soon to follow. */
  | { readonly is: "orphan" }
  /** No workload of a known kind has it, or `denial` says which may not be read. */
  | { readonly is: "unknown"; readonly denial?: string };

type Age = "new" | "old" | "kept";

const PLURALS: ReadonlyMap<unknown, Plural> = new Map([
  ["ReplicaSet", "replicasets"],
  ["Deployment", "deployments"],
  ["StatefulSet", "statefulsets"],
  ["DaemonSet", "daemonsets"],
]);

/** Judges a Pod by its workload's spec, which changes at the apply, before any new Pod exists. `selector` is the Service's. */
export async function versionOf(pod: JsonMap, selector: JsonMap, reader: Reader): Promise<Version> {
  try {
    const parent = await controllerOf(pod, reader);
    const owner = parent?.kind === "ReplicaSet" && parent.object ? await controllerOf(parent.object, reader) : parent;
    if (!owner) return { is: "unknown" };
    const { kind, object } = owner;
    if (!object) return { is: "orphan" };
    const workload = `${kind.toLowerCase()}/${asMap(object.metadata).name}`;
    if (kind === "StatefulSet") return { workload, is: ageInStatefulSet(pod, object, selector) };
    if (kind === "DaemonSet") return { workload, is: await ageInDaemonSet(pod, object, reader) };
    // The controller tells its new ReplicaSet in this way. Its revision lags behind under `Recreate` or a pause.
    return { workload, is: isDeepStrictEqual(templateOf(asMap(parent?.object)), templateOf(object)) ? "new" : "old" };
  } catch (error) {
    if (error instanceof ClusterError && error.cause === "forbidden") return { is: "unknown", denial: error.message };
    throw error;
  }
}

/** The controller, if it is of a known kind. It has no `object` once that is deleted, or made anew. */
async function controllerOf(owned: JsonMap, reader: Reader): Promise<{ kind: string; object?: JsonMap } | undefined> {
  const references = asList(asMap(owned.metadata).ownerReferences).map(asMap);
  const reference = references.find(({ controller, apiVersion }) => controller && apiVersion === "apps/v1");
  const plural = PLURALS.get(reference?.kind);
  if (!reference || !plural) return undefined;
  const object = await reader.get(plural, asText(reference.name));
  const { uid, deletionTimestamp } = asMap(object?.metadata);
  return { kind: asText(reference.kind), object: uid === reference.uid && !deletionTimestamp ? object : undefined };
}

function templateOf(workload: JsonMap): JsonMap {
  const { metadata, spec } = asMap(asMap(workload.spec).template);
  const { "pod-template-hash": _, ...labels } = asMap(asMap(metadata).labels);
  return { labels, annotations: asMap(metadata).annotations, spec };
}

function ageInStatefulSet(pod: JsonMap, set: JsonMap, selector: JsonMap): Age {
  const [spec, status] = [asMap(set.spec), asMap(set.status)];
  if (!isObserved(set)) return "old";
  if (labelOf(pod, "controller-revision-hash") === status.updateRevision) return "new";
  const { type, rollingUpdate } = asMap(spec.updateStrategy);
  const heldBack = type === "OnDelete" ? Infinity : Number(asMap(rollingUpdate).partition ?? 0);
  const labels = asMap(templateOf(set).labels);
  if (Object.keys(selector).every((key) => key in labels)) {
    return heldBack >= Number(spec.replicas) && !status.updatedReplicas ? "kept" : "old";
  }
  // A Service for one Pod, or for one role, may never get any of those that are updated.
  const ordinal = Number(asText(asMap(pod.metadata).name).split("-").at(-1));
  return ordinal - Number(asMap(spec.ordinals).start ?? 0) < heldBack ? "kept" : "old";
}

async function ageInDaemonSet(pod: JsonMap, set: JsonMap, reader: Reader): Promise<Age> {
  const generation = asMap(asMap(set.metadata).annotations)["deprecated.daemonset.template.generation"];
  if (labelOf(pod, "pod-template-generation") === generation) return "new";
  if (!isObserved(set)) return "old";
  const { updatedNumberScheduled = 0, currentNumberScheduled } = asMap(set.status);
  if (updatedNumberScheduled === 0) return asMap(asMap(set.spec).updateStrategy).type === "OnDelete" ? "kept" : "old";
  if (updatedNumberScheduled !== currentNumberScheduled) return "old";
  // A rollback keeps the Pods that fit the template, under their earlier generation. But the status counts one Pod for
  // each node, which in a surge can be the new one while the old one is still there.
  const newest = await reader.list("pods", { labelSelector: `pod-template-generation=${generation}` });
  const isSuccessor = ({ metadata, spec }: JsonMap): boolean =>
    asMap(spec).nodeName === asMap(pod.spec).nodeName &&
    asList(asMap(metadata).ownerReferences).some((owner) => asMap(owner).uid === asMap(set.metadata).uid);
  return newest.some(isSuccessor) ? "old" : "new";
}

function isObserved({ metadata, status }: JsonMap): boolean {
  return asMap(status).observedGeneration === asMap(metadata).generation;
}

function labelOf({ metadata }: JsonMap, key: string): unknown {
  return asMap(asMap(metadata).labels)[key];
}
