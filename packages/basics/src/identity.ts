import { asMap, asText } from "./json.ts";

/** What names an object. A part that the object lacks is empty, or absent for the namespace. */
export interface Identity {
  readonly apiVersion: string;
  readonly kind: string;
  readonly namespace?: string;
  readonly name: string;
}

/** Reads the identity of any JSON value. */
export function identityOf(object: unknown): Identity {
  const { apiVersion, kind, metadata } = asMap(object);
  const { namespace, name } = asMap(metadata);
  return {
    apiVersion: asText(apiVersion),
    kind: asText(kind),
    namespace: asText(namespace) || undefined,
    name: asText(name),
  };
}

/** `apps` for `apps/v1`, and the empty string for the core group's `v1`. */
export function groupOf(apiVersion: string): string {
  const slash = apiVersion.indexOf("/");
  return slash < 0 ? "" : apiVersion.slice(0, slash);
}

/** `v1` for both `apps/v1` and `v1`. */
export function versionOf(apiVersion: string): string {
  return apiVersion.slice(apiVersion.indexOf("/") + 1);
}

/** kubectl's spelling of an object: `deployment.apps/web`. */
export function qualifiedName({ apiVersion, kind, name }: Identity): string {
  const group = groupOf(apiVersion);
  return `${kind.toLowerCase()}${group && `.${group}`}${name && `/${name}`}`;
}
