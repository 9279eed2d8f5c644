import { asMap, asText, type JsonMap } from "@kready/basics";
import type { ResourceType } from "../model/demand.ts";
import type { Verdict } from "../model/verdict.ts";
import type { JudgeOptions } from "../policy/judgement.ts";
import type { Hold, Holder } from "./holds.ts";
import type { Moment } from "./moments.ts";
import { invalidate, type Reader, release, subscribe } from "./reader.ts";

/** A feed, as the entries that it has see it. */
export interface EntryFeed {
  readonly isRead: boolean;
  /** Told when the entry has another `object`. */
  reindex(entry: Entry): void;
}

/** The one copy of an object, with the one verdict on it. */
export class Entry implements Holder {
  /** `namespace/name`. */
  readonly key: string;
  readonly type: ResourceType | undefined;
  /** It is another JavaScript object whenever the verdict on it may differ, which is all that a list of them shows. */
  object: JsonMap;
  /** Rises whenever the object itself changes. */
  version = 0;
  /** Whatever is new in it from now on has only just happened. That is not so of what a first list finds. */
  isWitnessed = false;
  verdict: Verdict | undefined;
  /** Somebody has wanted its warnings, and what is provisional. */
  isWantedInFull = false;
  holds: readonly Hold[] = [];
  changedAt: Moment;
  reported = "";
  /** The rule that last decided, and since when it has. */
  ruled: { readonly rule?: string; readonly since: number } | undefined;
  selections: JudgeOptions["selections"];
  subscriptions: Reader["subscriptions"];
  /** Somebody has been given a verdict on `object`, be it one that was not kept. */
  isJudged = false;
  /** The feeds that have it, the one that last wrote it first. */
  feeds: readonly EntryFeed[] = [];
  private readonly readers = new Set<Reader>();

  constructor(object: JsonMap, type?: ResourceType) {
    this.key = keyOf(object);
    this.object = object;
    this.type = type;
  }

  /** Has a reader told when the object, or the verdict on it, changes. */
  watch(reader: Reader): void {
    subscribe(reader, this.readers, () => this.feeds.length === 0 && this.forgetVerdict());
  }

  invalidate(): void {
    if (this.isJudged) this.replace({ ...this.object });
  }

  /** Takes a state from a feed, unless it has that already or, from a feed that is ahead, a later one. */
  offer(object: JsonMap, feed: EntryFeed): void {
    const [writer] = this.feeds;
    const others = this.feeds.filter((each) => each !== feed);
    const [offered, known] = [versionOf(object), versionOf(this.object)];
    const isSame = !!writer && offered !== "" && offered === known && object.apiVersion === this.object.apiVersion;
    const isOlder = writer !== feed && !!writer?.isRead && Number(offered || Number.NaN) < Number(known);
    if (isSame || isOlder) {
      if (others.length === this.feeds.length) this.feeds = [...others, feed];
      feed.reindex(this);
      return;
    }
    this.feeds = [feed, ...others];
    this.version++;
    // A host may send the very same object again, as from an informer's cache.
    this.replace({ ...object });
  }

  leave(feed: EntryFeed): void {
    this.feeds = this.feeds.filter((each) => each !== feed);
    if (this.feeds.length === 0) this.replace(this.object);
  }

  private replace(object: JsonMap): void {
    this.object = object;
    this.forgetVerdict();
    for (const feed of this.feeds) feed.reindex(this);
    invalidate(this.readers);
  }

  private forgetVerdict(): void {
    this.verdict = undefined;
    this.isJudged = false;
    release(this);
  }
}

/** What tells the objects of one kind apart. */
export function keyOf(object: JsonMap): string {
  const { namespace, name } = asMap(object.metadata);
  return `${asText(namespace)}/${asText(name)}`;
}

function versionOf(object: JsonMap): string {
  return asText(asMap(object.metadata).resourceVersion);
}
