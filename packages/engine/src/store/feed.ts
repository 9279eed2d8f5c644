import { asMap, asText, type JsonMap } from "@kready/basics";
import type { FeedDemand } from "../model/demand.ts";
import type { Target } from "../model/target.ts";
import type { RelatedQuery } from "../model/verdict.ts";
import { Entry, type EntryFeed, keyOf } from "./entry.ts";
import type { Answer, Exchange } from "./exchange.ts";
import type { Moment } from "./moments.ts";
import { ObjectIndex } from "./object-index.ts";
import { invalidate, type Reader } from "./reader.ts";
import { type LossListener, Source, type SourceState } from "./source.ts";

/** What a feed is of. */
export type FeedScope = Omit<FeedDemand, "kind" | "id" | "context">;

/** A target that follows a feed. */
export interface FeedListener {
  put(entry: Entry): void;
  remove(entry: Entry): void;
  /** The feed's state has changed from `before`. */
  changed(before: SourceState): void;
  brought(targets: readonly Target[]): void;
}

/** What the feeds of one kind share. */
export interface FeedSetting {
  readonly exchange: Exchange;
  readonly onLoss: LossListener;
  /** The objects that any of them has. */
  readonly entries: Map<string, Entry>;
  /** Told of each object that readers may be given. */
  register(entry: Entry): void;
}

/** Some objects of one kind, as the host lists and watches them. */
export class Feed extends Source implements EntryFeed {
  readonly id: string;
  readonly scope: FeedScope;
  readonly entries = new Map<string, Entry>();
  readonly listeners = new Set<FeedListener>();
  /** Since when it has been seen to have no reader. */
  unusedSince: Moment = -Infinity;
  /** It has told of everything that happened before this time. */
  confirmedAt: number;
  /** When the host was last asked to confirm it. */
  askedAt = -Infinity;
  /** The step in which the host last told of it. */
  heardInStep = 0;
  /** Its refusal says nothing of narrower feeds. */
  isLossOwn = false;
  private readonly setting: FeedSetting;
  private readonly names: ReadonlySet<string> | undefined;
  private index: ObjectIndex | undefined;
  private wasListed = false;
  /** During a list, the keys that it has not repeated yet. */
  private unlisted: Set<string> | undefined;

  constructor(scope: FeedScope, setting: FeedSetting) {
    super(setting.onLoss);
    const { plural, version, group } = scope.resource;
    const { exchange } = setting;
    this.scope = scope;
    this.setting = setting;
    this.names = scope.names && new Set(scope.names);
    this.confirmedAt = exchange.now;
    this.id = exchange.demand(`${plural}.${version}.${group}`, { kind: "feed", ...scope }, (each) =>
      this.receive(each),
    );
  }

  /** A wide read that nobody asked for by name may well be forbidden, and narrower ones then stand in for it. */
  override get isLossNews(): boolean {
    const isWide = this.scope.related && this.scope.namespace === undefined;
    return (this.listeners.size > 0 || super.isLossNews) && !(isWide && this.state === "forbidden");
  }

  /** All that a query selects, and perhaps more. The reader is told when that changes. */
  find(query: RelatedQuery, reader: Reader): readonly JsonMap[] {
    if (!this.index) {
      this.index = new ObjectIndex();
      for (const entry of this.entries.values()) this.reindex(entry);
    }
    return this.index.find(query, this.scope.resource.namespaced ? query.namespace : "", reader);
  }

  reindex(entry: Entry): void {
    if (!this.index) return;
    this.setting.register(entry);
    this.index.put(entry);
  }

  close(): void {
    this.setting.exchange.withdraw(this.id);
    this.enter("loading");
    invalidate(this.readers);
    for (const key of this.entries.keys()) this.remove(key);
  }

  private receive(answer: Answer): void {
    const before = this.state;
    this.heardInStep = this.setting.exchange.step;
    switch (answer.type) {
      case "listing":
        this.unlisted = new Set(this.entries.keys());
        if (this.state === "current") this.enter("reloading");
        break;
      case "objects":
        for (const object of answer.objects) this.put(object);
        break;
      case "deleted":
        this.remove(keyOf(answer.object), answer.object);
        break;
      case "targets":
        for (const listener of this.listeners) listener.brought(answer.targets);
        break;
      case "listed":
        for (const key of this.unlisted ?? []) this.remove(key);
        [this.unlisted, this.wasListed] = [undefined, true];
        this.enter("current");
        break;
      case "lost":
        this.isLossOwn = !!answer.isOwn;
        this.enter(answer.cause, answer.message);
        if (answer.cause === "missing") for (const key of this.entries.keys()) this.remove(key);
    }
    if (this.state !== before) for (const listener of [...this.listeners]) listener.changed(before);
  }

  private put(object: JsonMap): void {
    if (this.names && !this.names.has(asText(asMap(object.metadata).name))) return;
    const key = keyOf(object);
    const known = this.setting.entries.get(key);
    const entry = known ?? new Entry(object, this.scope.resource);
    if (!known) entry.isWitnessed = this.wasListed;
    this.setting.entries.set(key, entry);
    this.entries.set(key, entry);
    this.unlisted?.delete(key);
    const { version } = entry;
    entry.offer(object, this);
    if (entry.version !== version) entry.changedAt = this.state === "current" ? this.setting.exchange.now : undefined;
    for (const listener of this.listeners) listener.put(entry);
  }

  private remove(key: string, last?: JsonMap): void {
    const entry = this.entries.get(key);
    if (!entry) return;
    // An object that only leaves a selection is told with its earlier state, which another feed must not be given.
    if (last && entry.feeds.length === 1) entry.offer(last, this);
    this.entries.delete(key);
    for (const listener of this.listeners) listener.remove(entry);
    entry.leave(this);
    this.index?.remove(entry);
    if (entry.feeds.length === 0) this.setting.entries.delete(key);
  }
}
