import { asMap, asText, cached, type JsonMap } from "@kready/basics";
import type { Demand, FeedDemand, LossCause, ResourceType, TypeRef, WaitEvent } from "../model/demand.ts";
import type { Probe, ProbeResult } from "../model/probe.ts";

/** Something that the host was asked for. `reloading` is a fresh list of a feed that was current. */
export interface Source {
  state: "loading" | "reloading" | "current" | LossCause;
  message: string;
}

/** The answer to a type demand. */
export interface TypeSource extends Source {
  resources: readonly ResourceType[];
  namespace: string;
  readonly listeners: (() => void)[];
}

/** Follows a feed. Keys are `namespace/name`. */
export interface FeedListener {
  put(key: string, object: JsonMap, previous?: JsonMap): void;
  /** `last` is the object's last state, where it is known. */
  remove(key: string, last?: JsonMap): void;
  /** The feed's state has changed from `before`. */
  changed(before: Source["state"]): void;
}

/** The answer to a feed demand. */
export interface FeedSource extends Source {
  readonly demand: FeedDemand;
  /** Kept only for feeds that later listeners may share. */
  readonly objects?: Map<string, JsonMap>;
  readonly names?: ReadonlySet<string>;
  readonly present: Set<string>;
  /** During a list, the keys that it has not repeated yet. */
  unconfirmed?: Set<string>;
  readonly listeners: FeedListener[];
}

/** The answers to a probe demand. */
export interface ProbeSource {
  result?: ProbeResult;
  /** The step of the wait at which it came, and that step's time. */
  step: number;
  time: number;
}

/** What a wait has asked of its host, and the way from the host's events to whoever asked. */
export class Sources {
  private readonly outbox: Demand[] = [];
  private readonly types = new Map<string, TypeSource>();
  private readonly feeds = new Map<string, FeedSource>();
  private readonly probes = new Map<string, ProbeSource>();
  private readonly probeIds = new Map<string, string>();
  private readonly notify: (message: string) => void;
  /** The messages of the sources that are lost now, each with how many share it. */
  private readonly losses = new Map<string, number>();

  constructor(notify: (message: string) => void) {
    this.notify = notify;
  }

  /** The demands made since the last call. */
  takeDemands(): Demand[] {
    return this.outbox.splice(0);
  }

  /** Looks up a type once, however many ask. `listener` runs whenever the answer changes. */
  type(type: TypeRef, listener: () => void): TypeSource {
    const id = `type ${JSON.stringify(type)}`;
    const source = cached(this.types, id, (): TypeSource => {
      this.outbox.push({ kind: "type", id, type });
      return { state: "loading", message: "", resources: [], namespace: "default", listeners: [] };
    });
    source.listeners.push(listener);
    return source;
  }

  /** A feed. One that keeps its objects is shared by all who ask for the same; the others keep nothing. */
  feed(wanted: Omit<FeedDemand, "kind" | "id">, keep: boolean): FeedSource {
    const { resource, ...rest } = wanted;
    const id = `feed ${resource.plural}.${resource.version}.${resource.group} ${keep ? JSON.stringify(rest) : this.feeds.size}`;
    return cached(this.feeds, id, () => {
      const demand: FeedDemand = { kind: "feed", id, ...wanted };
      this.outbox.push(demand);
      const [objects, names] = [keep ? new Map() : undefined, wanted.names && new Set(wanted.names)];
      return { state: "loading", message: "", demand, objects, names, present: new Set(), listeners: [] };
    });
  }

  /** A probe, shared by all checks that ask the same. Its id never holds its fields, which may be secret. */
  probe(probe: Probe): ProbeSource {
    const id = cached(this.probeIds, JSON.stringify(probe), () => `probe ${this.probeIds.size}`);
    return cached(this.probes, id, () => {
      this.outbox.push({ kind: "probe", id, probe });
      return { step: 0, time: 0 };
    });
  }

  /** Hands an event to its source. One for an unknown id is dropped. */
  dispatch(event: WaitEvent & { readonly id: string }, step: number, time: number): void {
    const [type, feed, probe] = [this.types.get(event.id), this.feeds.get(event.id), this.probes.get(event.id)];
    if (feed) this.toFeed(feed, event);
    if (probe && event.type === "probed") Object.assign(probe, { result: event.result, step, time });
    if (!type || type.state === "current") return;
    if (event.type === "lost") this.enter(type, event.cause, event.message);
    if (event.type === "resolved") {
      Object.assign(type, { resources: event.resources, namespace: event.namespace ?? "default" });
      this.enter(type, "current");
    }
    for (const listener of type.listeners) listener();
  }

  private toFeed(feed: FeedSource, event: WaitEvent): void {
    const before = feed.state;
    if (event.type === "objects") for (const object of event.objects) put(feed, object);
    if (event.type === "deleted") remove(feed, keyOf(event.object), event.object);
    if (event.type === "listing") {
      feed.unconfirmed = new Set(feed.present);
      if (before === "current") this.enter(feed, "reloading");
    }
    if (event.type === "listed") {
      for (const key of feed.unconfirmed ?? []) remove(feed, key);
      feed.unconfirmed = undefined;
      this.enter(feed, "current");
    }
    if (event.type === "lost") {
      if (event.cause === "missing") for (const key of feed.present) remove(feed, key);
      this.enter(feed, event.cause, event.message);
    }
    if (feed.state !== before) for (const listener of feed.listeners) listener.changed(before);
  }

  /** Many sources are lost and found together, which is worth one notice each way. */
  private enter(source: Source, state: Source["state"], message = ""): void {
    const { message: old, state: before } = source;
    Object.assign(source, { state, message });
    if (message === old) return;
    if (message && !this.losses.has(message)) this.notify(message);
    if (message) this.losses.set(message, (this.losses.get(message) ?? 0) + 1);
    const left = (this.losses.get(old) ?? 0) - 1;
    if (left > 0) this.losses.set(old, left);
    else if (this.losses.delete(old) && before === "unreachable" && state === "current") this.notify("Connected again");
  }
}

/** Adds a listener to a feed, and tells it what the feed has kept. */
export function listen(feed: FeedSource, listener: FeedListener): void {
  feed.listeners.push(listener);
  for (const [key, object] of feed.objects ?? []) listener.put(key, object);
  if (feed.state !== "loading") listener.changed("loading");
}

function keyOf(object: JsonMap): string {
  const { namespace, name } = asMap(object.metadata);
  return `${asText(namespace)}/${asText(name)}`;
}

function put(feed: FeedSource, object: JsonMap): void {
  if (feed.names && !feed.names.has(asText(asMap(object.metadata).name))) return;
  const key = keyOf(object);
  const previous = feed.objects?.get(key);
  feed.present.add(key);
  feed.unconfirmed?.delete(key);
  feed.objects?.set(key, object);
  for (const listener of feed.listeners) listener.put(key, object, previous);
}

function remove(feed: FeedSource, key: string, last?: JsonMap): void {
  if (!feed.present.delete(key)) return;
  const kept = feed.objects?.get(key);
  feed.objects?.delete(key);
  for (const listener of feed.listeners) listener.remove(key, last ?? kept);
}
