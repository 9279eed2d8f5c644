import type { ResourceType } from "@kready/engine";

/** One version of a kind, as discovery describes it. */
export interface ServedType extends Omit<ResourceType, "kindInfo"> {
  readonly singular: string;
  readonly shortNames: readonly string[];
  readonly categories: readonly string[];
  readonly verbs: readonly string[];
  readonly statusSubresource: boolean;
}

/** A version of an API group. */
export interface GroupVersion {
  readonly group: string;
  readonly version: string;
}

/** What the cluster serves. */
export interface ApiCatalog {
  /** In the server's order of preference: the core group first, and within a group its preferred version first. */
  readonly types: readonly ServedType[];
  /** The group versions whose own server did not answer, so that their types are unknown or out of date. */
  readonly stale: readonly GroupVersion[];
}

/** A kind that discovery listed earlier, and since when it has not, by `performance.now`. */
export interface WithdrawnType {
  readonly type: ServedType;
  readonly since: number;
}

/** `apps/v1`, or `v1` for the core group. */
export function apiVersionOf({ group, version }: GroupVersion): string {
  return group === "" ? version : `${group}/${version}`;
}

/** The path under which a group version is served. */
export function rootOf(groupVersion: GroupVersion): string {
  return `/${groupVersion.group === "" ? "api" : "apis"}/${apiVersionOf(groupVersion)}`;
}

/** `deployments.apps`, or `pods` for the core group. */
export function fullNameOf({ plural, group }: Pick<ResourceType, "plural" | "group">): string {
  return group === "" ? plural : `${plural}.${group}`;
}
