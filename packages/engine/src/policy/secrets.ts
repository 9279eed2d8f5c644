import { asMap, type JsonMap } from "@kready/basics";

/** Whether an object is a core Secret. */
export function isSecret(object: JsonMap): boolean {
  return object.kind === "Secret" && (object.apiVersion ?? "v1") === "v1";
}

/** A Secret's metadata alone, without the annotation in which kubectl repeats its data. Any other value as it is. */
export function withoutSecrets(object: unknown): unknown {
  const { apiVersion, kind, metadata } = asMap(object);
  if (!isSecret(asMap(object))) return object;
  const { "kubectl.kubernetes.io/last-applied-configuration": _, ...annotations } = asMap(asMap(metadata).annotations);
  return { apiVersion, kind, metadata: { ...asMap(metadata), annotations } };
}
