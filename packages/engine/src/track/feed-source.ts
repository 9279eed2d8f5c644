import { asMap, asText, type JsonMap } from "@kready/basics";
import type { FeedDemand } from "../model/demand.ts";
import { AnsweredSource, type SourceHost } from "./answered-source.ts";
import type { Answer, Timer } from "./exchange.ts";
import type { SourceState } from "./source.ts";

/** What a feed is of. */
export type FeedScope = Omit<FeedDemand, "kind" | "id" | "context">;

/** Follows a feed. Keys are `namespace/name`. */
export interface FeedListener {
  put(key: string, object: JsonMap): void;
  /** `last` is the object's last state, where it is known. */
  remove(key: string, last?: JsonMap): void;
  /** The feed's state has changed from `before`. */
  changed(before: SourceState): void;
}

/** The milliseconds between asking again where a kind is served, while its feed is missing. */
const ASK_AGAIN = 1000;

/** Objects of one kind and their changes. It follows the kind to another version if its own stops being served. */
export class FeedSource extends AnsweredSource {
  scope: FeedScope;
  private id: string;
  private readonly names: ReadonlySet<string> | undefined;
  /** The keys of the objects that exist, each with its object if the feed keeps them. */
  private readonly present = new Map<string, JsonMap | undefined>();
  private readonly keepsObjects: boolean;
  /** During a list, the keys that it has not repeated yet. */
  private unlisted: Set<string> | undefined;
  private readonly listeners = new Set<FeedListener>();
  /** While the feed is missing, the question of where its kind is served now. */
  private search: Timer | undefined;

  constructor(host: SourceHost, scope: FeedScope, keepsObjects: boolean) {
    super(host);
    this.scope = scope;
    this.keepsObjects = keepsObjects;
    this.names = scope.names && new Set(scope.names);
    this.id = this.open();
  }

  /** Adds a listener, and tells it what the feed has kept. */
  listen(listener: FeedListener): void {
    this.listeners.add(listener);
    for (const [key, object] of this.present) if (object) listener.put(key, object);
    if (this.state !== "loading") listener.changed("loading");
  }

  /** Takes a listener off, and closes the feed after the last. */
  leave(listener: FeedListener): void {
    this.listeners.delete(listener);
    if (this.listeners.size > 0) return;
    this.host.exchange.withdraw(this.id);
    this.stopSearch();
    this.enter("loading");
  }

  get isClosed(): boolean {
    return this.listeners.size === 0;
  }

  /** A wide read that nobody asked for by name may well be forbidden, and narrower ones then stand in for it. */
  override get isLossNews(): boolean {
    const { related, namespace } = this.scope;
    return !(related && namespace === undefined && this.state === "forbidden");
  }

  protected override entered(before: SourceState): void {
    if (this.state === "missing") for (const key of this.present.keys()) this.remove(key);
    if (this.state !== before) for (const listener of [...this.listeners]) listener.changed(before);
  }

  private open(): string {
    const { plural, version, group } = this.scope.resource;
    const demand = { kind: "feed", ...this.scope } as const;
    return this.host.exchange.demand(`${plural}.${version}.${group}`, demand, (answer) => this.receive(answer));
  }

  private receive(answer: Answer): void {
    switch (answer.type) {
      case "listing":
        this.unlisted = new Set(this.present.keys());
        if (this.state === "current") this.enter("reloading");
        break;
      case "objects":
        for (const object of answer.objects) this.put(object);
        break;
      case "deleted":
        this.remove(keyOf(answer.object), answer.object);
        break;
      case "listed":
        for (const key of this.unlisted ?? []) this.remove(key);
        this.unlisted = undefined;
        this.stopSearch();
        this.enter("current");
        break;
      case "lost":
        if (answer.cause === "missing" && !this.host.once) this.doubtMissing(answer.message);
        else this.lose(answer.cause, answer.message);
    }
  }

  /** A version that is gone says nothing of the objects, which may be served in another. */
  private doubtMissing(message: string): void {
    const afterOutage = this.state === "unreachable";
    if (this.state !== "missing") this.lose("missing", message, true);
    if (!this.search && !this.isClosed) this.searchForKind(afterOutage);
  }

  private searchForKind(afterOutage: boolean): void {
    const { exchange } = this.host;
    const { group, kind, version } = this.scope.resource;
    const id = exchange.demand(`${kind}.${group}`, { kind: "type", type: { group, kind } }, (answer) => {
      if (answer.type === "lost" && answer.cause !== "missing") this.lose("unreachable", answer.message);
      if (answer.type === "lost" && answer.cause === "missing")
        this.lose("missing", this.message, afterOutage && this.state !== "missing");
      if (answer.type !== "resolved") return;
      this.stopSearch();
      const [resource] = answer.resources;
      if (resource && resource.version !== version) this.moveTo(resource);
      // Discovery can lag behind what is served.
      else this.search = exchange.after(ASK_AGAIN, () => this.searchForKind(afterOutage));
    });
    this.search = { cancel: () => exchange.withdraw(id) };
  }

  private stopSearch(): void {
    this.search?.cancel();
    this.search = undefined;
  }

  private moveTo(resource: FeedScope["resource"]): void {
    this.host.exchange.withdraw(this.id);
    this.scope = { ...this.scope, resource };
    this.id = this.open();
    this.unlisted = new Set(this.present.keys());
    this.enter("loading");
  }

  private put(object: JsonMap): void {
    if (this.names && !this.names.has(asText(asMap(object.metadata).name))) return;
    const key = keyOf(object);
    this.present.set(key, this.keepsObjects ? object : undefined);
    this.unlisted?.delete(key);
    for (const listener of this.listeners) listener.put(key, object);
  }

  private remove(key: string, last = this.present.get(key)): void {
    if (!this.present.delete(key)) return;
    for (const listener of this.listeners) listener.remove(key, last);
  }
}

function keyOf(object: JsonMap): string {
  const { namespace, name } = asMap(object.metadata);
  return `${asText(namespace)}/${asText(name)}`;
}
