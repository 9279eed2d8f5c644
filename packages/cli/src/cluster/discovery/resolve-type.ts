import type { ResourceType, TypeRef } from "@kready/engine";
import { ClusterError } from "../cluster-error.ts";
import type { Attempt } from "../transport/attempt.ts";
import type { ServedType } from "./api-catalog.ts";
import type { Discovery } from "./create-discovery.ts";
import { matchType } from "./match-type.ts";
import { isCustom, statusInSchema } from "./status-in-schema.ts";

/** The age, in milliseconds, up to which a catalog is believed about what it lacks. */
const RECENT = 250;

/** Looks a type up and learns what is known of its status. Rejects with a ClusterError while it is not served. */
export async function resolveType(attempt: Attempt, discovery: Discovery, ref: TypeRef): Promise<ResourceType[]> {
  let found = matchType(await discovery.catalog(attempt, ref === "*" ? RECENT : Infinity), ref);
  if (found instanceof ClusterError) found = matchType(await discovery.catalog(attempt, RECENT), ref);
  if (found instanceof ClusterError) throw found;
  const resources = await Promise.all(found.map((type) => withKindInfo(attempt, type)));
  return resources.filter(({ kindInfo }) => ref !== "*" || kindInfo?.statusSubresource || kindInfo?.statusInSchema);
}

async function withKindInfo(attempt: Attempt, type: ServedType): Promise<ResourceType> {
  const { group, version, kind, plural, namespaced, shortNames, statusSubresource } = type;
  const inSchema = statusSubresource || !isCustom(type) ? undefined : await statusInSchema(attempt, type);
  const kindInfo = { statusSubresource, ...(inSchema !== undefined && { statusInSchema: inSchema }) };
  return { group, version, kind, plural, namespaced, shortNames, kindInfo };
}
