import type { JsonMap } from "@kready/basics";
import type { FeedListener, FeedSource } from "../feed-source.ts";
import { type Dependant, invalidate } from "./dependant.ts";
import { ObjectIndex } from "./object-index.ts";

/** Which objects of a kind a feed has. With no fields, it is all of them in the cluster. */
export interface Extent {
  readonly namespace?: string;
  readonly name?: string;
  readonly selector?: string;
  readonly fieldSelector?: string;
}

/** The same for extents that are the same. */
export function keyOfExtent({ namespace = "", name = "", selector = "", fieldSelector = "" }: Extent): string {
  return `${namespace}|${name}|${selector}|${fieldSelector}`;
}

/** Related objects from one feed, and those who depend on them. */
export class Collection implements FeedListener {
  readonly extent: Extent;
  readonly feed: FeedSource;
  readonly index = new ObjectIndex();
  /** Those who were last answered from it, or are still to be. */
  readonly users = new Set<Dependant>();
  /** The users whose status, and not only whose warnings, depends on it. */
  readonly blocked = new Set<Dependant>();
  /** The users who were told that the objects are pending, or cannot be had. */
  readonly unanswered = new Set<Dependant>();
  /** When it was last seen to have a user. */
  usedAt: number;

  constructor(extent: Extent, feed: FeedSource, now: number) {
    this.extent = extent;
    this.feed = feed;
    this.usedAt = now;
    feed.listen(this);
  }

  put(key: string, object: JsonMap): void {
    this.index.put(key, object);
  }

  remove(key: string): void {
    this.index.remove(key);
  }

  /** An outage or a fresh list changes no verdict. Only an answer does. */
  changed(): void {
    const { state } = this.feed;
    if (state === "current") invalidate(this.unanswered);
    if (state === "forbidden" || state === "missing") invalidate(this.users);
  }

  close(): void {
    invalidate(this.users);
    this.feed.leave(this);
  }
}
