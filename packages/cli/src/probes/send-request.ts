import { Agent as HttpAgent, request as httpRequest, type IncomingMessage } from "node:http";
import { Agent as HttpsAgent, request as httpsRequest } from "node:https";
import { type ConnectionOptions, connect as connectTls } from "node:tls";
import type { Backend } from "../model/backend.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { DIALING } from "../system/dialing.ts";
import { chooseProxy, proxyAgentFor } from "../system/proxy/proxy-agent-for.ts";
import { readBody } from "../system/read-body.ts";
import type { Trust } from "../system/trust.ts";
import type { TlsSettings } from "./prepare-tls.ts";
import { MAX_OUTPUT_BYTES } from "./prober.ts";

/** One HTTP request. */
export interface HttpRequest {
  readonly url: URL;
  readonly method: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string;
  readonly tls: TlsSettings;
  readonly proxy?: string;
}

/** An answer. Header names are in lower case, and a repeated header's values are joined by commas. */
export interface HttpResponse {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
}

/** How a request travels. With a `backend` it goes to that Pod, whatever its URL says. */
export interface Route {
  readonly env: Surroundings["env"];
  readonly trust: Trust;
  readonly signal: AbortSignal;
  readonly backend?: Backend;
}

/** Sends one request on a connection of its own, and reads the whole answer. */
export async function sendRequest(given: HttpRequest, route: Route): Promise<HttpResponse> {
  const { url, method, headers, tls } = given;
  const { trust, signal } = route;
  const insecure = !tls.rejectUnauthorized;
  const secure = url.protocol === "https:" && { ...tls, secureContext: await trust.forServer({ ...tls, insecure }) };
  const agent = await agentFor(given, route);
  signal.addEventListener("abort", () => agent?.destroy());
  const options = {
    ...DIALING,
    ...secure,
    method,
    headers: { "user-agent": "kready", ...headersOfBody(given.body), ...headers },
    signal,
    agent: agent ?? false,
  };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const request = (secure ? httpsRequest : httpRequest)(url, options, resolve);
    request.on("error", reject).on("close", () => reject(new Error("the connection closed without an answer")));
    request.end(given.body);
  });
  const entries = Object.entries(response.headersDistinct).map(([name, values = []]) => [name, values.join(", ")]);
  const body = await readBody(response, MAX_OUTPUT_BYTES, "the body");
  return { status: response.statusCode ?? 0, headers: Object.fromEntries(entries), body };
}

async function agentFor(
  { url, tls, proxy: named }: HttpRequest,
  { env, trust, signal, backend }: Route,
): Promise<HttpAgent | undefined> {
  if (!backend) {
    const proxy = chooseProxy(url, named, env);
    return proxy && proxyAgentFor(url, proxy, { trust, ca: tls.ca, insecure: !tls.rejectUnauthorized, signal });
  }
  const socket = await backend.connect(signal);
  if (url.protocol === "http:") return Object.assign(new HttpAgent(), { createConnection: () => socket });
  const createConnection = (options: ConnectionOptions): unknown => connectTls({ ...options, socket });
  return Object.assign(new HttpsAgent(), { createConnection });
}

function headersOfBody(body: string | undefined): Record<string, string> {
  if (body === undefined) return {};
  const type = /^\s*[[{]/.test(body) ? "application/json" : "text/plain; charset=utf-8";
  return { "content-type": type, "content-length": String(Buffer.byteLength(body)) };
}
