import type { JsonMap } from "@kready/basics";
import type { Demand, ResourceType, WaitEvent } from "@kready/engine";
import type { Host } from "../../run/host.ts";

/** Objects to list. The default namespace is the host's. */
export interface Listing {
  /** As kubectl spells it. */
  readonly type: string;
  readonly namespace?: string;
  readonly selector?: string;
}

/** The kinds that a type stands for, and the host's namespace. There are none where the cluster does not say. */
export async function resolveOnce(
  host: Host,
  type: string,
  signal: AbortSignal,
): Promise<{ readonly resources: readonly ResourceType[]; readonly namespace?: string }> {
  const events = await ask(host, { kind: "type", id: type, type }, signal);
  return events.find((event) => event.type === "resolved") ?? { resources: [] };
}

/** The metadata of some objects, for what can do without them: there are none where they cannot be read. */
export async function listMetadata(host: Host, listing: Listing, signal: AbortSignal): Promise<JsonMap[]> {
  const resolved = await resolveOnce(host, listing.type, signal);
  const [resource] = resolved.resources;
  if (!resource) return [];
  const { namespace = resolved.namespace, selector } = listing;
  const events = await ask(
    host,
    { kind: "feed", id: listing.type, resource, namespace, selector, metadataOnly: true },
    signal,
  );
  return events.flatMap((event) => (event.type === "objects" ? event.objects : []));
}

async function ask(host: Host, demand: Demand, signal: AbortSignal): Promise<WaitEvent[]> {
  const events: WaitEvent[] = [];
  await host.serve(demand, { emit: (event) => events.push(event), once: true, signal }).catch(() => undefined);
  return events;
}
