import { asMap, asText, type JsonMap } from "@kready/basics";
import type { FeedDemand, ResourceType, WaitEvent } from "@kready/engine";
import type { Host, Serving } from "../host.ts";
import { numberOf } from "./read-revision.ts";

/** What the labels of one of Helm's Secrets or ConfigMaps say. */
export interface Listed {
  readonly name: string;
  readonly phase: string;
}

/** What Helm's storage holds of a release: the kind of its records, and each by its revision. */
export type Stored =
  | { readonly type: "loading" }
  | Extract<WaitEvent, { type: "lost" }>
  | { readonly type: "read"; readonly resource: ResourceType; readonly records: ReadonlyMap<number, Listed> };

/** How to follow a release's storage. */
export interface StorageOptions extends Omit<Serving, "emit"> {
  /** Helm's HELM_DRIVER. */
  readonly driver?: string;
  onStored(stored: Stored): void;
}

const STORES: readonly ResourceType[] = [
  { group: "", version: "v1", kind: "Secret", plural: "secrets", namespaced: true },
  { group: "", version: "v1", kind: "ConfigMap", plural: "configmaps", namespaced: true },
];

/**
 * Follows the metadata of a release's records in both of Helm's stores: a history can hold hundreds of megabytes. The
 * store that HELM_DRIVER names, or else the Secrets, comes first.
 */
export async function followStorage(host: Host, release: FeedDemand, options: StorageOptions): Promise<void> {
  const { id, namespace, names } = release;
  const states: [Stored, Stored] = [{ type: "loading" }, { type: "loading" }];
  function follow(resource: ResourceType, index: number): Promise<void> {
    const records = new Map<number, Listed>();
    const emit = (event: WaitEvent): void => {
      if (event.type === "listing") records.clear();
      if (event.type === "deleted") records.delete(numberOf(event.object));
      if (event.type === "objects") for (const each of event.objects) records.set(numberOf(each), toListed(each));
      if (event.type === "listing") states[index] = { type: "loading" };
      if (event.type === "listed") states[index] = { type: "read", resource, records };
      if (event.type === "lost") states[index] = event;
      options.onStored(choose(...states));
    };
    const selector = `owner=helm,name=${names}`;
    return host.serve({ kind: "feed", id, resource, namespace, selector, metadataOnly: true }, { ...options, emit });
  }
  await Promise.all((options.driver?.startsWith("configmap") ? STORES.toReversed() : STORES).map(follow));
}

function toListed(record: JsonMap): Listed {
  const { name, labels } = asMap(record.metadata);
  return { name: asText(name), phase: asText(asMap(labels).status) };
}

/** A user may well be allowed only the store that Helm uses for them, so a refusal counts only if nothing is found. */
function choose(first: Stored, second: Stored): Stored {
  const isDenied = (stored: Stored): boolean => stored.type === "lost" && stored.cause === "forbidden";
  const isEmpty = (stored: Stored): boolean => stored.type === "read" && stored.records.size === 0;
  const hasNothing = (stored: Stored): boolean => isDenied(stored) || isEmpty(stored);
  return hasNothing(first) && !hasNothing(second) ? second : first;
}
