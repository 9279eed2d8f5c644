import { asMap, asText, type JsonMap } from "@kready/basics";

/** The resourceVersion of each object that a feed has emitted, by namespace and name. */
export type Snapshot = Map<string, string>;

/** Notes these objects' versions. */
export function remember(snapshot: Snapshot, objects: readonly JsonMap[]): Snapshot {
  for (const object of objects) snapshot.set(keyOf(object), resourceVersionOf(object));
  return snapshot;
}

/** Notes that an object is gone. */
export function forget(snapshot: Snapshot, object: JsonMap): void {
  snapshot.delete(keyOf(object));
}

/** Whether two snapshots are known to show the same state. Objects without a version never are. */
export function isSame(a: Snapshot, b: Snapshot): boolean {
  return a.size === b.size && [...a].every(([key, version]) => version !== "" && b.get(key) === version);
}

/** The resourceVersion of an object or a list, or the empty string. */
export function resourceVersionOf({ metadata }: JsonMap): string {
  return asText(asMap(metadata).resourceVersion);
}

function keyOf({ metadata }: JsonMap): string {
  const { namespace, name } = asMap(metadata);
  return `${asText(namespace)}/${asText(name)}`;
}
