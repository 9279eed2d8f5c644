import { STATUS_CODES, validateHeaderName, validateHeaderValue } from "node:http";
import { urlToHttpOptions } from "node:url";
import type { ProbeResult } from "@kready/engine";
import { type ServiceAddress, schemeOf } from "../model/service-address.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";
import { untilAborted } from "../system/abort.ts";
import { chooseProxy } from "../system/proxy/proxy-agent-for.ts";
import { createTrust } from "../system/trust.ts";
import { prepareTls } from "./prepare-tls.ts";
import { type Attempt, failure, type ProbeOf } from "./prober.ts";
import { type HttpRequest, type HttpResponse, sendRequest } from "./send-request.ts";

/** Redirects that an `http` check follows. */
const MAX_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];

/** Requests a URL, or a path of `service`, and follows its redirects. It has no part in the cluster's credentials. */
export async function httpProbe(
  probe: ProbeOf<"http">,
  surroundings: Surroundings,
  service?: ServiceAddress,
): Promise<Attempt> {
  const { headers = {}, proxy, body } = probe;
  // A Service's host is known only with its namespace and its port's number.
  const given = parseUrl(service ? `${schemeOf(service, !!probe.tls)}://svc${service.rest}` : probe.url);
  if (!given) {
    throw new UsageError("the URL is not valid; write it as http://HOST/PATH, https://HOST/PATH or svc/NAME:PORT/PATH");
  }
  addQuery(given, probe.query);
  const method = (probe.method || (body === undefined ? "GET" : "POST")).toUpperCase();
  if (!/^[A-Z-]+$/.test(method)) throw new UsageError(`${JSON.stringify(method)} is not an HTTP method`);
  validateHeaders(headers);
  const { env } = surroundings;
  const trust = createTrust(env);
  const loadTls = prepareTls(probe.tls, surroundings);
  if (service && proxy)
    throw new UsageError("a Service is reached through the cluster's connection, and takes no proxy");
  // This refuses a malformed proxy now, and not at each attempt.
  if (!service) chooseProxy(given, proxy, env);

  return async (signal, backend) => {
    const url = backend ? new URL(`${given.protocol}//${backend.host}${given.pathname}${given.search}`) : given;
    const name = (each: URL): string => (service ? service.shown + each.pathname : show(each));
    const subjectOf = (...notes: (string | undefined)[]): string =>
      notes.some(Boolean) ? `${name(url)} (${notes.filter(Boolean).join(", ")})` : name(url);
    let subject = subjectOf(backend?.shown);
    try {
      let request: HttpRequest = { url, method, headers, body, proxy, tls: await loadTls() };
      for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
        const response = await untilAborted(sendRequest(request, { env, trust, signal, backend }), signal);
        const location = REDIRECTS.includes(response.status) ? response.headers.location : undefined;
        if (location === undefined) return judge(subject, response);
        request = redirect(request, response.status, location);
        // Whatever answers there, such as a login page or the old version behind an Ingress, is not this Pod.
        if (backend && request.url.origin !== url.origin) {
          const note = `, to ${show(request.url)}, which is outside the Service and is not followed`;
          return judge(subject, response, note);
        }
        subject = subjectOf(backend?.shown, `redirected to ${name(request.url)}`);
      }
      return { ok: false, message: `${name(url)}: redirected more than the limit of ${MAX_REDIRECTS} times` };
    } catch (error) {
      return failure(subject, error, signal);
    }
  };
}

/** What the URL has already is left as it was written. */
function addQuery(url: URL, query: ProbeOf<"http">["query"] = {}): void {
  const pairs = Object.entries(query).flatMap(([name, values]) =>
    values.map((value): [string, string] => [name, value]),
  );
  // Not every server takes a plus for a space, and redaction knows a secret's spaces as %20.
  const added = String(new URLSearchParams(pairs)).replaceAll("+", "%20");
  if (added) url.search += url.search ? `&${added}` : added;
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

/** Headers, the body, the client certificate and the server name stay with the origin that they were given for. */
function redirect(request: HttpRequest, status: number, location: string): HttpRequest {
  const url = parseUrl(location, request.url);
  if (!url) throw new Error("redirected to something that is not an HTTP URL");
  const method = status >= 307 || request.method === "HEAD" ? request.method : "GET";
  if (url.origin === request.url.origin)
    return { ...request, url, method, body: status >= 307 ? request.body : undefined };
  const { ca, rejectUnauthorized } = request.tls;
  return { url, method, headers: {}, proxy: request.proxy, tls: { ca, rejectUnauthorized } };
}

function judge(subject: string, response: HttpResponse, note = ""): ProbeResult {
  const { status, body } = response;
  return {
    ok: status >= 200 && status < 300,
    message: `${subject} answered ${status} ${STATUS_CODES[status] ?? ""}`.trimEnd() + note,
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
