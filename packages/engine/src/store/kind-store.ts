import { cached } from "@kready/basics";
import { chooseExtents, type Extent, isWhole, keyOfExtent } from "./choose-extents.ts";
import { Feed, type FeedScope, type FeedSetting } from "./feed.ts";
import { Source } from "./source.ts";

/** What all the feeds of a kind's store ask for. Its `fieldSelector` stays even on a feed of a whole namespace. */
export type KindScope = Pick<FeedScope, "resource" | "metadataOnly" | "fieldSelector">;

/** How long a feed that nobody reads stays open, in milliseconds. A Pod that crashes needs its Events on and off. */
const IDLE = 30_000;

/** The objects of one kind, from as few feeds as will do. A target's feed serves related objects too. */
export class KindStore {
  private readonly scope: KindScope;
  private readonly setting: FeedSetting;
  private readonly feeds = new Map<string, { readonly extent: Extent; readonly feed: Feed }>();
  /** What was asked in this step, and has no feed yet. */
  private readonly requests = new Map<string, { readonly extent: Extent; readonly askers: Source }>();

  constructor(scope: KindScope, setting: Omit<FeedSetting, "entries">) {
    this.scope = scope;
    this.setting = { ...setting, entries: new Map() };
  }

  /** The feed of exactly this extent. `related` says that the user did not ask for it. */
  open(extent: Extent, related: boolean): Feed {
    const fieldSelector = extent.fieldSelector ?? this.scope.fieldSelector;
    const scope = { ...this.scope, ...extent, fieldSelector, ...(related && { related }) };
    return cached(this.feeds, keyOfExtent(extent), () => ({ extent, feed: new Feed(scope, this.setting) })).feed;
  }

  /** A feed that has these objects or, until `plan`, a source that stands in for it. */
  sourceFor(extent: Extent): Source {
    const request = (): { extent: Extent; askers: Source } => ({ extent, askers: new Source() });
    return this.serving(extent) ?? cached(this.requests, keyOfExtent(extent), request).askers;
  }

  /** Opens feeds for what was asked in this step, all at once so that they can be few, and closes those not needed. */
  plan(): void {
    if (this.requests.size > 0) this.openRequested();
    for (const [key, { extent, feed }] of this.feeds) {
      if (feed.listeners.size > 0 || this.isNeeded(extent, feed)) continue;
      this.feeds.delete(key);
      feed.close();
    }
  }

  sources(): Feed[] {
    return Array.from(this.feeds.values(), ({ feed }) => feed);
  }

  private isNeeded(extent: Extent, feed: Feed): boolean {
    const { now, backlog } = this.setting.exchange;
    // A reader that waits to be judged again has let go of what it read.
    feed.unusedSince = feed.readers.size > 0 || backlog.isFull ? undefined : (feed.unusedSince ?? now);
    // That a wide read is forbidden is worth remembering, for as long as narrower ones may stand in for it.
    if (isWhole(extent) && feed.state === "forbidden") return true;
    const serving = this.feeds.size > 1 ? this.serving(extent) : feed;
    const isReplaced = serving !== feed && serving?.isRead;
    return !isReplaced && now - (feed.unusedSince ?? now) <= IDLE;
  }

  /** The widest feed that is read, else the widest that may yet be, else the one whose refusal is the last word. */
  private serving(extent: Extent): Feed | undefined {
    const [cluster, namespace, exact] = [{}, { namespace: extent.namespace }, extent].map((each) => this.feedOf(each));
    const allowed = [cluster, namespace, exact].filter((feed) => feed && feed.state !== "forbidden");
    // Who may not list a namespace may not select in it either, but may be allowed single names.
    const refusing = exact ?? (extent.names || namespace?.isLossOwn ? undefined : namespace);
    return allowed.find((feed) => feed?.isRead) ?? allowed[0] ?? refusing;
  }

  private feedOf(extent: Extent): Feed | undefined {
    return this.feeds.get(keyOfExtent(extent))?.feed;
  }

  private openRequested(): void {
    const isAllowed = (extent: Extent): boolean => !isWhole(extent) || this.feedOf(extent)?.state !== "forbidden";
    const open = [...this.feeds.values()].filter(({ extent, feed }) => feed.scope.related && isAllowed(extent));
    const requests = [...this.requests.values()];
    this.requests.clear();
    const wanted = [...open, ...requests].map(({ extent }) => extent);
    for (const extent of chooseExtents(wanted, isAllowed)) this.open(extent, true);
    for (const { extent, askers } of requests) {
      for (const reader of askers.readers) {
        this.serving(extent)?.join(reader, askers.deciders.has(reader), !askers.dependants.has(reader));
      }
    }
  }
}
