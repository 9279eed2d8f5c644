import { asMap, type JsonMap, withoutCopiesOfData } from "@kready/basics";

/** Whether an object is a core Secret. */
export function isSecret(object: JsonMap): boolean {
  return object.kind === "Secret" && (object.apiVersion ?? "v1") === "v1";
}

/** A Secret's metadata alone, without the annotations that may repeat its data. Any other value as it is. */
export function withoutSecrets(object: unknown): unknown {
  const { apiVersion, kind, metadata } = asMap(object);
  return isSecret(asMap(object)) ? { apiVersion, kind, metadata: withoutCopiesOfData(metadata) } : object;
}
