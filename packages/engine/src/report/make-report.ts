import { type Status, worse } from "@kready/basics";
import type { Change } from "../model/change.ts";
import type { CheckReport, ClusterReport, Report, ResourceReport } from "../model/documents.ts";
import { describeEnding, type Ending } from "./ending.ts";
import { summarise } from "./summarise.ts";

/** How one cluster stands. */
export interface ClusterState {
  /** Its name, where there are several. */
  readonly context?: string;
  readonly passes: boolean;
  readonly status: Status;
  readonly resources: readonly ResourceReport[];
  readonly earlier?: readonly ResourceReport[];
  readonly checks: readonly CheckReport[];
  readonly errors: readonly string[];
  readonly notes?: readonly string[];
  readonly reachable: boolean;
  /** Something has had no answer at all. */
  readonly isSilent: boolean;
  /** The rows are from before an outage. */
  readonly isOutdated: boolean;
}

/** How a wait stands, beside its clusters. */
export interface Standing extends Ending {
  /** The wait has ended. */
  readonly isLast?: boolean;
  readonly now: number;
  readonly min?: number;
  /** Lists the only cluster under this name. */
  readonly clusterName?: string;
}

/** The report on some clusters, before any secret in it is hidden. */
export function makeReport(clusters: readonly ClusterState[], standing: Standing): Report {
  const { outcome, now, degraded, command, clusterName, isLast } = standing;
  const named = clusters
    .filter(({ context }) => context !== undefined)
    .map((cluster) => toClusterReport(cluster, standing));
  const [only] = clusters;
  const summary = named.length > 0 || !only ? summariseClusters(named) : messageOf(only, standing);
  const isListed = named.length === 0 && only && clusterName !== undefined;
  const listed = isListed ? [toClusterReport({ ...only, context: clusterName }, standing)] : named;
  const notes = clusters.flatMap(({ notes = [], context }) => notes.map((note) => withContext(note, context)));
  const resources = clusters.flatMap(({ resources, context }) => resources.map((row) => inContext(row, context)));
  const earlier = clusters.flatMap(({ earlier = [], context }) => earlier.map((row) => inContext(row, context)));
  // A cluster that cannot be read has its own error.
  const suspects = outcome === "unreachable" ? [] : [...resources, ...earlier];
  return {
    apiVersion: "kready/v1",
    kind: "Report",
    ready: outcome === "passed",
    status: clusters.map(({ status }) => status).reduce(worse, "Ready"),
    outcome,
    time: new Date(now).toISOString(),
    message: summary + (isLast ? describeEnding(standing, suspects) : ""),
    errors: clusters.flatMap((cluster) => errorsOf(cluster, outcome)),
    resources,
    checks: clusters.flatMap(({ checks, context }) => checks.map((check) => checkInContext(check, context))),
    ...(notes.length > 0 && { notes }),
    ...(command && { command }),
    ...(earlier.length > 0 && { earlier }),
    ...(degraded && { degraded: degraded.row }),
    ...(listed.length > 0 && { clusters: listed }),
  };
}

/** A change that says which cluster it is in, where there are several. */
export function changeInContext(change: Change, context: string | undefined): Change {
  if (change.type === "notice" || change.type === "cluster") return inContext(change, context);
  if (change.type === "event" || change.type === "log") return { ...change, object: inContext(change.object, context) };
  if (change.type === "check") return { ...change, check: checkInContext(change.check, context) };
  return { ...change, resource: inContext(change.resource, context) };
}

function inContext<T extends object>(value: T, context: string | undefined): T {
  return context === undefined ? value : { ...value, context };
}

function checkInContext(check: CheckReport, context: string | undefined): CheckReport {
  return context === undefined
    ? check
    : { ...check, context, resources: check.resources.map((row) => inContext(row, context)) };
}

function toClusterReport(cluster: ClusterState, standing: Standing): ClusterReport {
  const { context = "", passes, reachable } = cluster;
  return { context, ready: passes, reachable, message: messageOf(cluster, standing) };
}

function messageOf(cluster: ClusterState, { min }: Standing): string {
  return summarise(cluster, min) + (cluster.isOutdated ? ", when last seen" : "");
}

function summariseClusters(clusters: readonly ClusterReport[]): string {
  const unready = clusters.filter(({ ready }) => !ready);
  const details = unready.map(
    ({ context, reachable, message }) => `${context}: ${reachable ? message : "unreachable"}`,
  );
  return [`${clusters.length - unready.length} of ${clusters.length} clusters ready`, ...details].join(". ");
}

function errorsOf({ context, errors, isSilent }: ClusterState, outcome: Report["outcome"]): string[] {
  const silence = isSilent && outcome === "unreachable" ? ["The cluster did not answer in time"] : [];
  return [...new Set([...errors, ...silence])].map((error) => withContext(error, context));
}

function withContext(text: string, context: string | undefined): string {
  return context === undefined ? text : `${context}: ${text}`;
}
