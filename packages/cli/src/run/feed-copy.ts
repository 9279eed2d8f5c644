import { asMap, asText, type JsonMap } from "@kready/basics";
import type { WaitEvent } from "@kready/engine";

/** The objects of one feed as they stand. */
export interface FeedCopy {
  readonly objects: ReadonlyMap<string, JsonMap>;
  apply(event: WaitEvent): void;
}

/** Keeps a copy of a feed that the host follows for itself, outside the engine. */
export function createFeedCopy(): FeedCopy {
  const objects = new Map<string, JsonMap>();
  let unlisted = new Set<string>();
  const keyOf = ({ metadata }: JsonMap): string =>
    `${asText(asMap(metadata).namespace)}/${asText(asMap(metadata).name)}`;
  return {
    objects,
    apply(event) {
      if (event.type === "listing") unlisted = new Set(objects.keys());
      if (event.type === "listed") for (const key of unlisted) objects.delete(key);
      if (event.type === "deleted") objects.delete(keyOf(event.object));
      if (event.type !== "objects") return;
      for (const object of event.objects) {
        objects.set(keyOf(object), object);
        unlisted.delete(keyOf(object));
      }
    },
  };
}
