import { request as httpRequest, type IncomingMessage } from "node:http";
import { request as httpsRequest } from "node:https";
import type { Surroundings } from "../model/surroundings.ts";
import { DIALING } from "../system/dialing.ts";
import { chooseProxy, proxyAgentFor } from "../system/proxy/proxy-agent-for.ts";
import { readBody } from "../system/read-body.ts";
import type { Trust } from "../system/trust.ts";
import type { TlsSettings } from "./prepare-tls.ts";
import { MAX_OUTPUT_BYTES } from "./prober.ts";

/** One HTTP request, with no body. */
export interface HttpRequest {
  readonly url: URL;
  readonly method: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly tls: TlsSettings;
  readonly proxy?: string;
}

/** An answer. Header names are in lower case, and a repeated header's values are joined by commas. */
export interface HttpResponse {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
}

/** Sends one request on a connection of its own, and reads the whole answer. */
export async function sendRequest(
  { url, method, headers, tls, proxy: named }: HttpRequest,
  { env, trust, signal }: { env: Surroundings["env"]; trust: Trust; signal: AbortSignal },
): Promise<HttpResponse> {
  const insecure = !tls.rejectUnauthorized;
  const proxy = chooseProxy(url, named, env);
  const agent = proxy && (await proxyAgentFor(url, proxy, { trust, ca: tls.ca, insecure, signal }));
  signal.addEventListener("abort", () => agent?.destroy());
  const secure = url.protocol === "https:" && { ...tls, secureContext: await trust.forServer({ ...tls, insecure }) };
  const options = {
    ...DIALING,
    ...secure,
    method,
    headers: { "user-agent": "kready", ...headers },
    signal,
    agent: agent ?? false,
  };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const request = (secure ? httpsRequest : httpRequest)(url, options, resolve);
    request.on("error", reject).on("close", () => reject(new Error("the connection closed without an answer")));
    request.end();
  });
  const entries = Object.entries(response.headersDistinct).map(([name, values = []]) => [name, values.join(", ")]);
  const body = await readBody(response, MAX_OUTPUT_BYTES, "the body");
  return { status: response.statusCode ?? 0, headers: Object.fromEntries(entries), body };
}
