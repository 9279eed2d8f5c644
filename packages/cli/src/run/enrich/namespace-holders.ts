import { asList, asMap, asText, identityOf, type JsonMap } from "@kready/basics";
import type { ResourceReport } from "@kready/engine";
import { listMetadata } from "../ask-once.ts";
import type { Host } from "../create-host.ts";
import { conditionOf } from "./sightings.ts";

const MOST = { types: 10, objects: 50 } as const;

/** The types that the namespace controller says are left: "… pods. has 2 resource instances, …". */
export function typesLeftIn(status: JsonMap): string[] {
  const remaining = conditionOf(status, "NamespaceContentRemaining");
  const message = remaining.status === "True" ? asText(remaining.message) : "";
  return Array.from(message.matchAll(/([\w.-]+?)\.? has \d+ resource instance/g), ([, type]) => type as string);
}

/** The objects of these types that are still in a namespace, as its causes. What cannot be read is left out. */
export async function holdersOf(
  host: Host,
  namespace: string,
  types: readonly string[],
  signal: AbortSignal,
): Promise<ResourceReport[]> {
  const lists = await Promise.all(
    types.slice(0, MOST.types).map((type) => listMetadata(host, { type, namespace }, signal)),
  );
  return lists.flatMap((objects) => objects.slice(0, MOST.objects)).map(toCause);
}

function toCause(object: JsonMap): ResourceReport {
  const { finalizers, deletionTimestamp } = asMap(object.metadata);
  const names = asList(finalizers).join(", ");
  return {
    ...identityOf(object),
    ready: false,
    status: "Terminating",
    reason: names ? "Finalizers" : "Deleting",
    message: names ? `It holds the namespace, and waits for ${names}` : "It holds the namespace until it is gone",
    ...(typeof deletionTimestamp === "string" && { since: deletionTimestamp }),
  };
}
