import type { ResourceType } from "@kready/engine";

/** The kind of a Helm release, which no cluster serves: the host makes it from Helm's storage. */
export const RELEASE_TYPE: ResourceType = {
  group: "helm.sh",
  version: "v3",
  kind: "Release",
  plural: "releases",
  namespaced: true,
};
