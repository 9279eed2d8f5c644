import { asMap, cached, groupOf, type Identity, type JsonMap, parseSelector } from "@kready/basics";
import type { ResourceType } from "../model/demand.ts";
import type { KindInfo, RelatedLookup, RelatedQuery } from "../model/verdict.ts";
import { type FeedSource, listen, type Sources, type TypeSource } from "./sources.ts";

/** Something that is judged again when the related objects that it read change. */
export interface Dependant {
  invalidate(): void;
  /** The sets that it is registered in. */
  subscriptions?: Set<Dependant>[];
}

/** The objects of one kind and namespace, indexed so that a change reaches only those who could have read it. */
interface Shelf {
  readonly feed: FeedSource;
  /** By `ALL`, by name, and by each `label=value`. */
  readonly objects: Map<string, Map<string, JsonMap>>;
  readonly dependants: Map<string, Set<Dependant>>;
  readonly everyone: Set<Dependant>;
}

const ALL = "*";

/** Fetches related objects once a rule reads them, with one feed for each kind and namespace. */
export class RelatedStore {
  private readonly sources: Sources;
  private readonly wholeCluster: boolean;
  private readonly types = new Map<string, { source: TypeSource; dependants: Set<Dependant> }>();
  private readonly shelves = new Map<FeedSource, Shelf>();

  /** With `wholeCluster`, one feed serves every namespace. */
  constructor(sources: Sources, wholeCluster: boolean) {
    this.sources = sources;
    this.wholeCluster = wholeCluster;
  }

  /** A lookup that registers `dependant` for whatever it reads, in place of what it read before. */
  lookupFor(dependant: Dependant): RelatedLookup {
    release(dependant);
    return (query) => {
      const { source, dependants } = this.typeOf(query);
      const [resource] = source.resources;
      if (!resource) {
        subscribe(dependant, dependants);
        return source.state === "loading" ? "pending" : source.state === "missing" && !query.required ? [] : undefined;
      }
      let shelf = this.shelfOf(resource, this.wholeCluster ? undefined : query.namespace);
      subscribe(dependant, shelf.everyone);
      if (shelf.feed.state === "forbidden" && query.name) {
        shelf = this.shelfOf(resource, query.namespace, query.name);
        subscribe(dependant, shelf.everyone);
      }
      const { state } = shelf.feed;
      if (state === "loading") return "pending";
      if (state === "forbidden" || state === "unreachable") return undefined;
      const key = narrowestKey(query, shelf);
      subscribe(
        dependant,
        cached(shelf.dependants, key, () => new Set()),
      );
      return [...(shelf.objects.get(key)?.values() ?? [])];
    };
  }

  /** What discovery said of a related object's kind. */
  readonly kindInfoOf = ({ apiVersion, kind }: Identity): KindInfo | undefined =>
    this.types.get(`${groupOf(apiVersion)}/${kind}`)?.source.resources[0]?.kindInfo;

  /** The sources that some verdict depends on now. */
  inUse(): (FeedSource | TypeSource)[] {
    const types = [...this.types.values()].filter(({ dependants }) => dependants.size > 0);
    const shelves = [...this.shelves.values()].filter(({ everyone }) => everyone.size > 0);
    return [...types.map(({ source }) => source), ...shelves.map(({ feed }) => feed)];
  }

  private typeOf({ group, kind }: RelatedQuery): { source: TypeSource; dependants: Set<Dependant> } {
    return cached(this.types, `${group}/${kind}`, () => {
      const dependants = new Set<Dependant>();
      return { source: this.sources.type({ group, kind }, () => invalidate(dependants)), dependants };
    });
  }

  private shelfOf(resource: ResourceType, namespace?: string, name?: string): Shelf {
    const metadataOnly = (resource.group === "" && resource.kind === "Secret") || undefined;
    const wanted = { resource, namespace: resource.namespaced ? namespace : undefined, metadataOnly };
    const feed = this.sources.feed(name ? { ...wanted, names: [name] } : wanted, true);
    return cached(this.shelves, feed, () => createShelf(feed));
  }
}

/** Ends a dependant's registrations. */
export function release(dependant: Dependant): void {
  for (const set of dependant.subscriptions ?? []) set.delete(dependant);
  dependant.subscriptions = undefined;
}

function subscribe(dependant: Dependant, set: Set<Dependant>): void {
  set.add(dependant);
  dependant.subscriptions ??= [];
  dependant.subscriptions.push(set);
}

function invalidate(dependants: Iterable<Dependant> = []): void {
  for (const dependant of dependants) dependant.invalidate();
}

function createShelf(feed: FeedSource): Shelf {
  const shelf: Shelf = { feed, objects: new Map(), dependants: new Map(), everyone: new Set() };
  const shelved = new Map<string, string[]>();
  const remove = (key: string): void => {
    for (const index of shelved.get(key) ?? []) {
      const bucket = shelf.objects.get(index);
      if (bucket?.delete(key) && bucket.size === 0) shelf.objects.delete(index);
      invalidate(shelf.dependants.get(index));
      if (shelf.dependants.get(index)?.size === 0) shelf.dependants.delete(index);
    }
    shelved.delete(key);
  };
  const put = (key: string, object: JsonMap): void => {
    remove(key);
    const { name, labels } = asMap(object.metadata);
    const indexes = [ALL, `name ${name}`, ...Object.entries(asMap(labels)).map((label) => label.join("="))];
    shelved.set(key, indexes);
    for (const index of indexes) {
      cached(shelf.objects, index, () => new Map()).set(key, object);
      invalidate(shelf.dependants.get(index));
    }
  };
  const changed = (before: string): void => {
    if (feed.state !== "reloading" && !(before === "reloading" && feed.state === "current")) invalidate(shelf.everyone);
  };
  listen(feed, { put, remove, changed });
  return shelf;
}

/** Any one equality of a selector holds every object that it selects, so the smallest will do. */
function narrowestKey({ name, selector = "" }: RelatedQuery, { objects }: Shelf): string {
  if (name) return `name ${name}`;
  const sizeOf = (key: string): number => objects.get(key)?.size ?? 0;
  return (parseSelector(selector) ?? [])
    .flatMap(({ key, negated, values }) => (!negated && values?.length === 1 ? [`${key}=${values[0]}`] : []))
    .reduce((best, key) => (sizeOf(key) <= sizeOf(best) ? key : best), ALL);
}
