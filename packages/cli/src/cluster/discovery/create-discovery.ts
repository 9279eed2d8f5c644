import { asList, asMap, asText, type JsonMap } from "@kready/basics";
import { pauseUnlessAborted } from "../../system/abort.ts";
import { sharedTask } from "../shared-task.ts";
import { type Attempt, ask, notKubernetes, objectIn, parseObject } from "../transport/attempt.ts";
import {
  type ApiCatalog,
  fullNameOf,
  type GroupVersion,
  rootOf,
  type ServedType,
  type WithdrawnType,
} from "./api-catalog.ts";
import { confirmStarted } from "./confirm-missing.ts";

const ACCEPT = ["v2", "v2beta1"]
  .map((version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList`)
  .concat("application/json")
  .join(",");

const ACTION = "discover the cluster's types";

/** How long one group of a server without aggregated discovery may keep the others waiting, in milliseconds. */
const GROUP_TIMEOUT = 5000;

/** The age, in milliseconds, up to which a catalog is believed about what it lacks. */
const RECENT = 250;

/** The cluster's types, fetched once for all demands. */
export interface Discovery {
  /** The latest catalog, which is good for what it has. */
  known(attempt: Attempt): Promise<ApiCatalog>;
  /** A recent catalog from a server that has finished starting, which is also good for what it lacks. */
  complete(attempt: Attempt): Promise<ApiCatalog>;
  /** Says that a type was found not to be served. No catalog from before now is given out again. */
  invalidate(): void;
  withdrawn(): WithdrawnType[];
  /** Whether the server has ever answered. */
  wasRead(): boolean;
  /** Rejects while the server is starting. Callers that overlap share one request. */
  confirmStarted(attempt: Attempt): Promise<void>;
}

interface Reading {
  readonly catalog: ApiCatalog;
  readonly started: number;
  readonly finished: number;
  readonly complete: boolean;
}

/**
 * Uses aggregated discovery, in two requests, and else asks each group version. With `inTurn` the two share one
 * connection: among many clusters, a second TLS handshake for each costs more than a round trip.
 */
export function createDiscovery({ inTurn = false } = {}): Discovery {
  const [core, groups] = [createRoot("/api"), createRoot("/apis")];
  const readBoth = async (attempt: Attempt): Promise<ApiCatalog[]> =>
    inTurn ? [await core(attempt), await groups(attempt)] : Promise.all([core(attempt), groups(attempt)]);
  const withdrawn = new Map<string, WithdrawnType>();
  let latest: Reading | undefined;
  let invalidated = -Infinity;

  const refresh = sharedTask(async (signal, { attempt, complete }: { attempt: Attempt; complete: boolean }) => {
    // Discovery may go on listing a version that is gone, and must then not be asked in a tight loop.
    const pause = latest && latest.started <= invalidated ? latest.finished + RECENT - performance.now() : 0;
    if (pause > 0) await pauseUnlessAborted(pause, signal);
    const started = performance.now();
    if (complete) await confirmStarted({ ...attempt, signal });
    const catalog = combine(await readBoth({ ...attempt, signal }));
    const finished = performance.now();
    for (const type of latest?.catalog.types ?? []) withdrawn.set(fullNameOf(type), { type, since: finished });
    for (const type of catalog.types) withdrawn.delete(fullNameOf(type));
    latest = { catalog, started, finished, complete };
    return latest;
  });

  const askIfStarted = sharedTask((signal, attempt: Attempt) => confirmStarted({ ...attempt, signal }));

  async function catalog(attempt: Attempt, complete: boolean): Promise<ApiCatalog> {
    const [asked, notBefore] = [performance.now(), invalidated];
    const suffices = (reading: Reading): boolean =>
      reading.started > notBefore && (!complete || (reading.complete && asked - reading.finished <= RECENT));
    let reading = latest;
    // A refresh that is under way may have begun too early, or for a caller that needs less.
    while (reading === undefined || !suffices(reading)) {
      reading = await refresh(attempt.signal, { attempt, complete });
    }
    return reading.catalog;
  }

  return {
    known: (attempt) => catalog(attempt, false),
    complete: (attempt) => catalog(attempt, true),
    invalidate() {
      invalidated = performance.now();
    },
    wasRead: () => latest !== undefined,
    confirmStarted: (attempt) => askIfStarted(attempt.signal, attempt),
    withdrawn: () => [...withdrawn.values()],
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
