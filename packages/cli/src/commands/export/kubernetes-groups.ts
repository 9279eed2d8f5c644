import type { Policy } from "@kready/engine";

/** The groups that Kubernetes itself serves, of those with a dot. Add-ons use `.k8s.io` too. */
const SERVED = new Set(
  (
    "admissionregistration apiextensions apiregistration authentication authorization certificates coordination " +
    "discovery events flowcontrol.apiserver internal.apiserver networking node rbac.authorization resource " +
    "scheduling storage storagemigration"
  )
    .split(" ")
    .map((name) => `${name}.k8s.io`),
);

/** Whether a policy judges any of Kubernetes' own kinds. A CRD's group must have a dot. */
export function judgesKubernetesKinds({ spec }: Pick<Policy, "spec">): boolean {
  return (spec.match ?? []).some(({ group }) => !group.includes(".") || SERVED.has(group));
}
