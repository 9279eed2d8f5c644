import { Readable } from "node:stream";
import type { Change } from "@kready/engine";
import { droppedText } from "../system/dropped-text.ts";

/**
 * The changes that may wait in the library's `watch`, beside two for each object: a first list, or an outage, brings
 * one for all at once.
 */
const MOST_WAITING = 10_000;

/** Changes that wait to be taken. */
export interface ChangeQueue {
  readonly changes: Readable;
  add(change: Change): void;
  end(): void;
}

/** Once the queue is full it drops changes until the reader has caught up, and then a notice counts them. */
export function createChangeQueue(): ChangeQueue {
  let [objects, mostObjects, dropped] = [0, 0, 0];
  const closeGap = (): void => {
    const count = dropped;
    dropped = 0;
    if (count > 0) changes.push({ type: "notice", message: droppedText(count, "change") } satisfies Change);
  };
  const changes = new Readable({ objectMode: true, read: closeGap });
  return {
    changes,
    add(change) {
      if (change.type === "resource" && change.previous === undefined) objects++;
      if (change.type === "removed") objects--;
      mostObjects = Math.max(mostObjects, objects);
      if (dropped > 0 || changes.readableLength >= MOST_WAITING + 2 * mostObjects) dropped++;
      else changes.push(change);
    },
    end() {
      closeGap();
      changes.push(null);
    },
  };
}
