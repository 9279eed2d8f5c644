import { asMap, isMap, type JsonMap, parseDuration, parseStatuses } from "@kready/basics";
import { isCelError } from "../expression/cel.ts";
import { toText } from "../expression/values.ts";
import { type CheckType, typesOf } from "../expression/vocabulary.ts";
import type { GateCheck } from "../model/documents.ts";
import type { Probe, ProbeTls } from "../model/probe.ts";
import type { FullTarget, PassRules } from "../model/target.ts";
import { toList } from "./resolve-params.ts";

/** What a check looks at, with every `${…}` expanded. */
export type Subject =
  | { readonly probe: Probe; readonly target?: never }
  | { readonly probe?: never; readonly target: FullTarget; readonly rules: PassRules };

class BadField extends Error {}

/** Expands a check's fields, or says what is wrong with one. `expand` gives a template's value or its error. */
export function expandCheck(check: GateCheck, expand: (template: string) => unknown): Subject | string {
  const type = typesOf(check)[0] as CheckType;
  function deep(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(deep);
    if (isMap(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, deep(item)]));
    const expanded = typeof value === "string" ? expand(value) : value;
    if (isCelError(expanded)) throw new BadField(expanded.message);
    return expanded;
  }
  try {
    const { where: _, ...written } = asMap(check[type]);
    const fields = asMap(deep(written));
    if (type === "resources") return selectionOf(fields);
    const times = {
      timeout: durationOf("timeout", fields.timeout),
      interval: durationOf("interval", deep(check.interval)),
    };
    return { probe: { ...probeOf(type, fields), ...times } };
  } catch (error) {
    if (error instanceof BadField) return error.message;
    throw error;
  }
}

const optional = (value: unknown): string | undefined => toText(value) || undefined;
const flag = (value: unknown): boolean => toText(value) === "true";
/** An item of a list may have come out as a list. */
const flat = (value: unknown): unknown => (Array.isArray(value) ? value.flat() : value);
const list = (value: unknown): string[] => (value === undefined ? [] : (toList(flat(value)) ?? []));
/** Unlike names, one command or condition may hold commas. */
const items = (value: unknown): string[] => (value === undefined ? [] : [flat(value)].flat().map(toText));
const textMap = (value: unknown): Record<string, string> =>
  Object.fromEntries(Object.entries(asMap(value)).map(([key, item]) => [key, toText(item)]));

function selectionOf(fields: JsonMap): Subject {
  const [type = "", name] = toText(fields.type).split("/");
  const names = name === undefined && fields.names === undefined ? undefined : [...list(name), ...list(fields.names)];
  const accept = parseStatuses(list(fields.accept));
  if (typeof accept === "string") throw new BadField(accept);
  if (type === "" || type === "*") throw new BadField("resources.type must name a type");
  // Without this, a param that came out empty would select every object, or none, in silence.
  if (names?.length === 0) throw new BadField("resources.names is empty; use `when` to skip the check");
  const allNamespaces = flag(fields.allNamespaces);
  if (names && allNamespaces) throw new BadField("objects cannot be named across all namespaces");
  const [selector, fieldSelector, namespace] = [fields.selector, fields.fieldSelector, fields.namespace].map(optional);
  return {
    target: { type, names, selector, fieldSelector, namespace, allNamespaces },
    rules: { for: items(fields.for), accept, allowEmpty: flag(fields.allowEmpty) },
  };
}

function durationOf(field: string, value: unknown): number | undefined {
  if (value === undefined) return undefined;
  const duration = parseDuration(toText(value)) ?? 0;
  if (duration <= 0) throw new BadField(`${field} must be a duration such as 10s`);
  return duration;
}

function probeOf(type: Probe["type"], fields: JsonMap): Probe {
  switch (type) {
    case "apiServer":
      return { type };
    case "http": {
      const query = Object.fromEntries(Object.entries(asMap(fields.query)).map(([key, item]) => [key, items(item)]));
      const body = fields.body === undefined ? undefined : toText(fields.body);
      return { type, ...httpSettingsOf(fields), method: optional(fields.method), query, body };
    }
    case "prometheus":
      return { type, ...httpSettingsOf(fields), query: toText(fields.query) };
    case "tcp":
      return { type, address: toText(fields.address) };
    case "etcd":
      return { type, endpoints: list(fields.endpoints), tls: tlsOf(fields) };
    case "talos": {
      const [endpoints, nodes] = [fields.endpoints, fields.nodes].map((each) =>
        list(each).length ? list(each) : undefined,
      );
      return { type, endpoints, nodes };
    }
    case "exec":
      return { type, command: items(fields.command), env: textMap(fields.env) };
  }
}

function httpSettingsOf(fields: JsonMap): Omit<Probe & { type: "prometheus" }, "type" | "query"> {
  return {
    url: toText(fields.url),
    proxy: optional(fields.proxy),
    headers: textMap(fields.headers),
    tls: tlsOf(fields),
  };
}

function tlsOf({ tls }: JsonMap): ProbeTls | undefined {
  if (!isMap(tls)) return undefined;
  const [ca, cert, key, serverName] = [tls.ca, tls.cert, tls.key, tls.serverName].map(optional);
  return { ca, cert, key, serverName, insecure: flag(tls.insecure) };
}
