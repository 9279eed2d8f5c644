import { asMap, cached, fieldText, type JsonMap, parseFieldSelector, parseSelector } from "@kready/basics";
import type { RelatedQuery } from "../../model/verdict.ts";
import { type Dependant, invalidate, subscribe } from "./dependant.ts";

/** The term of every object. A query across namespaces is rare enough to be given them all. */
const EVERYWHERE = "*";

/** Objects by name, label and field, so that a change reaches only those who could have read the object. */
export class ObjectIndex {
  private readonly objects = new Map<string, { object: JsonMap; terms: string[] }>();
  private readonly byTerm = new Map<string, Map<string, JsonMap>>();
  private readonly readers = new Map<string, Set<Dependant>>();
  /** The fields that some query has selected by. */
  private readonly paths = new Set<string>();

  put(key: string, object: JsonMap): void {
    this.remove(key);
    const terms = this.termsOf(object);
    this.objects.set(key, { object, terms });
    for (const term of terms) {
      cached(this.byTerm, term, () => new Map()).set(key, object);
      invalidate(this.readers.get(term));
    }
  }

  remove(key: string): void {
    for (const term of this.objects.get(key)?.terms ?? []) {
      const bucket = this.byTerm.get(term);
      if (bucket?.delete(key) && bucket.size === 0) this.byTerm.delete(term);
      invalidate(this.readers.get(term));
    }
    this.objects.delete(key);
  }

  /** All that the query selects, and perhaps more. `reader` is judged again when that changes. `namespace` is empty for a kind that has none. */
  find(query: RelatedQuery, namespace: string | undefined, reader: Dependant): JsonMap[] {
    const sizeOf = (term: string): number => this.byTerm.get(term)?.size ?? 0;
    // Any one equality holds every object that the query selects, so the one with the fewest will do.
    const inNamespace = (term: string): string => `${namespace} ${term}`;
    const terms = namespace === undefined ? [EVERYWHERE] : [...this.equalitiesOf(query), "all"].map(inNamespace);
    const term = terms.reduce((best, each) => (sizeOf(each) < sizeOf(best) ? each : best));
    const readers = cached(this.readers, term, () => new Set());
    subscribe(reader, readers, () => this.readers.delete(term));
    return [...(this.byTerm.get(term)?.values() ?? [])];
  }

  private equalitiesOf({ name, selector = "", fieldSelector = "" }: RelatedQuery): string[] {
    if (name) return [`name ${name}`];
    // Of fields, only the first is indexed: the others tend to be the same for every query.
    const field = parseFieldSelector(fieldSelector)?.find(({ negated }) => !negated);
    if (field) this.indexField(field.path);
    const labels = (parseSelector(selector) ?? []).filter(({ negated, values }) => !negated && values?.length === 1);
    return [
      ...(field ? [`field ${field.path}=${field.value}`] : []),
      ...labels.map(({ key, values }) => `label ${key}=${values}`),
    ];
  }

  private indexField(path: string): void {
    if (this.paths.has(path)) return;
    this.paths.add(path);
    for (const [key, { object }] of [...this.objects]) this.put(key, object);
  }

  private termsOf(object: JsonMap): string[] {
    const { namespace = "", name, labels } = asMap(object.metadata);
    const terms = [
      "all",
      `name ${name}`,
      ...Object.entries(asMap(labels)).map(([key, value]) => `label ${key}=${value}`),
      ...Array.from(this.paths, (path) => `field ${path}=${fieldText(object, path)}`),
    ];
    return [...terms.map((term) => `${namespace} ${term}`), EVERYWHERE];
  }
}
