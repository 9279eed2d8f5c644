import { groupOf } from "@kready/basics";
import type { Report, ResourceReport } from "@kready/engine";
import { Gauge, Registry } from "prom-client";
import { printable } from "../system/printable.ts";
import { fullName } from "./describe.ts";

/** The media type of what `toMetrics` gives. */
export const METRICS_TYPE: string = Registry.PROMETHEUS_CONTENT_TYPE;

const RESOURCE = ["context", "group", "kind", "namespace", "name"];

/** A report as Prometheus gauges. They are made afresh each time, so the series of what has gone go with it. */
export function toMetrics({ resources, checks, clusters = [] }: Report): Promise<string> {
  const registry = new Registry();
  const gauge = (name: string, labelNames: string[], help: string): Gauge =>
    new Gauge({ name: `kready_${name}`, help, labelNames, registers: [registry] });
  const ready = gauge("resource_ready", RESOURCE, "Whether the object passes.");
  const status = gauge("resource_status", [...RESOURCE, "status"], "1 for the status that the object has.");
  const warnings = gauge("resource_warnings", RESOURCE, "How many warnings the object has.");
  const checkReady = gauge("check_ready", ["context", "check"], "Whether the gate's check passes.");
  const reachable = gauge("cluster_reachable", ["context"], "Whether the cluster can be read.");

  // Only the rows of several clusters name theirs.
  const onlyContext = clusters[0]?.context ?? "";
  const cutOff = new Set(clusters.filter((cluster) => !cluster.reachable).map(({ context }) => context));
  for (const cluster of clusters) reachable.set(labelsOf({ context: cluster.context }), Number(cluster.reachable));
  for (const row of distinct(resources)) {
    const { context = onlyContext, apiVersion, kind, namespace = "", name } = row;
    const labels = labelsOf({ context, group: groupOf(apiVersion), kind, namespace, name });
    ready.set(labels, Number(row.ready && !cutOff.has(context)));
    status.set({ ...labels, status: cutOff.has(context) ? "Unknown" : row.status }, 1);
    warnings.set(labels, row.warnings?.length ?? 0);
  }
  for (const { context = onlyContext, name, state, ready } of checks) {
    if (state !== "skipped") checkReady.set(labelsOf({ context, check: name }), Number(ready && !cutOff.has(context)));
  }
  return registry.metrics();
}

/** The format lets a label hold what a terminal or a CI runner would obey. */
function labelsOf(texts: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(Object.entries(texts).map(([label, text]) => [label, printable(text)]));
}

/** Files can hold one object twice, and then the one that does not pass counts. */
function distinct(rows: readonly ResourceReport[]): Iterable<ResourceReport> {
  const readyFirst = rows.toSorted((a, b) => Number(b.ready) - Number(a.ready));
  return new Map(readyFirst.map((row) => [fullName(row), row])).values();
}
