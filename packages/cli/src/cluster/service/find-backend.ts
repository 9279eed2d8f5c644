import { asList, asMap, asText, type JsonMap, selectorText } from "@kready/basics";
import type { Backend } from "../../model/backend.ts";
import type { ServiceAddress } from "../../model/service-address.ts";
import { ClusterError } from "../cluster-error.ts";
import type { Attempt } from "../transport/attempt.ts";
import { type Candidate, choosePods } from "./choose-pod.ts";
import { createReader, type Reader } from "./create-reader.ts";
import { forwardPort, knock } from "./port-forward.ts";
import { versionOf } from "./version-of.ts";

/** A Service to be asked. */
export interface ServiceRequest extends ServiceAddress {
  readonly namespace: string;
}

/**
 * Chooses the Pod that is to answer for a Service, from what the API server says now. Rejects with a ClusterError if
 * that cannot be read, and with an Error that says why if there is no such Pod.
 */
export async function findBackend(attempt: Attempt, request: ServiceRequest): Promise<Backend> {
  const { name, namespace } = request;
  const reader = createReader(attempt, namespace);
  const service = await reader.get("services", name);
  if (!service) throw new Error(`there is no such Service in namespace ${namespace}`);
  const selector = asMap(asMap(service.spec).selector);
  const labelSelector = selectorText(selector);
  if (!labelSelector || asMap(service.spec).type === "ExternalName") {
    throw new Error("the Service selects no Pods, so there is none to forward to");
  }
  const { port: servicePort, targetPort } = portOf(service, request.port);
  const candidates = await candidatesAmong(reader, selector, { labelSelector });
  if (candidates.length === 0) throw new Error(`no running Pod has the labels ${labelSelector}`);
  const [chosen] = choosePods(candidates).flatMap((each) => {
    const port = numberOf(targetPort, each.pod);
    return port === undefined ? [] : [{ ...each, port }];
  });
  if (!chosen)
    throw new Error(`its targetPort is "${targetPort}", and no Pod that could answer has a port of that name`);
  const { version, port } = chosen;
  const { name: pod, uid } = asMap(chosen.pod.metadata);
  if (version.is === "unknown" && version.denial)
    throw new ClusterError("forbidden", `an old Pod cannot be ruled out: ${version.denial}`);
  const to = { namespace, pod: asText(pod), port };
  return {
    host: `${name}.${namespace}.svc:${servicePort}`,
    shown: `port ${port} of pod/${pod}`,
    doubt: version.is === "kept" ? `the update strategy of ${version.workload} keeps this Pod as it was` : undefined,
    connect: (signal) => forwardPort(attempt.connection, to, signal),
    knock: (signal) => knock(attempt.connection, to, signal),
    async hasLeft(signal) {
      const again = createReader({ ...attempt, signal }, namespace);
      const [now] = await candidatesAmong(again, selector, { labelSelector, fieldSelector: `metadata.name=${pod}` });
      return !now || asMap(now.pod.metadata).uid !== uid || now.version.is === "old";
    },
  };
}

async function candidatesAmong(reader: Reader, selector: JsonMap, query: Record<string, string>): Promise<Candidate[]> {
  const pods = (await reader.list("pods", query)).filter(
    ({ metadata, status }) =>
      !asMap(metadata).deletionTimestamp && !["Succeeded", "Failed"].includes(asText(asMap(status).phase)),
  );
  const all = await Promise.all(pods.map(async (pod) => ({ pod, version: await versionOf(pod, selector, reader) })));
  return all.filter(({ version }) => version.is !== "orphan");
}

/** The Service's port of this number or name. */
function portOf(service: JsonMap, wanted: string): JsonMap {
  const ports = tcpPortsOf(asMap(service.spec));
  const found = ports.find(({ port, name }) => port === Number(wanted) || name === wanted);
  if (found) return found;
  const others = ports.map(({ port, name }) => (name ? `${port} (${name})` : port)).join(", ");
  throw new Error(`the Service has no TCP port ${wanted}${others && `; it has ${others}`}`);
}

/** A `targetPort` as a number. A name is looked for in the Pod's containers and sidecars. */
function numberOf(targetPort: unknown, pod: JsonMap): number | undefined {
  if (typeof targetPort === "number") return targetPort;
  const { containers, initContainers } = asMap(pod.spec);
  const sidecars = asList(initContainers).filter((each) => asMap(each).restartPolicy === "Always");
  const ports = [...asList(containers), ...sidecars].map(asMap).flatMap(tcpPortsOf);
  return ports.find(({ name }) => name === targetPort)?.containerPort as number | undefined;
}

function tcpPortsOf({ ports }: JsonMap): JsonMap[] {
  return asList(ports)
    .map(asMap)
    .filter(({ protocol = "TCP" }) => protocol === "TCP");
}
