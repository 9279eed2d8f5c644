import {
  asMap,
  identityOf,
  type JsonMap,
  matchesFields,
  parseFieldSelector,
  parseSelector,
  selects,
} from "@kready/basics";
import type { Demand, FeedDemand } from "@kready/engine";

/** Whether two demands ask for just the same. */
export function isSame(one: Demand, other: Demand): boolean {
  const keyOf = (demand: Demand): string =>
    JSON.stringify({ ...demand, id: undefined, follow: undefined, related: undefined });
  return keyOf(one) === keyOf(other);
}

/** Whether the answers to a recorded demand hold all that another asks for. */
export function covers(recorded: Demand, wanted: Demand): boolean {
  if (recorded.kind !== "feed" || wanted.kind !== "feed")
    return recorded.kind === wanted.kind && isSame(recorded, wanted);
  const { resource, namespace = wanted.namespace, selector = wanted.selector, fieldSelector, names } = recorded;
  return (
    resource.kind === wanted.resource.kind &&
    resource.group === wanted.resource.group &&
    recorded.context === wanted.context &&
    namespace === wanted.namespace &&
    selector === wanted.selector &&
    (!recorded.metadataOnly || !!wanted.metadataOnly) &&
    (fieldSelector?.split(",").every((term) => wanted.fieldSelector?.split(",").includes(term)) ?? true) &&
    (!names || (wanted.names?.every((name) => names.includes(name)) ?? false))
  );
}

/** A test of whether a server would send an object to a feed. The loop itself sorts out the names. */
export function selectedBy({ namespace, selector = "", fieldSelector = "" }: FeedDemand): (object: JsonMap) => boolean {
  const [labels, fields] = [parseSelector(selector) ?? [], parseFieldSelector(fieldSelector) ?? []];
  return (object) =>
    (namespace === undefined || namespace === identityOf(object).namespace) &&
    selects(labels, asMap(asMap(object.metadata).labels)) &&
    matchesFields(fields, object);
}
