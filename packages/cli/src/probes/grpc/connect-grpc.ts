import { once } from "node:events";
import { connect as netConnect } from "node:net";
import { type ConnectionOptions, connect as tlsConnect } from "node:tls";
import { Client, Metadata } from "@grpc/grpc-js";
import type { Surroundings } from "../../model/surroundings.ts";
import { untilAborted } from "../../system/abort.ts";
import { DIALING } from "../../system/dialing.ts";
import { chooseProxy, openTunnel } from "../../system/proxy/proxy-agent-for.ts";
import type { Trust } from "../../system/trust.ts";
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
  readonly trust: Trust;
  /** A proxy's URL or `direct`, in place of what the environment says. */
  readonly proxy?: string;
  /** Ends the calls and the connection. */
  readonly signal: AbortSignal;
}

/**
 * Connects to a gRPC server for the length of one attempt. A lasting channel would back off after refusals, and so
 * be slow to notice a server that has come up.
 */
export async function connectGrpc(address: Address, options: GrpcOptions): Promise<Call> {
  const { tls, env, trust, signal } = options;
  const url = new URL(`${tls ? "https" : "http"}://${formatAddress(address)}`);
  const proxy = options.proxy === "direct" ? undefined : chooseProxy(url, options.proxy, env);
  const insecure = tls?.rejectUnauthorized === false;
  const secure = tls && {
    ...grpcTlsOptions(address.host, tls),
    secureContext: await trust.forServer({ ...tls, insecure }),
  };
  const reached = await (proxy ? dial(addressOf(proxy), undefined, signal) : dial(address, secure, signal));
  signal.throwIfAborted();
  const tunnel =
    proxy && (() => openTunnel(address.host, address.port, proxy, { trust, ca: tls?.ca, insecure, signal }));
  const client = new Client(formatAddress(reached), new AttemptCredentials({ tls: secure, tunnel, signal }), {
    "grpc.enable_http_proxy": 0,
    "grpc.use_local_subchannel_pool": 1,
    "grpc.enable_channelz": 0,
    "grpc.service_config_disable_resolution": 1,
    "grpc.default_authority": formatAddress(address),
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
  const socket = tls ? tlsConnect({ ...address, ...DIALING, ...tls }) : netConnect({ ...address, ...DIALING });
  try {
    await once(socket, tls ? "secureConnect" : "connect", { signal });
    return { host: socket.remoteAddress ?? address.host, port: address.port };
  } finally {
    socket.destroy();
  }
}

function addressOf({ protocol, hostname, port }: URL): Address {
  const defaultPort = { "http:": 80, "https:": 443 }[protocol] ?? 1080;
  return { host: hostname.replace(/^\[|\]$/g, ""), port: Number(port || defaultPort) };
}

/** The library's timestamps would make every attempt's message look new. */
function withoutBoilerplate(details: string): string {
  return details.replace(
    /^No connection established\. Last error: |\.? *Resolution note:.*$| \(\d{4}-[\d:.TZ-]+\)/gs,
    "",
  );
}
