import { createHmac, randomBytes } from "node:crypto";
import {
  asText,
  holdsCredential,
  isCopy,
  isMap,
  type JsonMap,
  LAST_APPLIED,
  withoutCredentials,
  withoutData,
} from "@kready/basics";

/** What a field may hold, by its name. The first that matches decides. */
const FIELDS = {
  /** Nothing to hide, under keys that are anybody's to choose. */
  plain: /^(managedFields|labels|matchLabels|selector|nodeSelector|openAPIV3Schema)$/,
  /** A map, or a list of `{name, value}`: variables, a probe's headers, and what Argo CD and Crossplane set in a chart. */
  settings: /^((extra)?env(vars)?|httpHeaders|parameters|set)$/i,
  /** A chart's values, or a patch that may hold them. A selector's `values` are a list, and stay. */
  values: /^((\w+V|v)alues(Object|Content|Inline|Yaml|Template)?|patch)$/,
  credential: /(passw(or)?d|token|(api|secret|private)_?key|client_?secret|authorization|cookie)$/i,
} as const;

type Role = keyof typeof FIELDS | "other";

/** The fields of a setting that hold its value. */
const SETTING_VALUES = ["value", "string", "array", "map"];

/** Settings that stay, since policies go by them: where a container listens, and the version of a k3s chart. */
const KEPT_SETTINGS = [
  { name: /PORT|ADDR|URLS|BIND|LISTEN/, value: /^((https?:\/\/)?([+*]|0\.0\.0\.0|\[::\])?:)?\d{1,5}$/ },
  { name: /^VERSION$/, value: /^v?\d+\.\d+\.\d+([-+][\w.+-]{1,20})?$/ },
];

/** A URL that may hold a credential, to the end of its string or an escape. It is faster to begin at the colon. */
const URL_IN_JSON = /:\/(?<=(\w{2,5}):\/)[^\s"\\@?]{0,2000}[@?][^\s"\\]{0,4000}/g;

/** How many names and stand-ins are remembered, since the Pods of a workload all have the same values. */
const MOST_REMEMBERED = 10_000;

/**
 * Hides what a recording must not hold. Equal values get equal stand-ins, so that a manifest still compares with the
 * cluster as it did. The key that makes them is never stored, so no value can be guessed from its stand-in.
 */
export class Concealer {
  private readonly key = randomBytes(32);
  private readonly remembered = new Map<string, string>();
  private readonly roles = new Map<string, Role>();
  private readonly known: ReadonlySet<string>;

  /** `known` are texts that the recording has anyway, such as those that its policies compare with. */
  constructor(known: ReadonlySet<string>) {
    this.known = known;
  }

  /** A value as one line of JSON. */
  lineOf(value: unknown): string {
    return JSON.stringify(value).replace(URL_IN_JSON, (rest, scheme: string) => {
      if (!holdsCredential(scheme + rest)) return rest;
      return withoutCredentials(scheme + rest, (secret) => this.standIn(secret)).slice(scheme.length);
    });
  }

  /** The same value where there is nothing to hide in it, and otherwise a copy. */
  conceal<T>(value: T): T {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return this.inList(value) as T;
    const map = (value as JsonMap).kind === "Secret" ? withoutData(value as JsonMap) : (value as JsonMap);
    let copy: Record<string, unknown> | undefined;
    for (const name in map) {
      const field = map[name];
      const role = this.roleOf(name);
      if (role === "plain" || (role === "other" && typeof field !== "object")) continue;
      const concealed = this.field(name, field, map.kind);
      if (concealed === field) continue;
      copy ??= { ...map };
      copy[name] = concealed;
    }
    return (copy ?? map) as T;
  }

  private inList(list: readonly unknown[]): readonly unknown[] {
    let copy: unknown[] | undefined;
    for (let index = 0; index < list.length; index++) {
      const concealed = this.conceal(list[index]);
      if (concealed === list[index]) continue;
      copy ??= [...list];
      copy[index] = concealed;
    }
    return copy ?? list;
  }

  private field(name: string, value: unknown, kind: unknown): unknown {
    const role = this.roleOf(name);
    if (role === "settings" && Array.isArray(value)) return value.map((each) => this.setting(each));
    if (role === "credential" && isMap(value)) return this.setting(this.conceal(value));
    const isData = kind === "ConfigMap" && (name === "data" || name === "binaryData");
    const isHidden =
      role === "values" ? !Array.isArray(value) : role === "settings" ? isMap(value) : role === "credential";
    if (isData || isHidden) return this.leaves(value);
    if (name === "annotations" && isMap(value)) return mapped(value, (text, key) => this.annotation(key, text));
    return this.conceal(value);
  }

  private roleOf(name: string): Role {
    const known = this.roles.get(name);
    if (known) return known;
    const role = (Object.keys(FIELDS) as (keyof typeof FIELDS)[]).find((each) => FIELDS[each].test(name)) ?? "other";
    if (this.roles.size < MOST_REMEMBERED) this.roles.set(name, role);
    return role;
  }

  private setting(setting: unknown): unknown {
    if (!isMap(setting)) return this.leaves(setting);
    const isKept = KEPT_SETTINGS.some(
      ({ name, value }) => name.test(asText(setting.name)) && value.test(asText(setting.value)),
    );
    return isKept
      ? setting
      : mapped(setting, (value, key) => (SETTING_VALUES.includes(key) ? this.leaves(value) : value));
  }

  /** kubectl's copy of the manifest is kept, since it shows what has been applied. So is other JSON, but not a command line. */
  private annotation(name: string, value: unknown): unknown {
    const text = asText(value);
    const isOpaque = (isCopy(name) && name !== LAST_APPLIED) || name === "kubernetes.io/change-cause";
    if (isOpaque || this.roleOf(name) === "credential") return this.leaves(value);
    if (!/^\s*[[{]/.test(text)) return text.includes("\n") ? this.leaves(text) : value;
    try {
      const parsed: unknown = JSON.parse(text);
      const concealed = this.conceal(parsed);
      return concealed === parsed ? text : JSON.stringify(concealed);
    } catch {
      return this.leaves(text);
    }
  }

  private leaves(value: unknown): unknown {
    if (Array.isArray(value)) return value.map((item) => this.leaves(item));
    if (isMap(value)) return mapped(value, (item) => this.leaves(item));
    if (typeof value !== "string" && typeof value !== "number") return value;
    if (value === "" || this.known.has(String(value))) return value;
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

function mapped(map: JsonMap, change: (value: unknown, key: string) => unknown): JsonMap {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value, key)]));
}
