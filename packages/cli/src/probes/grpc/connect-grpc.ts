import { once } from "node:events";
import { connect as netConnect } from "node:net";
import { type ConnectionOptions, connect as tlsConnect } from "node:tls";
import { type ChannelOptions, Client, Metadata } from "@grpc/grpc-js";
import type { Surroundings } from "../../model/surroundings.ts";
import { untilAborted } from "../../system/abort.ts";
import { proxyUrlFor } from "../../system/proxy/proxy-url-for.ts";
import { type Address, formatAddress } from "../parse-address.ts";
import type { TlsSettings } from "../prepare-tls.ts";
import { AttemptCredentials, grpcTlsOptions } from "./attempt-credentials.ts";
import type { Method } from "./declare-messages.ts";

/** Calls a unary method. It rejects with the server's own words. */
export type Call = <Request, Response>(
  method: Method<Request, Response>,
  request: Request,
  metadata?: Readonly<Record<string, string>>,
) => Promise<Response>;

/** How to connect. Without `tls`, the connection is plain. */
export interface GrpcOptions {
  readonly tls?: TlsSettings;
  readonly env: Surroundings["env"];
  /** Ends the calls and the connection. */
  readonly signal: AbortSignal;
}

/**
 * Connects to a gRPC server for the length of one attempt. A lasting channel would back off after refusals, and so
 * be slow to notice a server that has come up.
 */
export async function connectGrpc(address: Address, { tls, env, signal }: GrpcOptions): Promise<Call> {
  const proxy = httpProxyFor(address, tls !== undefined, env);
  const secure = tls && grpcTlsOptions(address.host, tls);
  const reached = await (proxy ? dial(proxy.address, undefined, signal) : dial(address, secure, signal));
  signal.throwIfAborted();
  const client = new Client(formatAddress(reached), new AttemptCredentials(secure, signal), {
    "grpc.enable_http_proxy": 0,
    "grpc.use_local_subchannel_pool": 1,
    "grpc.enable_channelz": 0,
    "grpc.service_config_disable_resolution": 1,
    "grpc.default_authority": formatAddress(address),
    ...proxy?.options,
  });
  signal.addEventListener("abort", () => client.close());
  return callsOn(client, signal);
}

function callsOn(client: Client, signal: AbortSignal): Call {
  return <Request, Response>(method: Method<Request, Response>, request: Request, headers = {}) => {
    const reply = new Promise<Response>((resolve, reject) => {
      const metadata = Metadata.fromHttp2Headers(headers);
      const [encode, decode] = [method.request.encode, method.response.decode];
      const call = client.makeUnaryRequest(method.path, encode, decode, request, metadata, (error, response) => {
        if (response === undefined) reject(new Error(withoutBoilerplate(error?.details || error?.message || "")));
        else resolve(response);
      });
      signal.addEventListener("abort", () => call.cancel());
    });
    return untilAborted(reply, signal);
  };
}

/**
 * Finds an IP address at which the server completes a handshake. The library cannot abandon a TCP connection that is
 * being set up, so a host that is switched off would otherwise keep a socket open for minutes.
 */
async function dial(address: Address, tls: ConnectionOptions | undefined, signal: AbortSignal): Promise<Address> {
  const socket = tls ? tlsConnect({ ...address, ...tls }) : netConnect(address);
  try {
    await once(socket, tls ? "secureConnect" : "connect", { signal });
    return { host: socket.remoteAddress ?? address.host, port: address.port };
  } finally {
    socket.destroy();
  }
}

function httpProxyFor(address: Address, secure: boolean, env: Surroundings["env"]) {
  const named = proxyUrlFor(new URL(`${secure ? "https" : "http"}://${formatAddress(address)}`), env);
  if (!named) return undefined;
  const text = named.includes("://") ? named : `http://${named}`;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== "http:") throw new Error("gRPC can use only an http:// proxy; put this host in NO_PROXY");
  const options: ChannelOptions = { "grpc.http_connect_target": `dns:${formatAddress(address)}` };
  if (url.username) options["grpc.http_connect_creds"] = decodeURIComponent(`${url.username}:${url.password}`);
  return { address: { host: url.hostname.replace(/^\[|\]$/g, ""), port: Number(url.port || 80) }, options };
}

/** The library's timestamps would make every attempt's message look new. */
function withoutBoilerplate(details: string): string {
  return details.replace(
    /^No connection established\. Last error: |\.? *Resolution note:.*$| \(\d{4}-[\d:.TZ-]+\)/gs,
    "",
  );
}
