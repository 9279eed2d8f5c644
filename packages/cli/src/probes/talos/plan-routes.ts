import { UsageError } from "../../model/usage-error.ts";
import { type Address, parseAddress } from "../parse-address.ts";
import type { ProbeOf } from "../prober.ts";
import type { Talosconfig } from "./read-talosconfig.ts";

const DEFAULT_PORT = 50000;

/** How to reach one node. */
export interface Route {
  /** The node as the user wrote it. */
  readonly node: string;
  /** Any of these will do. */
  readonly endpoints: readonly Address[];
  /** The gRPC metadata that has an endpoint forward a call, or none where the endpoint is the node. */
  readonly metadata: Readonly<Record<string, string>>;
}

/** The probe's endpoints and nodes, else the talosconfig's. With only one of the two, each is asked directly. */
export function planRoutes(probe: ProbeOf<"talos">, config: Talosconfig): Route[] {
  const endpoints = [...new Set(probe.endpoints?.length ? probe.endpoints : config.endpoints)];
  const nodes = [...new Set(probe.nodes?.length ? probe.nodes : config.nodes)];
  const either = [...endpoints, ...nodes];
  if (either.length === 0) throw new UsageError("neither the talos check nor the talosconfig gives endpoints or nodes");
  if (endpoints.length === 0 || nodes.length === 0) {
    return either.map((node) => ({ node, endpoints: [parseEndpoint(node)], metadata: {} }));
  }
  const addresses = endpoints.map(parseEndpoint);
  return nodes.map((node) => ({ node, endpoints: addresses, metadata: { node: parseNode(node) } }));
}

/** Throws a UsageError for an endpoint or node of the probe's own that is malformed. */
export function validateAddresses({ endpoints = [], nodes = [] }: ProbeOf<"talos">): void {
  for (const endpoint of endpoints) parseEndpoint(endpoint);
  for (const node of nodes) (endpoints.length > 0 ? parseNode : parseEndpoint)(node);
}

function parseEndpoint(text: string): Address {
  const port = text.startsWith("https://") ? 443 : DEFAULT_PORT;
  return parseAddress(text.replace(/^https:\/\/|\/$/g, ""), "the Talos endpoint", port);
}

function parseNode(text: string): string {
  const { host, port } = parseAddress(text, "the Talos node", DEFAULT_PORT);
  if (port !== DEFAULT_PORT) throw new UsageError(`the Talos node ${text} has a port, which only an endpoint can have`);
  return host;
}
