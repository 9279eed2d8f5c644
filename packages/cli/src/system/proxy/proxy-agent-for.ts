import type { Agent } from "node:http";
import type { Surroundings } from "../../model/surroundings.ts";
import { UsageError } from "../../model/usage-error.ts";
import { proxyUrlFor } from "./proxy-url-for.ts";

/** How to choose a proxy and connect to it. */
export interface ProxyOptions {
  /** A proxy's URL, which wins over the environment and its NO_PROXY. */
  readonly proxy?: string;
  readonly env: Surroundings["env"];
  /** Reuse connections. Default false. */
  readonly keepAlive?: boolean;
  /** Ends the connections to the proxy, even one that has not answered yet, which `destroy` cannot reach. */
  readonly signal?: AbortSignal;
}

/**
 * An agent that reaches `url` through its HTTP, HTTPS or SOCKS5 proxy, or undefined when it has none.
 * TLS settings for the target go on each request. The caller destroys the agent.
 * Rejects with a UsageError for a proxy's URL that is not valid.
 */
export async function proxyAgentFor(url: URL | string, options: ProxyOptions): Promise<Agent | undefined> {
  const target = new URL(url);
  const named = options.proxy || proxyUrlFor(target, options.env);
  if (!named) return undefined;
  const proxy = parseProxy(named);
  const settings = { keepAlive: options.keepAlive ?? false, signal: options.signal };
  if (proxy.protocol.startsWith("socks")) return new (await import("./socks-agent.ts")).SocksAgent(proxy, settings);
  if (target.protocol === "https:") return new (await import("https-proxy-agent")).HttpsProxyAgent(proxy, settings);
  return new (await import("http-proxy-agent")).HttpProxyAgent(proxy, settings);
}

function parseProxy(text: string): URL {
  const full = text.includes("://") ? text : `http://${text}`;
  if (/^(https?|socks5h?):/i.test(full) && URL.canParse(full)) return new URL(full);
  // The text is left out, since it may hold a password.
  throw new UsageError("the proxy's URL is not valid; it must be like http://host:port, https://… or socks5://…");
}
