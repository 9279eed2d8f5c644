import { createHmac, randomBytes } from "node:crypto";
import { asMap, asText, isCopy, isMap, type JsonMap, LAST_APPLIED, withoutCopiesOfData } from "@kready/basics";

/** Fields that hold nothing to hide, and whose keys are anybody's to choose. */
const UNSEARCHED = new Set(["managedFields", "labels", "matchLabels", "openAPIV3Schema"]);
/** Lists of `{name, value}`: variables, a probe's headers, and what Argo CD and Crossplane set in a chart. */
const PAIRS = new Set(["env", "httpHeaders", "parameters", "set"]);
/** A chart's values, as Flux, Argo CD, Fleet, k3s and Kustomize name them. A selector's `values` are a list, and stay. */
const HELM_VALUES = new Set(["values", "valuesObject", "valuesContent", "valuesInline", "set"]);
const CREDENTIALS = new Set([
  "password",
  "token",
  "apiKey",
  "privateKey",
  "clientSecret",
  "authorization",
  "set-cookie",
]);

/** How many stand-ins are remembered, since the Pods of a workload all have the same values. */
const MOST_REMEMBERED = 10_000;

/**
 * Hides what a recording must not hold. Equal values get equal stand-ins, so that a manifest still compares with the
 * cluster as it did. The key that makes them is never stored, so no value can be guessed from its stand-in.
 */
export class Concealer {
  private readonly key = randomBytes(32);
  private readonly remembered = new Map<string, string>();

  /** A value as one line of JSON. */
  lineOf(value: unknown): string {
    const withoutUser = (_: string, user: string): string => `://${this.standIn(user)}@`;
    return JSON.stringify(value).replace(/:\/\/([^/\s"\\@]+:[^/\s"\\@]+)@/g, withoutUser);
  }

  /** The same value where there is nothing to hide in it, and otherwise a copy. */
  conceal<T>(value: T): T {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) {
      const items = value.map((item) => this.conceal(item));
      return (items.some((item, index) => item !== value[index]) ? items : value) as T;
    }
    const map = asMap(value).kind === "Secret" ? withoutData(asMap(value)) : asMap(value);
    let copy: Record<string, unknown> | undefined;
    for (const name in map) {
      const concealed = this.field(name, map[name], map.kind);
      if (concealed === map[name]) continue;
      copy ??= { ...map };
      copy[name] = concealed;
    }
    return (copy ?? map) as T;
  }

  private field(name: string, value: unknown, kind: unknown): unknown {
    if (typeof value !== "object") return CREDENTIALS.has(name) || HELM_VALUES.has(name) ? this.leaves(value) : value;
    if (UNSEARCHED.has(name)) return value;
    if (Array.isArray(value)) {
      if (CREDENTIALS.has(name)) return this.leaves(value);
      return PAIRS.has(name) ? value.map((pair) => this.pair(pair)) : this.conceal(value);
    }
    const isData = kind === "ConfigMap" && (name === "data" || name === "binaryData");
    if (isData || HELM_VALUES.has(name) || name === "env") return this.leaves(value);
    return name === "annotations" && value
      ? mapped(asMap(value), (text, key) => this.note(key, text))
      : this.conceal(value);
  }

  /** A port and a version stay, since policies go by them. */
  private pair(pair: unknown): unknown {
    if (!isMap(pair)) return this.leaves(pair);
    const [name, value] = [asText(pair.name), asText(pair.value)];
    if (pair.value === undefined || (name === "VERSION" && /^v?\d+\.\d+\.\d+$/.test(value))) return pair;
    const port = /(PORT|ADDR|ADDRESS)$/.test(name) ? /(^|:)\d{1,5}$/.exec(value)?.[0] : undefined;
    return { ...pair, value: port === value ? value : `${this.leaves(pair.value)}${port ?? ""}` };
  }

  /** kubectl's copy of the manifest is kept, since it shows what has been applied. */
  private note(name: string, text: unknown): unknown {
    if (isCopy(name) && name !== LAST_APPLIED) return this.leaves(text);
    if (!asText(text).startsWith("{")) return text;
    try {
      const parsed: unknown = JSON.parse(asText(text));
      const concealed = this.conceal(parsed);
      return concealed === parsed ? text : JSON.stringify(concealed);
    } catch {
      return name === LAST_APPLIED ? this.leaves(text) : text;
    }
  }

  private leaves(value: unknown): unknown {
    if (Array.isArray(value)) return value.map((item) => this.leaves(item));
    if (isMap(value)) return mapped(value, (item) => this.leaves(item));
    if (value === "" || (typeof value !== "string" && typeof value !== "number")) return value;
    // A placeholder that is filled in on the way to the cluster is no proof of a difference.
    return String(value).includes("${") ? `\${${this.standIn(String(value))}}` : this.standIn(String(value));
  }

  private standIn(text: string): string {
    const known = this.remembered.get(text);
    if (known) return known;
    const made = `hidden-${createHmac("sha256", this.key).update(text).digest("hex").slice(0, 12)}`;
    if (this.remembered.size < MOST_REMEMBERED && text.length < 1000) this.remembered.set(text, made);
    return made;
  }
}

/** A reference to a Secret has its kind too, and no metadata. */
function withoutData({ data: _data, stringData: _text, ...rest }: JsonMap): JsonMap {
  return rest.metadata ? { ...rest, metadata: withoutCopiesOfData(rest.metadata) } : rest;
}

function mapped(map: JsonMap, change: (value: unknown, key: string) => unknown): JsonMap {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value, key)]));
}
