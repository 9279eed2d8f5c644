import { cached, type JsonMap } from "@kready/basics";
import type { ResourceType } from "../../model/demand.ts";
import type { RelatedQuery } from "../../model/verdict.ts";
import type { Source } from "../source.ts";
import type { Sources } from "../sources.ts";
import type { TypeSource } from "../type-source.ts";
import { chooseExtents } from "./choose-extents.ts";
import { Collection, type Extent, keyOfExtent } from "./collection.ts";
import { type Dependant, invalidate, subscribe } from "./dependant.ts";

/** Who asks, and whether its status depends on the answer. */
export interface Asker {
  readonly dependant: Dependant;
  readonly blocks: boolean;
}

/** A feed that nobody has read for this many milliseconds is closed. */
const IDLE = 30_000;

/** The related objects of one kind, from as few feeds as will do. */
export class RelatedKind {
  readonly type: TypeSource;
  private readonly sources: Sources;
  /** Those who asked while the type was not known, and of them those whose status depends on it. */
  private readonly typeUsers = new Set<Dependant>();
  private readonly typeBlocked = new Set<Dependant>();
  private readonly collections = new Map<string, Collection>();
  /** What was asked in this step, and has no feed yet. */
  private readonly requests = new Map<string, { extent: Extent; askers: Asker[] }>();

  constructor(sources: Sources, { group, kind }: RelatedQuery) {
    this.sources = sources;
    this.type = sources.type({ group, kind }, () => invalidate(this.typeUsers));
  }

  lookUp(query: RelatedQuery, asker: Asker): readonly JsonMap[] | "pending" | undefined {
    const [resource] = this.type.resources;
    if (!resource) {
      subscribe(asker.dependant, this.typeUsers);
      if (asker.blocks) subscribe(asker.dependant, this.typeBlocked);
      return answerWithout(this.type, query);
    }
    const extent = extentOf(query, resource);
    const collection = this.serving(extent);
    if (!collection) {
      cached(this.requests, keyOfExtent(extent), () => ({ extent, askers: [] })).askers.push(asker);
      asker.dependant.subscriptions ??= [];
      return "pending";
    }
    join(collection, asker);
    if (collection.feed.state !== "current") return answerWithout(collection.feed, query);
    return collection.index.find(query, resource.namespaced ? extent.namespace : "", asker.dependant);
  }

  /** Opens feeds for what was asked in this step, all at once so that they can be few, and closes those not needed. */
  plan(): void {
    if (this.requests.size > 0) this.openRequested();
    const { now } = this.sources.exchange;
    for (const [key, collection] of this.collections) {
      if (collection.users.size > 0) collection.usedAt = now;
      if (this.isNeeded(collection, now)) continue;
      this.collections.delete(key);
      collection.close();
    }
  }

  /** The sources that something waits for or rests on. With `blocking`, only where its status does. */
  inUse(blocking: boolean): Source[] {
    const collections = [...this.collections.values()].filter(
      (each) => (blocking ? each.blocked : each.users).size > 0,
    );
    const needsType = (blocking ? this.typeBlocked : this.typeUsers).size > 0;
    return [...(needsType ? [this.type] : []), ...collections.map(({ feed }) => feed)];
  }

  private isNeeded(collection: Collection, now: number): boolean {
    const { extent, feed, usedAt } = collection;
    // That a wide read is forbidden is worth remembering, for as long as narrower ones may stand in for it.
    const isWide = keyOfExtent(extent) === keyOfExtent({ namespace: extent.namespace });
    if (isWide && feed.state === "forbidden") return true;
    const serving = this.serving(extent);
    const isReplaced = serving !== collection && serving?.feed.state === "current";
    return !isReplaced && now - usedAt <= IDLE;
  }

  /** The widest feed that is current, else the widest that may yet be, else the one whose refusal is the last word. */
  private serving(extent: Extent): Collection | undefined {
    const [cluster, namespace, exact] = [{}, { namespace: extent.namespace }, extent].map((each) =>
      this.collections.get(keyOfExtent(each)),
    );
    const allowed = [cluster, namespace, exact].filter((each) => each && each.feed.state !== "forbidden");
    // Who may not list a namespace may not select in it either, but may be allowed single names.
    const refusing = exact ?? (extent.name ? undefined : namespace);
    return allowed.find((each) => each?.feed.state === "current") ?? allowed[0] ?? refusing;
  }

  private openRequested(): void {
    const isAllowed = (extent: Extent): boolean =>
      this.collections.get(keyOfExtent(extent))?.feed.state !== "forbidden";
    const open = Array.from(this.collections.values(), ({ extent }) => extent).filter(isAllowed);
    const requests = [...this.requests.values()];
    this.requests.clear();
    for (const extent of chooseExtents([...open, ...requests.map((request) => request.extent)], isAllowed)) {
      cached(this.collections, keyOfExtent(extent), () => this.open(extent));
    }
    for (const { extent, askers } of requests) {
      const collection = this.serving(extent) as Collection;
      // One that has been released since has left the wait, or has been judged again.
      for (const asker of askers) if (asker.dependant.subscriptions) join(collection, asker);
    }
  }

  private open(extent: Extent): Collection {
    const resource = this.type.resources[0] as ResourceType;
    const { namespace, name, selector, fieldSelector } = extent;
    const metadataOnly = (resource.group === "" && resource.kind === "Secret") || undefined;
    const names = name === undefined ? undefined : [name];
    const feed = this.sources.feed({
      resource,
      namespace,
      names,
      selector,
      fieldSelector,
      metadataOnly,
      related: true,
    });
    return new Collection(extent, feed, this.sources.exchange.now);
  }
}

function extentOf({ namespace, name, selector, fieldSelector }: RelatedQuery, { namespaced }: ResourceType): Extent {
  const within = namespaced ? namespace : undefined;
  return name ? { namespace: within, name } : { namespace: within, selector: selector || undefined, fieldSelector };
}

function join(collection: Collection, { dependant, blocks }: Asker): void {
  subscribe(dependant, collection.users);
  if (blocks) subscribe(dependant, collection.blocked);
  if (collection.feed.state !== "current") subscribe(dependant, collection.unanswered);
}

/** The answer from a source that is not current. During an outage it is not known yet, which is not "cannot be had". */
function answerWithout({ state }: Source, { required }: RelatedQuery): [] | "pending" | undefined {
  if (state === "missing") return required ? undefined : [];
  return state === "forbidden" ? undefined : "pending";
}
