import { asMap, isMap, type JsonMap } from "@kready/basics";
import type { FeedDemand } from "@kready/engine";
import { MAX_EVENT_BYTES } from "../limits.ts";
import { type Attempt, isDenied, notKubernetes, parseObject, refusal } from "../transport/attempt.ts";
import type { Reply } from "../transport/create-connection.ts";
import { acceptOf, collectionPath, subjectOf } from "./feed-requests.ts";
import { kindGone } from "./list-pages.ts";
import { readLines } from "./read-lines.ts";

const EVENT_TYPES = ["ADDED", "MODIFIED", "DELETED", "BOOKMARK"] as const;

/** One event of a watch. */
export interface Change {
  readonly type: (typeof EVENT_TYPES)[number];
  readonly object: JsonMap;
}

/** How a watch ended: cleanly, because its resourceVersion is too old, or because it is not allowed. */
export type WatchEnd = "ended" | "expired" | "denied";

/** Runs one watch request, handing over the events that arrive together. A broken one rejects with a ClusterError. */
export async function watchChanges(
  { connection, signal }: Attempt,
  demand: FeedDemand,
  options: { readonly from: string; onOpen(): void; onChanges(changes: readonly Change[]): void },
): Promise<WatchEnd> {
  const path = collectionPath(demand, {
    watch: "true",
    allowWatchBookmarks: "true",
    resourceVersion: options.from,
    timeoutSeconds: String(300 + Math.floor(Math.random() * 300)),
  });
  const { body, ...head } = await connection.stream({ path, signal, accept: acceptOf(demand, "object") });
  if (typeof body === "string") return endOf({ ...head, body }, demand);
  options.onOpen();
  for await (const lines of readLines(body, MAX_EVENT_BYTES)) {
    signal.throwIfAborted();
    const events = lines.map((line) => parseObject(line) ?? {});
    const firstBad = events.findIndex((event) => !isChange(event));
    const changes = (firstBad < 0 ? events : events.slice(0, firstBad)).filter(isChange);
    if (changes.length > 0) options.onChanges(changes);
    const bad = events[firstBad];
    if (bad === undefined) continue;
    if (bad.type !== "ERROR") throw notKubernetes(`watch ${subjectOf(demand)}`);
    return endOf(
      { status: Number(asMap(bad.object).code) || 500, headers: {}, body: JSON.stringify(bad.object ?? {}) },
      demand,
    );
  }
  return "ended";
}

function isChange(event: JsonMap): event is JsonMap & Change {
  return EVENT_TYPES.some((type) => type === event.type) && isMap(event.object);
}

function endOf(reply: Reply, demand: FeedDemand): WatchEnd {
  if (reply.status === 410) return "expired";
  if (isDenied(reply)) return "denied";
  throw reply.status === 404 ? kindGone(demand) : refusal(reply, `watch ${subjectOf(demand)}`);
}
