import { asList, asMap, asText, type JsonMap } from "@kready/basics";
import type { Report, ResourceReport, WarningEvent } from "@kready/engine";
import type { Cluster } from "../cluster/open-cluster.ts";

/** The wait is over, so this is all the time and trouble that its events are worth. */
const MOST = { milliseconds: 500, namespaces: 10, events: 3, characters: 500 } as const;

/** Adds their latest Warning events to the rows that do not pass. What cannot be had in time is left out. */
export async function addWarningEvents(report: Report, cluster: Cluster): Promise<void> {
  const rows = blocking([...report.resources, ...report.checks.flatMap((check) => check.resources)]);
  // The events of cluster-scoped objects are kept in the default namespace.
  const namespaces = [...new Set(rows.map((row) => row.namespace ?? "default"))].slice(0, MOST.namespaces);
  const signal = AbortSignal.timeout(MOST.milliseconds);
  const lists = await Promise.allSettled(
    namespaces.map(async (namespace) => {
      const path = `/api/v1/namespaces/${encodeURIComponent(namespace)}/events?fieldSelector=type%3DWarning&limit=1000`;
      return asList(JSON.parse((await cluster.get(path, { signal, accept: "application/json" })).body).items);
    }),
  );
  const byObject = new Map<string, WarningEvent[]>();
  for (const event of lists.flatMap((list) => (list.status === "fulfilled" ? list.value.map(asMap) : []))) {
    const key = keyOf(asMap(event.involvedObject));
    byObject.set(key, [...(byObject.get(key) ?? []), toWarning(event)]);
  }
  for (const row of rows) {
    const latest = byObject.get(keyOf({ ...row }))?.sort((a, b) => (b.time ?? "").localeCompare(a.time ?? ""));
    if (latest) row.events = latest.slice(0, MOST.events);
  }
}

function blocking(rows: readonly ResourceReport[]): ResourceReport[] {
  return rows.filter((row) => !row.ready && row.name !== "").flatMap((row) => [row, ...blocking(row.causes ?? [])]);
}

function keyOf({ kind, namespace, name }: JsonMap): string {
  return `${kind}/${asText(namespace)}/${name}`;
}

function toWarning(event: JsonMap): WarningEvent {
  const series = asMap(event.series);
  const time =
    series.lastObservedTime ?? event.lastTimestamp ?? event.eventTime ?? asMap(event.metadata).creationTimestamp;
  return {
    reason: asText(event.reason),
    message: asText(event.message).slice(0, MOST.characters),
    count: Number(series.count ?? event.count) || 1,
    time: asText(time),
  };
}
