import { STATUS_CODES, validateHeaderName, validateHeaderValue } from "node:http";
import { urlToHttpOptions } from "node:url";
import type { ProbeResult } from "@kready/engine";
import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";
import { untilAborted } from "../system/abort.ts";
import { describeError } from "../system/describe-error.ts";
import { chooseProxy } from "../system/proxy/proxy-agent-for.ts";
import { createTrust } from "../system/trust.ts";
import { prepareTls } from "./prepare-tls.ts";
import type { Attempt, ProbeOf } from "./prober.ts";
import { type HttpRequest, type HttpResponse, sendRequest } from "./send-request.ts";

const MAX_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];

/** Requests a URL and follows its redirects. It has no part in the cluster's credentials. */
export async function httpProbe(probe: ProbeOf<"http">, surroundings: Surroundings): Promise<Attempt> {
  const { headers = {}, proxy } = probe;
  const url = parseUrl(probe.url);
  if (!url) throw new UsageError("the URL is not valid; write it as http://HOST/PATH or https://HOST/PATH");
  const method = (probe.method || "GET").toUpperCase();
  if (!/^[A-Z-]+$/.test(method)) throw new UsageError(`${JSON.stringify(method)} is not an HTTP method`);
  validateHeaders(headers);
  const { env } = surroundings;
  const trust = createTrust(env);
  const loadTls = prepareTls(probe.tls, surroundings);
  // This refuses a malformed proxy now, and not at each attempt.
  chooseProxy(url, proxy, env);

  return async (signal) => {
    let subject = show(url);
    try {
      let request: HttpRequest = { url, method, headers, proxy, tls: await loadTls() };
      for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
        const response = await untilAborted(sendRequest(request, { env, trust, signal }), signal);
        const location = REDIRECTS.includes(response.status) ? response.headers.location : undefined;
        if (location === undefined) return judge(subject, response);
        request = redirect(request, response.status, location);
        subject = `${show(url)} (redirected to ${show(request.url)})`;
      }
      return { ok: false, message: `${show(url)}: redirected more than the limit of ${MAX_REDIRECTS} times` };
    } catch (error) {
      return { ok: false, message: `${subject}: ${describeError(error, signal)}` };
    }
  };
}

function parseUrl(text: string, base?: URL): URL | undefined {
  try {
    const url = new URL(text, base);
    urlToHttpOptions(url); // Throws for a password that is not properly escaped.
    return url.protocol === "http:" || url.protocol === "https:" ? url : undefined;
  } catch {
    return undefined;
  }
}

function validateHeaders(headers: Readonly<Record<string, string>>): void {
  for (const [name, value] of Object.entries(headers)) {
    try {
      validateHeaderName(name);
      validateHeaderValue(name, value);
    } catch {
      // A name may be a whole header line by mistake.
      const shown = JSON.stringify(name.split(/[:\s]/)[0]);
      throw new UsageError(`the header ${shown} has a character that HTTP forbids, such as a line break`);
    }
  }
}

/** Headers, the client certificate and the server name stay with the origin that they were given for. */
function redirect(request: HttpRequest, status: number, location: string): HttpRequest {
  const url = parseUrl(location, request.url);
  if (!url) throw new Error("redirected to something that is not an HTTP URL");
  const method = status >= 307 || request.method === "HEAD" ? request.method : "GET";
  if (url.origin === request.url.origin) return { ...request, url, method };
  const { ca, rejectUnauthorized } = request.tls;
  return { url, method, headers: {}, proxy: request.proxy, tls: { ca, rejectUnauthorized } };
}

function judge(subject: string, response: HttpResponse): ProbeResult {
  const { status, body } = response;
  return {
    ok: status >= 200 && status < 300,
    message: `${subject} answered ${status} ${STATUS_CODES[status] ?? ""}`.trimEnd(),
    data: { response: { ...response, ...jsonField(body) } },
  };
}

function jsonField(body: string): { json?: unknown } {
  try {
    return { json: JSON.parse(body) };
  } catch {
    return {};
  }
}

/** The URL without its user, password and query. */
function show(url: URL): string {
  return url.origin + url.pathname;
}
