import { groupOf } from "@kready/basics";
import type { Report, ResourceReport } from "@kready/engine";
import { Gauge, Registry } from "prom-client";
import { printable } from "../system/printable.ts";
import { fullName, type InContext } from "./describe.ts";

/** The media type of what `toMetrics` gives. */
export const METRICS_TYPE: string = Registry.PROMETHEUS_CONTENT_TYPE;

/** A gauge, and how each of its subjects becomes a series. */
interface Family<Subject> {
  readonly name: string;
  readonly help: string;
  readonly subjects: readonly Subject[];
  labels(subject: Subject): Record<string, string>;
  value(subject: Subject): number | boolean;
}

/** Series that the library holds at once. With all of a large report, its working memory doubles the process's. */
const BATCH = 250;

/** A report as Prometheus gauges. They are made afresh each time, so the series of what has gone go with it. */
export async function toMetrics({ resources, checks, clusters = [] }: Report): Promise<string> {
  // Only the rows of several clusters name theirs.
  const contextOf = ({ context = clusters[0]?.context ?? "" }: InContext): string => context;
  const cutOff = new Set(clusters.filter(({ reachable }) => !reachable).map(contextOf));
  const isCurrent = (subject: InContext): boolean => !cutOff.has(contextOf(subject));
  const subjects = distinct(resources);
  const labels = (row: ResourceReport): Record<string, string> => ({
    context: contextOf(row),
    group: groupOf(row.apiVersion),
    kind: row.kind,
    namespace: row.namespace ?? "",
    name: row.name,
  });
  const families = [
    await toText({
      name: "kready_resource_ready",
      help: "Whether the object passes.",
      subjects,
      labels,
      value: (row) => row.ready && isCurrent(row),
    }),
    await toText({
      name: "kready_resource_status",
      help: "1 for the status that the object has.",
      subjects,
      labels: (row) => Object.assign(labels(row), { status: isCurrent(row) ? row.status : "Unknown" }),
      value: () => 1,
    }),
    await toText({
      name: "kready_resource_warnings",
      help: "How many warnings the object has.",
      subjects,
      labels,
      value: (row) => row.warnings?.length ?? 0,
    }),
    await toText({
      name: "kready_check_ready",
      help: "Whether the gate's check passes.",
      subjects: checks.filter(({ state }) => state !== "skipped"),
      labels: (check) => ({ context: contextOf(check), check: check.name }),
      value: (check) => check.ready && isCurrent(check),
    }),
    await toText({
      name: "kready_cluster_reachable",
      help: "Whether the cluster can be read.",
      subjects: clusters,
      labels: (cluster) => ({ context: contextOf(cluster) }),
      value: isCurrent,
    }),
  ];
  return families.join("");
}

async function toText<Subject>({ name, help, subjects, labels, value }: Family<Subject>): Promise<string> {
  const [first] = subjects;
  if (first === undefined) return "";
  const registry = new Registry();
  const gauge = new Gauge({ name, help, labelNames: Object.keys(labels(first)), registers: [registry] });
  const batches: string[] = [];
  for (let start = 0; start < subjects.length; start += BATCH) {
    gauge.reset();
    for (const subject of subjects.slice(start, start + BATCH))
      gauge.set(asText(labels(subject)), Number(value(subject)));
    const text = await registry.metrics();
    batches.push(start === 0 ? text : text.replace(/^(# .*\n)+/, ""));
  }
  return batches.join("");
}

/** The format lets a label hold what a terminal or a CI runner would obey. */
function asText(labels: Record<string, string>): Record<string, string> {
  for (const label in labels) labels[label] = printable(labels[label] as string);
  return labels;
}

/** Files can hold one object twice, and then the one that does not pass counts. */
function distinct(rows: readonly ResourceReport[]): ResourceReport[] {
  const readyFirst = rows.toSorted((a, b) => Number(b.ready) - Number(a.ready));
  return [...new Map(readyFirst.map((row) => [fullName(row), row])).values()];
}
