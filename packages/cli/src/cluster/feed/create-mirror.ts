import type { JsonMap } from "@kready/basics";
import type { FeedDemand, WaitEvent } from "@kready/engine";
import { pauseUnlessAborted, scoped } from "../../system/abort.ts";
import type { Attempt } from "../transport/attempt.ts";
import type { FeedConfirmation } from "./create-confirmations.ts";
import { tidy, wantedBy } from "./feed-requests.ts";
import { getByName } from "./get-by-name.ts";
import { listPages } from "./list-pages.ts";
import { forget, isSame, remember, resourceVersionOf, type Snapshot } from "./snapshot.ts";
import type { Change } from "./watch-changes.ts";

/** Tells a wait about a feed's objects, and remembers how far it has got. Of the objects it keeps only versions. */
export interface Mirror {
  /** Where a watch carries on from. */
  resourceVersion(): string;
  /** The number of objects. */
  size(): number;
  /** Emits a full list. From the moment that a later one is asked for, the feed does not count as current. */
  list(attempt: Attempt): Promise<void>;
  /** Gets the named objects, and emits them as a full list unless they are as they were. */
  getEach(attempt: Attempt): Promise<void>;
  /** Emits a watch's events. */
  apply(changes: readonly Change[]): void;
  /** Lists metadata alone, and says whether that has more than was emitted once a watch has had `grace` milliseconds. */
  isBehind(attempt: Attempt, grace?: number): Promise<boolean>;
}

/** A mirror that has emitted nothing yet. It confirms whenever it learns that it is current. */
export function createMirror(
  demand: FeedDemand,
  emit: (event: WaitEvent) => void,
  { confirm }: FeedConfirmation,
): Mirror {
  const { id } = demand;
  const wanted = wantedBy(demand);
  let snapshot: Snapshot = new Map();
  let resourceVersion = "";
  let current = false;
  let onChanges: (() => void) | undefined;

  function begin(): void {
    [snapshot, current] = [new Map(), false];
    emit({ type: "listing", id });
  }
  function add(objects: readonly JsonMap[]): void {
    remember(snapshot, objects);
    if (objects.length > 0) emit({ type: "objects", id, objects });
  }
  function complete(): void {
    current = true;
    emit({ type: "listed", id });
  }

  return {
    resourceVersion: () => resourceVersion,
    size: () => snapshot.size,
    async list(attempt) {
      const asked = performance.now();
      let announced = current;
      if (announced) begin();
      for await (const page of listPages(attempt, demand)) {
        if (page.first && !announced) begin();
        announced = false;
        resourceVersion = page.resourceVersion;
        add(page.objects);
      }
      complete();
      confirm(asked);
    },
    async getEach(attempt) {
      const asked = performance.now();
      const objects = await getByName(attempt, demand);
      if (!current || !isSame(snapshot, remember(new Map(), objects))) {
        begin();
        add(objects);
        complete();
      }
      confirm(asked);
    },
    apply(changes) {
      for (const { type, object } of changes) {
        resourceVersion = resourceVersionOf(object) || resourceVersion;
        if (type === "BOOKMARK" || !wanted(object)) continue;
        // One at a time, so that the wait sees every state, however briefly it held.
        if (type !== "DELETED") add([tidy(demand, object)]);
        else {
          forget(snapshot, object);
          emit({ type: "deleted", id, object: tidy(demand, object) });
        }
      }
      onChanges?.();
    },
    async isBehind(attempt, grace = 0) {
      if (resourceVersion === "") return true;
      const [asked, from] = [performance.now(), resourceVersion];
      const actual: Snapshot = new Map();
      let listedVersion = "";
      for await (const page of listPages(attempt, { ...demand, metadataOnly: true })) {
        if (page.first) actual.clear();
        remember(actual, page.objects);
        listedVersion = page.resourceVersion;
      }
      // A busy feed is never the same as a list, but its watch soon gets past the list's version.
      const hasCaughtUp = (): boolean =>
        (resourceVersion !== from && Number(resourceVersion) >= Number(listedVersion || Number.NaN)) ||
        isSame(snapshot, actual);
      if (!hasCaughtUp())
        await scoped([attempt.signal], (signal) => {
          const caughtUp = new Promise<void>((resolve) => {
            onChanges = () => hasCaughtUp() && resolve();
          });
          return Promise.race([caughtUp, pauseUnlessAborted(grace, signal)]);
        });
      onChanges = undefined;
      if (!hasCaughtUp()) return true;
      confirm(asked);
      return false;
    },
  };
}
