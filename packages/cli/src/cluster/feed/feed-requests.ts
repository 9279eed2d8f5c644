import { asList, asMap, asText, type JsonMap, withoutCopiesOfData } from "@kready/basics";
import type { FeedDemand } from "@kready/engine";
import { apiVersionOf, fullNameOf, rootOf } from "../discovery/api-catalog.ts";

/** Several names are found by listing their namespace, where Helm may keep hundreds of megabytes of old revisions. */
const WITHOUT_HELM_HISTORY: Readonly<Record<string, { readonly fields?: string; readonly labels?: string }>> = {
  secrets: { fields: "type!=helm.sh/release.v1" },
  configmaps: { labels: "status!=superseded" },
};

/** The path of a feed's list or watch, with its selectors and these parameters. */
export function collectionPath(demand: FeedDemand, parameters: Readonly<Record<string, string | undefined>>): string {
  const [only, ...others] = new Set(demand.names);
  const byName = only === undefined || others.length > 0 ? "" : `metadata.name=${only.replace(/[\\,=]/g, "\\$&")}`;
  const isAmongOthers = others.length > 0 && !demand.names?.some((name) => name.startsWith("sh.helm.release."));
  const without = isAmongOthers ? WITHOUT_HELM_HISTORY[fullNameOf(demand.resource)] : undefined;
  const fieldSelector = [byName, demand.fieldSelector, without?.fields].filter(Boolean).join(",");
  const labelSelector = [demand.selector, without?.labels].filter(Boolean).join(",");
  const given = Object.entries({ labelSelector, fieldSelector, ...parameters });
  return `${basePath(demand)}?${new URLSearchParams(given.filter((pair): pair is [string, string] => Boolean(pair[1])))}`;
}

/** The path of one of a feed's objects. */
export function objectPath(demand: FeedDemand, name: string): string {
  return `${basePath(demand)}/${encodeURIComponent(name)}`;
}

/** The Accept header for a list or for single objects. Under `metadataOnly` it accepts nothing fuller. */
export function acceptOf({ metadataOnly }: FeedDemand, shape: "list" | "object"): string | undefined {
  if (!metadataOnly) return undefined;
  return `application/json;as=PartialObjectMetadata${shape === "list" ? "List" : ""};g=meta.k8s.io;v=v1`;
}

/** A feed's subject in a message: `pods in namespace shop`. */
export function subjectOf({ resource, namespace }: FeedDemand): string {
  return fullNameOf(resource) + (resource.namespaced && namespace ? ` in namespace ${namespace}` : "");
}

/** The kinds of which controllers make the most. */
const NUMEROUS = ["Pod", "ReplicaSet", "EndpointSlice"];

/** A test of whether an object matters to the feed. */
export function wantedBy({ names }: FeedDemand): (object: JsonMap) => boolean {
  const wanted = names && new Set(names);
  return (object) => wanted?.has(asText(asMap(object.metadata).name)) ?? true;
}

/** An object as a feed emits it: with its real apiVersion and kind, and no more of `managedFields` than is of use. */
export function tidy({ resource, metadataOnly }: FeedDemand, object: JsonMap): JsonMap {
  const { managedFields, ...metadata }: Record<string, unknown> = asMap(object.metadata);
  const [apiVersion, kind] = [apiVersionOf(resource), resource.kind];
  if (!metadataOnly) {
    const isOwned = asList(metadata.ownerReferences).some((owner) => asMap(owner).controller === true);
    const isBulk = isOwned && NUMEROUS.includes(kind);
    const kept = (entry: JsonMap): JsonMap => (isBulk || entry.subresource === "status" ? inOutline(entry) : entry);
    if (Array.isArray(managedFields)) metadata.managedFields = managedFields.map(asMap).map(kept);
    return { ...object, apiVersion, kind, metadata };
  }
  return { apiVersion, kind, metadata: withoutCopiesOfData(metadata) };
}

/** Who owns each field would take a third of the memory, and nothing asks it of a status or of those kinds. */
function inOutline(entry: JsonMap): JsonMap {
  return { ...entry, fieldsV1: Object.fromEntries(Object.keys(asMap(entry.fieldsV1)).map((key) => [key, {}])) };
}

function basePath({ resource, namespace }: FeedDemand): string {
  const scope = resource.namespaced && namespace ? `/namespaces/${encodeURIComponent(namespace)}` : "";
  return `${rootOf(resource)}${scope}/${resource.plural}`;
}
