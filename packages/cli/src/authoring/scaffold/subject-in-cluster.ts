import type { JsonMap } from "@kready/basics";
import type { FeedDemand, ResourceType, TypeDemand, WaitEvent } from "@kready/engine";
import { ClusterError } from "../../cluster/cluster-error.ts";
import { type Cluster, openCluster } from "../../cluster/open-cluster.ts";
import { parseObject } from "../../cluster/transport/attempt.ts";
import type { CheckOptions } from "../../model/options.ts";
import type { Terminal } from "../../model/terminal.ts";
import { UsageError } from "../../model/usage-error.ts";
import { parseTargets } from "../../run/parse-targets.ts";
import { millisecondsOf } from "../../run/timing.ts";
import { liveSchemas } from "../schema/live-schemas.ts";
import { type Subject, subjectOfCrd } from "./subject.ts";

/** A type that a cluster serves, with its objects there as samples. Rejects with a ClusterError or a UsageError. */
export async function subjectInCluster(options: CheckOptions, terminal: Terminal): Promise<Subject> {
  const { signal } = terminal;
  const [target, other] = parseTargets(options, "check");
  const oneType = new UsageError("a policy is written for one type at a time");
  if (!target || other || String(target.type).includes(",")) throw oneType;
  const requestTimeout = millisecondsOf("requestTimeout", options);
  const cluster = openCluster({ ...options, requestTimeout }, terminal);
  try {
    const answers = await ask(cluster, { kind: "type", id: "type", type: target.type }, signal);
    const [resource, second] = answers.flatMap((event) => (event.type === "resolved" ? event.resources : []));
    if (!resource || second) throw oneType;
    const { names, selector, allNamespaces } = target;
    const everywhere = allNamespaces || !resource.namespaced;
    const namespace = everywhere ? undefined : (target.namespace ?? (await cluster.describe()).namespace);
    const metadataOnly = resource.group === "" && resource.kind === "Secret";
    const feed = { kind: "feed", id: "samples", resource, namespace, names, selector, metadataOnly } as const;
    const samples = (await ask(cluster, feed, signal)).flatMap((event) =>
      event.type === "objects" ? event.objects : [],
    );
    const missing = names?.find((name) => !samples.some(({ metadata }) => (metadata as JsonMap).name === name));
    if (missing)
      throw new UsageError(`there is no ${resource.kind} "${missing}"${namespace ? ` in namespace ${namespace}` : ""}`);
    return { ...(await definitionOf(resource, cluster, signal)), samples };
  } finally {
    cluster.close();
  }
}

async function ask(cluster: Cluster, demand: TypeDemand | FeedDemand, signal: AbortSignal): Promise<WaitEvent[]> {
  const events: WaitEvent[] = [];
  await cluster.serve(demand, { emit: (event) => events.push(event), once: true, signal });
  signal.throwIfAborted();
  const lost = events.find((event) => event.type === "lost");
  if (lost) throw lost.cause === "missing" ? new UsageError(lost.message) : new ClusterError(lost.cause, lost.message);
  return events;
}

/** The CRD says most, but only OpenAPI is open to every user and covers aggregated APIs. */
async function definitionOf(type: ResourceType, cluster: Cluster, signal: AbortSignal): Promise<Subject> {
  const { group, version, kind, plural, kindInfo } = type;
  const path = `/apis/apiextensions.k8s.io/v1/customresourcedefinitions/${plural}.${group}`;
  const { status, body } = await cluster.get(path, { signal, accept: "application/json" });
  const defined = status === 200 && subjectOfCrd(parseObject(body) ?? {}, version);
  if (defined) return defined;
  const schemas = await liveSchemas(cluster, (each) => each === group, signal);
  const schema = schemas.find((each) => each.version === version && each.kind === kind);
  return { group, version, kind, schema, statusSubresource: kindInfo?.statusSubresource, samples: [] };
}
