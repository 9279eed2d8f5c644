import { identityOf, type JsonMap } from "@kready/basics";
import type { FeedListener, FeedScope, FeedSource } from "./feed-source.ts";
import type { Source, SourceState } from "./source.ts";
import type { Sources } from "./sources.ts";

/** Whether a target's feed is its own, one that others may join, or a share of one over the whole cluster. */
export type Sharing = "own" | "shared" | "cluster";

/** One kind of a target. A share of the cluster's feed falls back to a feed of its own, if that is forbidden. */
export class TargetFeed implements Source, FeedListener {
  private readonly wanted: FeedScope;
  private readonly sources: Sources;
  private readonly listener: FeedListener;
  private readonly names: ReadonlySet<string> | undefined;
  private feed: FeedSource;
  private sharing: Sharing;
  /** The keys that the listener has been given, while they come from the cluster's feed. */
  private readonly given = new Set<string>();

  constructor(
    sources: Sources,
    wanted: FeedScope,
    { sharing, listener }: { sharing: Sharing; listener: FeedListener },
  ) {
    this.sources = sources;
    this.wanted = wanted;
    this.listener = listener;
    this.sharing = sharing;
    this.names = wanted.names && new Set(wanted.names);
    const scope = sharing === "cluster" ? { resource: wanted.resource, related: true } : wanted;
    this.feed = sharing === "own" ? sources.feed(scope) : sources.sharedFeed(scope);
  }

  get state(): SourceState {
    return this.feed.state;
  }

  get message(): string {
    return this.feed.message;
  }

  get isMoving(): boolean {
    return this.feed.isMoving;
  }

  /** What the target asked for, in the version that is served now. */
  get scope(): FeedScope {
    return { ...this.wanted, resource: this.feed.scope.resource };
  }

  start(): void {
    this.feed.listen(this);
  }

  stop(): void {
    this.feed.leave(this);
  }

  put(key: string, object: JsonMap): void {
    if (this.sharing === "cluster") {
      const { namespace, name } = identityOf(object);
      if (namespace !== this.wanted.namespace || !this.names?.has(name)) return;
      this.given.add(key);
    } else this.given.delete(key);
    this.listener.put(key, object);
  }

  remove(key: string, last?: JsonMap): void {
    if (this.given.delete(key) || this.sharing !== "cluster") this.listener.remove(key, last);
  }

  changed(before: SourceState): void {
    if (this.sharing === "cluster" && this.state === "forbidden") {
      this.narrow();
      return;
    }
    // What the cluster's feed gave, and the narrow one has not, went in between.
    if (this.sharing !== "cluster" && this.state === "current") for (const key of this.given) this.remove(key);
    this.listener.changed(before);
  }

  private narrow(): void {
    const { scope } = this;
    this.stop();
    this.sharing = "own";
    this.feed = this.sources.feed(scope);
    this.start();
  }
}
