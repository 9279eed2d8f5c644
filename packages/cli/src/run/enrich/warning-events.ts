import { asMap, asText, cached, type JsonMap } from "@kready/basics";
import type { ResourceReport, ResourceType, WaitEvent, WarningEvent } from "@kready/engine";
import { sharedController } from "../../system/abort.ts";
import type { Host } from "../create-host.ts";
import { createFeedCopy, type FeedCopy } from "../feed-copy.ts";
import { isOutlived, lastSeen } from "./is-outlived.ts";
import { keyOf } from "./rows.ts";
import type { Sightings } from "./sightings.ts";

/** The Warning events of the namespaces that have something in the way. */
export interface WarningEvents {
  /** Starts to follow the namespaces of these rows. Resolves once each has been listed, or could not be. */
  follow(rows: readonly ResourceReport[]): Promise<unknown>;
  /** A row's latest events that still apply. */
  of(row: ResourceReport): WarningEvent[];
  close(): void;
}

/** What the events are read with. */
export interface EventOptions {
  readonly sightings: Sightings;
  readonly once: boolean;
  /** Called when events have come or gone. */
  onNews(): void;
}

const EVENTS: ResourceType = { group: "", version: "v1", kind: "Event", plural: "events", namespaced: true };
/** Past so many namespaces, one feed for the whole cluster serves the rest. */
const MOST_NAMESPACES = 10;
const MOST_EVENTS = 3;

/** Nothing is asked until `follow`. */
export function createWarningEvents(host: Host, { sightings, once, onNews }: EventOptions): WarningEvents {
  const feeds = new Map<string | undefined, { copy: FeedCopy; listed: Promise<void>; stop(): void }>();
  let byObject: Map<string, JsonMap[]> | undefined;

  function open(namespace: string | undefined) {
    const [copy, controller] = [createFeedCopy(), sharedController()];
    const listed = new Promise<void>((resolve) => {
      const emit = (event: WaitEvent): void => {
        copy.apply(event);
        byObject = undefined;
        if (event.type === "listed" || event.type === "lost") resolve();
        // They only explain, so they are not worth asking for again and again.
        if (event.type === "lost" && event.cause !== "unreachable") controller.abort();
        onNews();
      };
      const demand = {
        kind: "feed",
        id: "warnings",
        resource: EVENTS,
        namespace,
        fieldSelector: "type=Warning",
      } as const;
      host.serve(demand, { emit, once, signal: controller.signal }).then(resolve, () => resolve());
    });
    return { copy, listed, stop: () => controller.abort() };
  }

  function index(): Map<string, JsonMap[]> {
    const found = new Map<string, JsonMap[]>();
    for (const event of new Map([...feeds.values()].flatMap(({ copy }) => [...copy.objects])).values()) {
      const { kind, namespace, name } = asMap(event.involvedObject);
      cached(found, keyOf({ kind: asText(kind), namespace: asText(namespace), name: asText(name) }), () => []).push(
        event,
      );
    }
    return found;
  }

  return {
    follow(rows) {
      // The events of cluster-scoped objects are kept in the default namespace.
      const namespaces = new Set(
        rows.filter((row) => sightings.has(keyOf(row))).map((row) => row.namespace ?? "default"),
      );
      for (const namespace of namespaces) {
        const scope = feeds.has(namespace) || feeds.size < MOST_NAMESPACES ? namespace : undefined;
        cached(feeds, scope, () => open(scope));
      }
      return Promise.all(Array.from(feeds.values(), ({ listed }) => listed));
    },
    of(row) {
      const object = sightings.get(keyOf(row));
      byObject ??= index();
      return (byObject.get(keyOf(row)) ?? [])
        .filter((event) => object && !isOutlived(event, object))
        .map(toWarning)
        .sort((a, b) => (b.time ?? "").localeCompare(a.time ?? ""))
        .slice(0, MOST_EVENTS);
    },
    close() {
      for (const { stop } of feeds.values()) stop();
    },
  };
}

function toWarning(event: JsonMap): WarningEvent {
  const count = Number(asMap(event.series).count ?? event.count) || 1;
  return { reason: asText(event.reason), message: asText(event.message), count, time: lastSeen(event) };
}
