import { asMap, cached, fieldAt, fieldText, type JsonMap, parseFieldSelector, parseSelector } from "@kready/basics";
import type { RelatedQuery } from "../model/verdict.ts";
import type { Entry } from "./entry.ts";
import { invalidate, type Reader, subscribe } from "./reader.ts";

/** The objects that have one value in one place, and those who have read them. */
interface Bucket {
  readonly name: string;
  /** Each entry with the object that it had when the readers were last told. */
  readonly entries: Map<Entry, JsonMap>;
  readonly readers: Set<Reader>;
  objects?: readonly JsonMap[];
}

/** A place in objects that queries select by, and what a query wants there. */
interface Equality {
  readonly place: string;
  readonly value: string;
  read(object: JsonMap): unknown;
}

const EVERYWHERE: Equality = { place: "everywhere", value: "", read: () => "" };
const ANY_IN_NAMESPACE: Equality = { ...EVERYWHERE, place: "namespace" };

/** A feed's objects by what queries have selected by, so that a change reaches only those who could have read it. */
export class ObjectIndex {
  private readonly places = new Map<string, Equality>();
  private readonly buckets = new Map<string, Bucket>();
  private readonly bucketsOf = new Map<Entry, Bucket[]>();

  /** Takes an entry that is new or has changed. It keeps its place in the lists that it was in. */
  put(entry: Entry): void {
    const buckets = Array.from(this.places.values(), (place) => this.bucketFor(entry, place));
    const left = this.bucketsOf.get(entry)?.filter((bucket) => !buckets.includes(bucket)) ?? [];
    this.bucketsOf.set(entry, buckets);
    const changed = buckets.filter(({ entries }) => entries.get(entry) !== entry.object);
    for (const bucket of changed) bucket.entries.set(entry, entry.object);
    for (const bucket of left) bucket.entries.delete(entry);
    for (const bucket of [...changed, ...left]) this.changed(bucket);
  }

  remove(entry: Entry): void {
    const buckets = this.bucketsOf.get(entry) ?? [];
    this.bucketsOf.delete(entry);
    for (const bucket of buckets) bucket.entries.delete(entry);
    for (const bucket of buckets) this.changed(bucket);
  }

  /** All that the query selects in a namespace, and perhaps more. Until that changes, it is the very same list. */
  find(query: RelatedQuery, namespace: string | undefined, reader: Reader): readonly JsonMap[] {
    const equalities = namespace === undefined ? [EVERYWHERE] : equalitiesOf(query);
    for (const equality of equalities) this.indexBy(equality);
    const sizeOf = (name: string): number => this.buckets.get(name)?.entries.size ?? 0;
    // Any one equality is true of every object that the query selects, so the one with the fewest will do.
    const names = equalities.map((equality) => nameOf(equality, namespace, equality.value));
    const bucket = this.bucketNamed(names.reduce((best, each) => (sizeOf(each) < sizeOf(best) ? each : best)));
    subscribe(reader, bucket.readers, () => this.dropIfUnused(bucket));
    bucket.objects ??= [...bucket.entries.values()];
    return bucket.objects;
  }

  private indexBy(equality: Equality): void {
    if (this.places.has(equality.place)) return;
    this.places.set(equality.place, equality);
    for (const [entry, buckets] of this.bucketsOf) {
      const bucket = this.bucketFor(entry, equality);
      bucket.entries.set(entry, entry.object);
      buckets.push(bucket);
    }
  }

  private bucketFor({ object }: Entry, equality: Equality): Bucket {
    return this.bucketNamed(nameOf(equality, asMap(object.metadata).namespace, equality.read(object)));
  }

  private bucketNamed(name: string): Bucket {
    return cached(this.buckets, name, () => ({ name, entries: new Map(), readers: new Set() }));
  }

  private changed(bucket: Bucket): void {
    // Without a list, the readers have been told since any of them last asked.
    const wasRead = bucket.objects !== undefined;
    bucket.objects = undefined;
    if (wasRead) invalidate(bucket.readers);
    this.dropIfUnused(bucket);
  }

  private dropIfUnused({ name, entries, readers }: Bucket): void {
    if (entries.size === 0 && readers.size === 0) this.buckets.delete(name);
  }
}

function nameOf(equality: Equality, namespace: unknown, value: unknown): string {
  return equality === EVERYWHERE ? "" : `${equality.place} ${namespace ?? ""} ${value}`;
}

function equalitiesOf(query: RelatedQuery): Equality[] {
  const { name, fieldSelector = "" } = query;
  const { path: labelsPath, selector = "" } = query.labelsAt ?? { path: "metadata.labels", selector: query.selector };
  const ofField = (path: string, value: string): Equality => ({
    place: `field ${path}`,
    value,
    read: (object) => fieldText(object, path),
  });
  if (name) return [ofField("metadata.name", name)];
  // Of fields, only the first is indexed: the others tend to be the same for every query.
  const field = parseFieldSelector(fieldSelector)?.find(({ negated }) => !negated);
  const labels = (parseSelector(selector) ?? []).filter(({ negated, values }) => !negated && values?.length === 1);
  const equalities = [
    ...(field ? [ofField(field.path, field.value)] : []),
    ...labels.map(({ key, values }) => ({
      place: `label ${labelsPath} ${key}`,
      value: String(values),
      read: (object: JsonMap) => asMap(fieldAt(object, labelsPath))[key],
    })),
  ];
  return equalities.length > 0 ? equalities : [ANY_IN_NAMESPACE];
}
