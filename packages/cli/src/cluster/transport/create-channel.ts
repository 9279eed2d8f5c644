import { type ClientRequest, Agent as HttpAgent, request as httpRequest, type IncomingMessage } from "node:http";
import { Agent as HttpsAgent, request as httpsRequest, type RequestOptions } from "node:https";
import { isIP } from "node:net";
import { pipeline, Readable } from "node:stream";
import { checkServerIdentity, type ConnectionOptions as TlsOptions } from "node:tls";
import { createGunzip } from "node:zlib";
import type { Surroundings } from "../../model/surroundings.ts";
import { DIALING } from "../../system/dialing.ts";
import { chooseProxy, proxyAgentFor, tunnellingAgent } from "../../system/proxy/proxy-agent-for.ts";
import { readBody, TooLarge } from "../../system/read-body.ts";
import type { Trust } from "../../system/trust.ts";
import { ClusterError } from "../cluster-error.ts";
import type { Settings } from "../config/settings.ts";
import type { Credential } from "../credentials/credential.ts";
import { MAX_RESPONSE_BYTES } from "../limits.ts";
import { connectionError } from "./connection-error.ts";
import { requestTimer } from "./request-timer.ts";

/** One GET. */
export interface Request {
  readonly path: string;
  readonly signal: AbortSignal;
  /** Default `application/json`. */
  readonly accept?: string;
  /** Sent as If-None-Match. */
  readonly etag?: string;
  /** Milliseconds without progress after which to give up. A watch has none, since silence is its normal state. */
  readonly idleTimeout?: number;
  /** Makes the request, as one that asks for another protocol. If the server agrees, the answer is a 101 with no body. */
  readonly upgrade?: (url: string, options: RequestOptions) => ClientRequest;
}

/** Each chunk takes a turn of the event loop, and a page is a megabyte or more. */
const GUNZIP = { chunkSize: 256 * 1024 } as const;

/** An answer whose body is still to come. Reading it throws a ClusterError if the connection fails. */
export interface Response {
  readonly status: number;
  readonly headers: IncomingMessage["headers"];
  readonly body: AsyncIterable<Buffer>;
}

/** Sends a request to a URL on the channel's server. The caller reads the body to its end, or aborts the signal. */
export type Channel = (url: string, request: Request, credential: Credential) => Promise<Response>;

/** Kept-alive connections to one server, directly or through its proxy. They end when `closed` aborts. */
export async function createChannel(
  settings: Settings,
  { env, trust, closed }: { env: Surroundings["env"]; trust: Trust; closed: AbortSignal },
): Promise<Channel> {
  const { server, ca, insecure } = settings;
  const secure = server.startsWith("https:");
  const proxy = chooseProxy(new URL(server), settings.proxy, env);
  const throughProxy = { trust, ca, insecure, keepAlive: true, signal: closed };
  const agent = proxy
    ? await proxyAgentFor(new URL(server), proxy, throughProxy)
    : new (secure ? HttpsAgent : HttpAgent)({ ...DIALING, keepAlive: true, keepAliveMsecs: 5000 });
  // A proxy that is handed a plain request does not pass its upgrade on.
  const tunnelling = proxy && !secure ? await tunnellingAgent(proxy, { ...throughProxy, keepAlive: false }) : agent;
  closed.addEventListener("abort", () => agent.destroy());
  const destination = proxy ? `${server} through its proxy` : server;

  return async function send(url, request, credential) {
    let outgoing: ClientRequest | undefined;
    try {
      const tls = secure && (await tlsOf(settings, credential, trust));
      request.signal.throwIfAborted();
      const options = {
        agent: request.upgrade ? tunnelling : agent,
        headers: headersOf(request, settings, credential),
        ...tls,
      };
      outgoing = (request.upgrade ?? (secure ? httpsRequest : httpRequest))(url, options);
      return await exchange(outgoing, request, destination);
    } catch (error) {
      request.signal.throwIfAborted();
      // The other end may close an idle connection just as it is reused.
      if (outgoing?.reusedSocket && (error as NodeJS.ErrnoException).code === "ECONNRESET") {
        return send(url, request, credential);
      }
      // Whatever silenced this connection has probably silenced the idle ones too.
      for (const socket of Object.values(agent.freeSockets).flat()) socket?.destroy();
      throw connectionError(error, destination);
    }
  };
}

/** A response's whole body. */
export function readResponse(body: Response["body"]): Promise<string> {
  return readBody(body, MAX_RESPONSE_BYTES, "a response").catch((error) => {
    throw error instanceof TooLarge ? new ClusterError("unreachable", error.message) : error;
  });
}

function exchange(outgoing: ClientRequest, request: Request, destination: string): Promise<Response> {
  const { signal, idleTimeout, upgrade } = request;
  return new Promise((resolve, reject) => {
    let incoming: IncomingMessage | undefined;
    const release = () => {
      timer?.stop();
      signal.removeEventListener("abort", abort);
    };
    // A request that still awaits a proxy's tunnel reports nothing when destroyed, so this rejects by itself.
    const fail = (error: Error) => {
      release();
      reject(error);
      (incoming ?? outgoing).destroy(error);
    };
    const abort = () => fail(new Error("aborted"));
    const timer = idleTimeout === undefined ? undefined : requestTimer(idleTimeout, destination, fail);
    async function* bodyOf(stream: Readable): AsyncGenerator<Buffer> {
      try {
        for await (const chunk of stream) {
          timer?.received(chunk.length);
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
      const stream =
        headers["content-encoding"] === "gzip" ? pipeline(response, createGunzip(GUNZIP), release) : response;
      resolve({ status, headers, body: bodyOf(stream) });
    });
    if (upgrade)
      outgoing.on("upgrade", ({ headers }) => resolve({ status: 101, headers, body: bodyOf(Readable.from([])) }));
    outgoing.end();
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

async function tlsOf(settings: Settings, { cert, key }: Credential, trust: Trust): Promise<TlsOptions> {
  const { ca, insecure, serverName } = settings;
  const secureContext = await trust.forServer({ ca, cert, key, insecure });
  // The agent tells connections apart by `cert` and `key`, so that a renewed certificate gets new ones.
  const tls = { secureContext, cert, key, rejectUnauthorized: !insecure };
  if (serverName === undefined) return tls;
  if (!isIP(serverName)) return { ...tls, servername: serverName };
  return { ...tls, checkServerIdentity: (_host, peer) => checkServerIdentity(serverName, peer) };
}
