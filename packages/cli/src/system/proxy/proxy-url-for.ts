import { BlockList, isIP } from "node:net";
import type { Surroundings } from "../../model/surroundings.ts";

/**
 * The proxy that the environment names for a URL, by kubectl's rules: HTTPS_PROXY or HTTP_PROXY by its scheme,
 * unless its host is loopback or matches NO_PROXY. Upper case wins over lower case.
 */
export function proxyUrlFor(url: URL, env: Surroundings["env"]): string | undefined {
  const secure = url.protocol === "https:";
  const proxy = secure ? env.HTTPS_PROXY || env.https_proxy : env.HTTP_PROXY || env.http_proxy;
  if (!proxy) return undefined;
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const port = url.port || (secure ? "443" : "80");
  const exceptions = `127.0.0.0/8,::1,${env.NO_PROXY || env.no_proxy || ""}`.toLowerCase().split(",");
  return host === "localhost" || exceptions.some((entry) => covers(entry.trim(), host, port)) ? undefined : proxy;
}

/** An entry is `*`, a CIDR block, or an address or domain with an optional port. */
function covers(entry: string, host: string, port: string): boolean {
  if (entry === "*") return true;
  const block = /^(.+)\/(\d+)$/.exec(entry);
  if (block) return inBlock(host, block[1] as string, Number(block[2]));
  const [, name = entry, onlyPort = port] = isIP(entry) ? [] : (/^\[?(.*?)\]?(?::(\d+))?$/.exec(entry) ?? []);
  if (name === "" || onlyPort !== port) return false;
  if (isIP(name) || isIP(host)) return inBlock(host, name);
  const domain = name.replace(/^\*\./, ".");
  return domain.startsWith(".") ? host.endsWith(domain) : host === domain || host.endsWith(`.${domain}`);
}

function inBlock(host: string, address: string, prefix?: number): boolean {
  const version = isIP(address);
  const [family, bits] = version === 4 ? (["ipv4", 32] as const) : (["ipv6", 128] as const);
  if (version === 0 || isIP(host) !== version || (prefix ?? bits) > bits) return false;
  const block = new BlockList();
  block.addSubnet(address, prefix ?? bits, family);
  return block.check(host, family);
}
