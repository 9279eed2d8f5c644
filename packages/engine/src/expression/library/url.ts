import { celError, type Result } from "../cel.ts";
import { ObjectValue, Opaque } from "../values.ts";
import { instanceOf, method, type Overload, parsers, quoted } from "./overload.ts";

/** The parts of a URL as they were written. Go reads URLs unlike browsers: it adds no `/`, and keeps a default port. */
interface Parts {
  readonly scheme: string;
  readonly host: string;
  readonly path: string;
  readonly query: string;
}

class Url extends Opaque {
  readonly parts: Parts;

  constructor(text: string, parts: Parts) {
    super("kubernetes.URL", text);
    this.parts = parts;
  }
}

const USER = /^[\w.~!$&'()*+,;=:%@-]*$/;
const HOST = /^[\w.~!$&'()*+,;=:[\]<>"%\u0080-\uffff-]*$/;
/** A host may escape only what is not ASCII, and the percent sign before a zone. */
const ESCAPED_ASCII = /%(?!25)[0-7]/;
const BAD_ESCAPE = /%(?![\da-f]{2})/i;
const ESCAPED_PATH = /^[\w.~!$&'()*+,;=:@/[\]%-]*$/;

const part = (name: string, read: (parts: Parts) => Result): Overload =>
  method(name, [instanceOf(Url)], ([{ parts, text }], meter) => {
    meter.spend(text.length / 4);
    return read(parts);
  });

/** Kubernetes' library of URLs. */
export const URL_LIBRARY: readonly Overload[] = [
  ...parsers("url", "isURL", toUrl),
  part("getScheme", ({ scheme }) => scheme),
  part("getHost", ({ host }) => host),
  part("getHostname", ({ host }) => host.replace(/:\d*$/, "").replace(/^\[(.*)\]$/, "$1")),
  part("getPort", ({ host }) => /:(\d*)$/.exec(host)?.[1] ?? ""),
  part("getEscapedPath", ({ path }) => (ESCAPED_PATH.test(path) ? path : escapePath(unescaped(path)))),
  part("getQuery", ({ query }) => new ObjectValue(parseQuery(query))),
];

/** A URL must be valid as the target of a request, which knows no fragment. Its parts leave the fragment out. */
function toUrl(text: string): Result {
  const parts = split(text) && split(text.split("#", 1).join(""));
  return parts ? new Url(text, parts) : celError(`${quoted(text)} is not an absolute URL or path`);
}

function split(text: string): Parts | undefined {
  const [, written = "", rest = "", query = ""] = /^(?:([a-z][a-z\d+.-]*):)?([^?]*)(?:\?(.*))?$/is.exec(text) ?? [];
  const scheme = written.toLowerCase();
  if (/[^ -~\u0080-\uffff]/.test(text)) return undefined;
  if (!rest.startsWith("/")) return scheme ? { scheme, host: "", path: "", query } : undefined;
  const hasAuthority = rest.startsWith("//") && (scheme !== "" || !rest.startsWith("///"));
  const [, authority = "", path = rest] = (hasAuthority && /^\/\/([^/]*)(.*)$/s.exec(rest)) || [];
  const at = authority.lastIndexOf("@") + 1;
  const [user, host] = [authority.slice(0, at), authority.slice(at)];
  const valid = USER.test(user) && isHost(host) && !BAD_ESCAPE.test(rest);
  return valid ? { scheme, host: unescaped(host), path, query } : undefined;
}

function isHost(host: string): boolean {
  const bracketed = host.startsWith("[");
  const portAt = bracketed ? host.lastIndexOf("]") + 1 : host.lastIndexOf(":");
  const port = portAt < 0 ? "" : host.slice(portAt);
  return HOST.test(host) && !ESCAPED_ASCII.test(host) && /^(:\d*)?$/.test(port);
}

/** A pair with a semicolon or a bad escape is dropped. */
function parseQuery(query: string): Record<string, string[]> {
  const values = new Map<string, string[]>();
  for (const pair of query.split("&")) {
    if (pair === "" || pair.includes(";") || BAD_ESCAPE.test(pair)) continue;
    const [key = "", ...value] = pair.replaceAll("+", " ").split("=").map(unescaped);
    if (!values.has(key)) values.set(key, []);
    values.get(key)?.push(value.join("="));
  }
  return Object.fromEntries(values);
}

/** Escapes that do not spell UTF-8 stay as they are. */
function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function escapePath(path: string): string {
  const hex = (character: string): string => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  return encodeURI(path.replace(/[\uD800-\uDFFF]/gu, "\uFFFD")).replace(/[!'()*?#]/g, hex);
}
