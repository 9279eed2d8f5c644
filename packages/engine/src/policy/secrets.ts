import { asMap, type JsonMap } from "@kready/basics";

/** The annotation in which kubectl keeps the manifest that it last applied. */
export const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

/** Whether an object is a core Secret. */
export function isSecret(object: JsonMap): boolean {
  return object.kind === "Secret" && (object.apiVersion ?? "v1") === "v1";
}

/** A Secret's metadata alone, without the annotation in which kubectl repeats its data. Any other value as it is. */
export function withoutSecrets(object: unknown): unknown {
  const { apiVersion, kind, metadata } = asMap(object);
  if (!isSecret(asMap(object))) return object;
  const { [LAST_APPLIED]: _, ...annotations } = asMap(asMap(metadata).annotations);
  return { apiVersion, kind, metadata: { ...asMap(metadata), annotations } };
}
