import { annotationOf, asList, asMap, asText, type Identity, identityOf, type JsonMap } from "@kready/basics";
import type { WaitEvent } from "@kready/engine";
import { keyOf } from "./rows.ts";

/** What is kept of an object that went by on its way to the engine, since a report's row says too little. */
export interface Sighting extends Identity {
  /** The uid that its Events carry. */
  readonly uid: string;
  /** The uid of its first owner, or else its own. */
  readonly owner: string;
  readonly replicas: unknown;
  readonly status: JsonMap;
}

/** The latest sighting of each object, by `keyOf`. */
export type Sightings = ReadonlyMap<string, Sighting>;

/** Notes what an event says of objects. */
export function noteSightings(sightings: Map<string, Sighting>, event: WaitEvent): void {
  if (event.type === "deleted") sightings.delete(keyOf(identityOf(event.object)));
  if (event.type !== "objects") return;
  for (const object of event.objects) {
    const key = keyOf(identityOf(object));
    if (object.kind === "Event" || isUntroubledPod(object)) sightings.delete(key);
    else sightings.set(key, sightingOf(object));
  }
}

/** The statuses of a Pod's containers, those that start it first. */
export function containersOf({ initContainerStatuses, containerStatuses }: JsonMap): JsonMap[] {
  return [...asList(initContainerStatuses), ...asList(containerStatuses)].map(asMap);
}

/** One of an object's conditions, or an empty map. */
export function conditionOf({ conditions }: JsonMap, type: string): JsonMap {
  return asMap(asList(conditions).find((condition) => asMap(condition).type === type));
}

/** Most objects are such Pods, and they have nothing to explain. */
function isUntroubledPod(object: JsonMap): boolean {
  const status = asMap(object.status);
  const serves = object.kind === "Pod" && conditionOf(status, "Ready").status === "True";
  const isLeaving = asMap(object.metadata).deletionTimestamp !== undefined;
  return serves && !isLeaving && containersOf(status).every(({ restartCount }) => !restartCount);
}

function sightingOf(object: JsonMap): Sighting {
  const { uid, ownerReferences } = asMap(object.metadata);
  return {
    ...identityOf(object),
    // The kubelet reports on a static Pod, of which the API's is only a mirror.
    uid: annotationOf(object, "kubernetes.io/config.mirror") || asText(uid),
    owner: asText(asMap(asList(ownerReferences)[0]).uid ?? uid),
    replicas: asMap(object.spec).replicas,
    status: asMap(object.status),
  };
}
