import { type ClientRequest, Agent as HttpAgent, request as httpRequest, type IncomingMessage } from "node:http";
import { Agent as HttpsAgent, request as httpsRequest, type RequestOptions } from "node:https";
import { isIP } from "node:net";
import { pipeline, type Readable } from "node:stream";
import { checkServerIdentity, type ConnectionOptions as TlsOptions } from "node:tls";
import { createGunzip } from "node:zlib";
import type { Surroundings } from "../../model/surroundings.ts";
import { proxyAgentFor } from "../../system/proxy/proxy-agent-for.ts";
import { ClusterError } from "../cluster-error.ts";
import type { Settings } from "../config/settings.ts";
import type { Credential } from "../credentials/credential.ts";
import { connectionError } from "./connection-error.ts";

/** One GET. */
export interface Request {
  readonly path: string;
  readonly signal: AbortSignal;
  /** Default `application/json`. */
  readonly accept?: string;
  /** Sent as If-None-Match. */
  readonly etag?: string;
  /** Milliseconds without a byte after which to give up. A watch has none, since silence is its normal state. */
  readonly idleTimeout?: number;
}

/** An answer whose body is still to come. Reading it throws a ClusterError if the connection fails. */
export interface Response {
  readonly status: number;
  readonly headers: IncomingMessage["headers"];
  readonly body: AsyncIterable<Buffer>;
}

/** Sends a request. The caller reads the body to its end, or aborts the signal. */
export type Channel = (request: Request, credential: Credential) => Promise<Response>;

/** Kept-alive connections to one server, directly or through its proxy. They end when `closed` aborts. */
export async function createChannel(
  settings: Settings,
  env: Surroundings["env"],
  closed: AbortSignal,
): Promise<Channel> {
  const { server, proxy } = settings;
  const secure = server.startsWith("https:");
  const viaProxy = await proxyAgentFor(server, { proxy, env, keepAlive: true, signal: closed });
  const agent = viaProxy ?? new (secure ? HttpsAgent : HttpAgent)({ keepAlive: true, keepAliveMsecs: 5000 });
  closed.addEventListener("abort", () => agent.destroy());
  const destination = viaProxy ? `${server} through its proxy` : server;

  return async function send(request, credential) {
    request.signal.throwIfAborted();
    let outgoing: ClientRequest | undefined;
    try {
      const options = { agent, headers: headersOf(request, settings, credential), ...tlsOf(settings, credential) };
      outgoing = (secure ? httpsRequest : httpRequest)(server + request.path, options);
      return await exchange(outgoing, request, destination);
    } catch (error) {
      request.signal.throwIfAborted();
      // The other end may close an idle connection just as it is reused.
      if (outgoing?.reusedSocket && (error as NodeJS.ErrnoException).code === "ECONNRESET") {
        return send(request, credential);
      }
      // Whatever silenced this connection has probably silenced the idle ones too.
      for (const socket of Object.values(agent.freeSockets).flat()) socket?.destroy();
      throw connectionError(error, destination);
    }
  };
}

function exchange(outgoing: ClientRequest, { signal, idleTimeout }: Request, destination: string): Promise<Response> {
  return new Promise((resolve, reject) => {
    let incoming: IncomingMessage | undefined;
    const release = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", abort);
    };
    // A request that still awaits a proxy's tunnel reports nothing when destroyed, so this rejects by itself.
    const fail = (error: Error) => {
      release();
      reject(error);
      (incoming ?? outgoing).destroy(error);
    };
    const abort = () => fail(new Error("aborted"));
    const timer =
      idleTimeout === undefined ? undefined : setTimeout(() => fail(silence(destination, idleTimeout)), idleTimeout);
    async function* bodyOf(stream: Readable): AsyncGenerator<Buffer> {
      try {
        for await (const chunk of stream) {
          timer?.refresh();
          yield chunk;
        }
      } catch (error) {
        signal.throwIfAborted();
        throw connectionError(error, destination);
      } finally {
        release();
      }
    }
    signal.addEventListener("abort", abort);
    // The agent would pass a proxy's refusal off as the server's answer, and its 404 as a missing kind.
    outgoing.on("proxyConnect", ({ statusCode }: { statusCode: number }) => {
      if (statusCode !== 200) fail(new Error(`the proxy answered ${statusCode}`));
    });
    outgoing.on("error", fail).on("response", (response) => {
      incoming = response.on("error", release);
      const { statusCode: status = 0, headers } = response;
      const stream = headers["content-encoding"] === "gzip" ? pipeline(response, createGunzip(), release) : response;
      resolve({ status, headers, body: bodyOf(stream) });
    });
    outgoing.end();
  });
}

function silence(destination: string, idleTimeout: number): ClusterError {
  return new ClusterError("unreachable", `no answer from ${destination} within ${idleTimeout / 1000} s`, {
    timedOut: true,
  });
}

function headersOf(request: Request, settings: Settings, { authorization }: Credential): RequestOptions["headers"] {
  return {
    "User-Agent": "kready",
    Accept: request.accept ?? "application/json",
    // Compression would hold a watch's events back.
    ...(settings.compress && request.idleTimeout !== undefined && { "Accept-Encoding": "gzip" }),
    ...(request.etag && { "If-None-Match": request.etag }),
    ...(authorization && { Authorization: authorization }),
    ...settings.impersonation,
  };
}

function tlsOf({ ca, insecure, serverName }: Settings, { cert, key }: Credential): TlsOptions {
  // Go trusts an intermediate certificate that is given as the authority; OpenSSL must be told to.
  const tls = { ca, cert, key, rejectUnauthorized: !insecure, allowPartialTrustChain: ca !== undefined };
  if (serverName === undefined) return tls;
  if (!isIP(serverName)) return { ...tls, servername: serverName };
  return { ...tls, checkServerIdentity: (_host, peer) => checkServerIdentity(serverName, peer) };
}
