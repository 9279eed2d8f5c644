import { EventEmitter } from "node:events";
import type { Agent, ClientRequest } from "node:http";
import type { Duplex } from "node:stream";
import type { Surroundings } from "../../model/surroundings.ts";
import { UsageError } from "../../model/usage-error.ts";
import { DIALING } from "../dialing.ts";
import type { Trust } from "../trust.ts";
import { proxyUrlFor } from "./proxy-url-for.ts";

/** An agent that has a proxy open a tunnel for each connection, also one for plain HTTP. */
export interface TunnellingAgent extends Agent {
  connect(request: ClientRequest, to: { host: string; port: number; secureEndpoint: false }): Promise<Duplex>;
}

/** How to connect to a proxy. */
export interface ProxyOptions {
  readonly trust: Trust;
  /** As with kubectl, what is said about trusting the target also counts for an `https://` proxy. */
  readonly ca?: string;
  readonly insecure?: boolean;
  /** Reuse connections. Default false. */
  readonly keepAlive?: boolean;
  /** Ends the connections to the proxy, even one that has not answered yet, which `destroy` cannot reach. */
  readonly signal?: AbortSignal;
}

/**
 * The HTTP, HTTPS or SOCKS5 proxy for `url`, if it has one. `named` wins over the environment and its NO_PROXY.
 * Throws a UsageError for a proxy's URL that is not valid.
 */
export function chooseProxy(url: URL, named: string | undefined, env: Surroundings["env"]): URL | undefined {
  const text = named || proxyUrlFor(url, env);
  if (!text) return undefined;
  const full = text.includes("://") ? text : `http://${text}`;
  if (/^(https?|socks5h?):/i.test(full) && URL.canParse(full)) return new URL(full);
  // The text is left out, since it may hold a password.
  throw new UsageError("the proxy's URL is not valid; it must be like http://host:port, https://… or socks5://…");
}

/** An agent that reaches `target` through `proxy`. TLS settings for the target go on each request. */
export async function proxyAgentFor(target: URL, proxy: URL, options: ProxyOptions): Promise<Agent> {
  if (target.protocol === "https:" || isSocks(proxy)) return tunnellingAgent(proxy, options);
  return new (await import("http-proxy-agent")).HttpProxyAgent(proxy, await settingsFor(proxy, options));
}

/** A plain connection to a host and port through `proxy`. */
export async function openTunnel(host: string, port: number, proxy: URL, options: ProxyOptions): Promise<Duplex> {
  const agent = await tunnellingAgent(proxy, options);
  let status = 200;
  // The agent uses a request only to tell it of the proxy's answer.
  const request = new EventEmitter().on("proxyConnect", ({ statusCode }) => {
    status = statusCode;
  });
  const socket = await agent.connect(request as ClientRequest, { host, port, secureEndpoint: false });
  if (status !== 200) throw new Error(`the proxy answered ${status}`);
  return socket;
}

/** Makes that agent for an HTTP, HTTPS or SOCKS5 proxy. */
export async function tunnellingAgent(proxy: URL, options: ProxyOptions): Promise<TunnellingAgent> {
  const settings = await settingsFor(proxy, options);
  if (isSocks(proxy)) return new (await import("./socks-agent.ts")).SocksAgent(proxy, settings);
  return new (await import("https-proxy-agent")).HttpsProxyAgent(proxy, settings);
}

async function settingsFor(proxy: URL, { trust, ca, insecure, keepAlive = false, signal }: ProxyOptions) {
  const tls = proxy.protocol === "https:" && { secureContext: await trust.forProxy(ca), rejectUnauthorized: !insecure };
  return { ...DIALING, ...tls, keepAlive, signal };
}

function isSocks(proxy: URL): boolean {
  return proxy.protocol.startsWith("socks");
}
