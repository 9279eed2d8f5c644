import type { ProbeResult } from "@kready/engine";
import { describeError } from "../../system/describe-error.ts";
import { createTrust } from "../../system/trust.ts";
import { judgeQuorum } from "../etcd/judge-quorum.ts";
import { type Call, connectGrpc, type GrpcOptions } from "../grpc/connect-grpc.ts";
import { type Address, formatAddress } from "../parse-address.ts";
import type { Attempt, ProbeContext, ProbeOf } from "../prober.ts";
import { planRoutes, type Route, validateAddresses } from "./plan-routes.ts";
import { type NodeReading, type ReachedNode, readNode, silentNode } from "./read-node.ts";
import { readTalosconfig, TalosconfigMissing } from "./read-talosconfig.ts";
import { VERSION } from "./talos-api.ts";

/** An endpoint could not be connected to, which says nothing about the node behind it. */
class EndpointError extends Error {}

type Connect = (endpoint: Address) => Promise<Call>;

/** Asks every node over the Talos API. The talosconfig is read at each attempt, as it may appear during a wait. */
export async function talosProbe(probe: ProbeOf<"talos">, context: ProbeContext): Promise<Attempt> {
  validateAddresses(probe);
  try {
    planRoutes(probe, await readTalosconfig(context));
  } catch (error) {
    if (!(error instanceof TalosconfigMissing)) throw error;
  }
  const { env } = context.surroundings;
  const trust = createTrust(env);
  return async (signal) => {
    const config = await readTalosconfig(context);
    const connect = sharedConnections({ tls: config.tls, proxy: config.proxy, env, trust, signal });
    const read = (route: Route): Promise<NodeReading> =>
      reach(route, connect)
        .then((reached) => readNode(reached, signal))
        .catch((error) => silentNode(route.node, describeError(error, signal)));
    return judge(await Promise.all(planRoutes(probe, config).map(read)));
  };
}

function sharedConnections(options: GrpcOptions): Connect {
  const connections = new Map<Address, Promise<Call>>();
  return (endpoint) => {
    const connection =
      connections.get(endpoint) ??
      connectGrpc(endpoint, options).catch((error) => {
        throw new EndpointError(`${formatAddress(endpoint)}: ${describeError(error, options.signal)}`);
      });
    connections.set(endpoint, connection);
    return connection;
  };
}

/** Tries all endpoints at once, so that one which is down or cut off from the node costs no time. */
async function reach({ node, endpoints, metadata }: Route, connect: Connect): Promise<ReachedNode> {
  async function through(endpoint: Address): Promise<ReachedNode> {
    const callEndpoint = await connect(endpoint);
    const call: Call = (method, request) => callEndpoint(method, request, metadata);
    return { node, call, version: (await call(VERSION, {})).version?.tag ?? "" };
  }
  return Promise.any(endpoints.map(through)).catch(({ errors }: AggregateError) => {
    const aboutNode = errors.find((error) => !(error instanceof EndpointError));
    throw aboutNode ?? new Error(errors.map((error) => error.message).join(", "));
  });
}

function judge(readings: readonly NodeReading[]): ProbeResult {
  const nodes = readings.map(({ state }) => state);
  const answered = nodes.filter((node) => node.answered).length;
  const silent = [...new Set(nodes.filter((node) => !node.answered).map((node) => node.error))].map((error) => {
    const names = nodes.filter((node) => !node.answered && node.error === error).map(({ node }) => node);
    return `no answer from ${names.join(", ")} (${error})`;
  });
  const summary = [`${answered} of ${nodes.length} nodes answered`, ...silent];
  if (answered === 0) return { ok: false, message: summary.join("; ") };
  const { message, ...etcd } = judgeQuorum(readings.flatMap(({ view }) => view ?? []));
  if (nodes.some((node) => node.controlPlane)) summary.push(`etcd has ${message}`);
  // A talosconfig often lists one node, and the other members then look as if they were down.
  const mayBeMembers = nodes.filter((node) => node.controlPlane || !node.answered);
  if (etcd.members.length > mayBeMembers.length) summary.push("not every member's node is among the given nodes");
  summary.push(...nodes.filter((node) => node.answered && node.error).map(({ node, error }) => `${node}: ${error}`));
  return { ok: answered === nodes.length, message: summary.join("; "), data: { nodes, ...etcd } };
}
