import { identityOf, type JsonMap } from "@kready/basics";
import type { FeedDemand, ResourceType, TypeDemand, TypeRef, WaitEvent } from "@kready/engine";
import { expect, onTestFinished, vi } from "vitest";
import { type Cluster, type ClusterOptions, openCluster } from "../../packages/cli/src/cluster/open-cluster.ts";
import type { Surroundings } from "../../packages/cli/src/model/surroundings.ts";

/** The type that most feed tests use. */
export const CONFIG_MAPS: ResourceType = {
  group: "",
  version: "v1",
  kind: "ConfigMap",
  plural: "configmaps",
  namespaced: true,
};

/** Surroundings with nothing of the machine's in them. */
export function surroundingsOf(env: Surroundings["env"] = {}, cwd = process.cwd()): Surroundings {
  return { env, cwd, stdin: () => expect.unreachable("standard input was opened") };
}

/** Opens a cluster that is closed when the test ends. */
export function openForTest(options: ClusterOptions, surroundings = surroundingsOf()): Cluster {
  const cluster = openCluster(options, surroundings);
  onTestFinished(() => cluster.close());
  return cluster;
}

/** One GET that nothing aborts. */
export function getFrom(cluster: Cluster, path = "/version"): ReturnType<Cluster["get"]> {
  return cluster.get(path, { signal: new AbortController().signal });
}

/** A demand for ConfigMaps, unless `fields` says otherwise. */
export function feedOf(fields: Partial<FeedDemand> = {}): FeedDemand {
  return { kind: "feed", id: "feed", resource: CONFIG_MAPS, namespace: "default", ...fields };
}

/** A demand for a type. */
export function typeOf(type: TypeRef): TypeDemand {
  return { kind: "type", id: "type", type };
}

/** The events of a demand that is served once. */
export async function serveOnce(cluster: Cluster, demand: TypeDemand | FeedDemand): Promise<WaitEvent[]> {
  const events: WaitEvent[] = [];
  await cluster.serve(demand, {
    emit: (event) => events.push(event),
    signal: new AbortController().signal,
    once: true,
  });
  return events;
}

/** A demand that is being served. */
export interface Observation {
  readonly events: readonly WaitEvent[];
  /** Settles when `serve` does. */
  readonly done: Promise<void>;
  /** Waits until the events so far, as `outline` puts them, end with these. */
  endsWith(...expected: string[]): Promise<void>;
  stop(): void;
}

/** Serves a demand until the cluster is closed. */
export function observe(cluster: Cluster, demand: TypeDemand | FeedDemand): Observation {
  const events: WaitEvent[] = [];
  const controller = new AbortController();
  return {
    events,
    done: cluster.serve(demand, { emit: (event) => events.push(event), signal: controller.signal, once: false }),
    endsWith: (...expected) => eventually(() => expect(outline(events).slice(-expected.length)).toEqual(expected)),
    stop: () => controller.abort(),
  };
}

/** Retries an assertion for as long as a busy machine may need. */
export function eventually<T>(assertion: () => T | Promise<T>): Promise<T> {
  return vi.waitFor(assertion, { timeout: 30_000, interval: 10 });
}

/** Each event in a few words: `listing`, `objects a b`, `deleted a`, `lost forbidden`, `resolved pods`. */
export function outline(events: readonly WaitEvent[]): string[] {
  const nameOf = (object: JsonMap) => identityOf(object).name;
  return events.map((event) => {
    if (event.type === "objects") return ["objects", ...event.objects.map(nameOf)].join(" ");
    if (event.type === "deleted") return `deleted ${nameOf(event.object)}`;
    if (event.type === "resolved") return ["resolved", ...event.resources.map(({ plural }) => plural)].join(" ");
    return event.type === "lost" ? `lost ${event.cause}` : event.type;
  });
}

/** Every object that was emitted. */
export function objectsOf(events: readonly WaitEvent[]): JsonMap[] {
  return events.flatMap((event) => (event.type === "objects" ? event.objects : []));
}

/** The message of every `lost`. */
export function lossesOf(events: readonly WaitEvent[]): string[] {
  return events.flatMap((event) => (event.type === "lost" ? [event.message] : []));
}
