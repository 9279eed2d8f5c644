import { asList, asMap, asText, type JsonMap } from "@kready/basics";
import { sharedTask } from "../shared-task.ts";
import { type Attempt, ask, notKubernetes, objectIn, parseObject } from "../transport/attempt.ts";
import { type ApiCatalog, type GroupVersion, rootOf, type ServedType } from "./api-catalog.ts";

const ACCEPT = ["v2", "v2beta1"]
  .map((version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList`)
  .concat("application/json")
  .join(",");

const ACTION = "discover the cluster's types";

/** How long one group of a server without aggregated discovery may keep the others waiting, in milliseconds. */
const GROUP_TIMEOUT = 5000;

/** The cluster's types, fetched once for all demands. */
export interface Discovery {
  /** The catalog, fetched again if it is older than `maxAge` milliseconds. */
  catalog(attempt: Attempt, maxAge: number): Promise<ApiCatalog>;
}

/** Uses aggregated discovery, in two requests, and else asks each group version. */
export function createDiscovery(): Discovery {
  const roots = ["/api", "/apis"].map(createRoot);
  let latest: { catalog: ApiCatalog; time: number } | undefined;
  const refresh = sharedTask(async (signal, attempt: Attempt) => {
    const catalog = combine(await Promise.all(roots.map((read) => read({ ...attempt, signal }))));
    latest = { catalog, time: performance.now() };
    return catalog;
  });
  return {
    catalog: async (attempt, maxAge) =>
      latest && performance.now() - latest.time <= maxAge ? latest.catalog : refresh(attempt.signal, attempt),
  };
}

function createRoot(path: string): (attempt: Attempt) => Promise<ApiCatalog> {
  let known: { etag?: string; catalog: ApiCatalog } | undefined;
  return async (attempt) => {
    const reply = await ask(attempt, { path, accept: ACCEPT, etag: known?.etag });
    if (reply.status === 304 && known) return known.catalog;
    const document = objectIn(reply, ACTION);
    if (document.kind !== "APIGroupDiscoveryList") {
      return combine(await Promise.all(legacyVersions(document).map((each) => readLegacy(attempt, each))));
    }
    known = { etag: reply.headers.etag, catalog: combine(maps(document.items).flatMap(aggregatedGroup)) };
    return known.catalog;
  };
}

function aggregatedGroup({ metadata, versions }: JsonMap): ApiCatalog[] {
  return maps(versions).map(({ version, resources, freshness }) => {
    const groupVersion = { group: asText(asMap(metadata).name), version: asText(version) };
    const types = maps(resources).map((resource) => ({
      ...groupVersion,
      ...namesOf(resource),
      kind: asText(asMap(resource.responseKind).kind),
      plural: asText(resource.resource),
      singular: asText(resource.singularResource),
      namespaced: resource.scope === "Namespaced",
      statusSubresource: maps(resource.subresources).some(({ subresource }) => subresource === "status"),
    }));
    return { types: types.filter(({ kind }) => kind !== ""), stale: freshness === "Stale" ? [groupVersion] : [] };
  });
}

function legacyVersions({ versions, groups }: JsonMap): GroupVersion[] {
  if (Array.isArray(versions)) return versions.map((version) => ({ group: "", version: asText(version) }));
  if (!Array.isArray(groups)) throw notKubernetes(ACTION);
  return maps(groups).flatMap((group) => {
    const ordered = [asMap(group.preferredVersion), ...maps(group.versions)].map(({ version }) => asText(version));
    return [...new Set(ordered)].filter(Boolean).map((version) => ({ group: asText(group.name), version }));
  });
}

async function readLegacy(attempt: Attempt, groupVersion: GroupVersion): Promise<ApiCatalog> {
  const path = rootOf(groupVersion);
  const list =
    groupVersion.group === "" ? objectIn(await ask(attempt, { path }), ACTION) : await readGroup(attempt, path);
  if (list === undefined) return { types: [], stale: [groupVersion] };
  const resources = maps(list.resources);
  const types = resources.map(
    (resource): ServedType => ({
      ...groupVersion,
      ...namesOf(resource),
      kind: asText(resource.kind),
      plural: asText(resource.name),
      singular: asText(resource.singularName),
      namespaced: resource.namespaced === true,
      statusSubresource: resources.some(({ name }) => name === `${resource.name}/status`),
    }),
  );
  return { types: types.filter(({ plural }) => !plural.includes("/")), stale: [] };
}

async function readGroup(attempt: Attempt, path: string): Promise<JsonMap | undefined> {
  const terms = { ...attempt, idleTimeout: Math.min(attempt.idleTimeout, GROUP_TIMEOUT), waitsOutRetryAfter: true };
  const reply = await ask(terms, { path }).catch(() => attempt.signal.throwIfAborted());
  return reply?.status === 200 ? parseObject(reply.body) : undefined;
}

function namesOf({ shortNames, categories, verbs }: JsonMap): Pick<ServedType, "shortNames" | "categories" | "verbs"> {
  const texts = (value: unknown) => asList(value).map(asText);
  return { shortNames: texts(shortNames), categories: texts(categories), verbs: texts(verbs) };
}

function combine(parts: readonly ApiCatalog[]): ApiCatalog {
  return { types: parts.flatMap(({ types }) => types), stale: parts.flatMap(({ stale }) => stale) };
}

function maps(value: unknown): JsonMap[] {
  return asList(value).map(asMap);
}
