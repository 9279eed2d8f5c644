import type { ResourceType, TypeRef, UnreadApi } from "@kready/engine";
import { ClusterError } from "../cluster-error.ts";
import type { Attempt } from "../transport/attempt.ts";
import type { ServedType } from "./api-catalog.ts";
import { confirmRemoved } from "./confirm-missing.ts";
import type { Discovery } from "./create-discovery.ts";
import { matchType, unreadApis } from "./match-type.ts";
import { isCustom, statusInSchema } from "./status-in-schema.ts";

/** What a type stands for. `unread` names each API that may have more of it, but is down. */
export interface Resolution {
  readonly resources: readonly ResourceType[];
  readonly unread?: readonly UnreadApi[];
}

/** Looks a type up and learns what is known of its status. Rejects with a ClusterError while it is not served. */
export async function resolveType(attempt: Attempt, discovery: Discovery, ref: TypeRef): Promise<Resolution> {
  const known = ref === "*" ? undefined : await discovery.known(attempt);
  const catalog = known && Array.isArray(matchType(known, ref)) ? known : await discovery.complete(attempt);
  const found = matchType(catalog, ref);
  if (found instanceof ClusterError) {
    if (found.cause === "missing") await confirmRemoved(attempt, discovery.withdrawn(), ref);
    throw found;
  }
  const all = await Promise.all(found.map((type) => describeType(attempt, type)));
  const resources = all.filter(({ canHaveStatus }) => ref !== "*" || canHaveStatus).map(({ resource }) => resource);
  const unread = unreadApis(catalog, ref);
  return unread.length > 0 ? { resources, unread } : { resources };
}

async function describeType(
  attempt: Attempt,
  type: ServedType,
): Promise<{ resource: ResourceType; canHaveStatus: boolean }> {
  const { group, version, kind, plural, namespaced, shortNames, statusSubresource } = type;
  const inSchema = statusSubresource || !isCustom(type) ? undefined : await statusInSchema(attempt, type);
  const kindInfo = { statusSubresource, ...(inSchema && { statusInSchema: inSchema === "declared" }) };
  return {
    resource: { group, version, kind, plural, namespaced, shortNames, kindInfo },
    canHaveStatus: statusSubresource || inSchema === "declared" || inSchema === "allowed",
  };
}
