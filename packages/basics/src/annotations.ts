import { asMap, type JsonMap } from "./json.ts";

/** The annotation in which kubectl keeps the manifest that it last applied. */
export const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

/** Whether an annotation is one in which kubectl, kapp, Rancher or another tool keeps a copy of the object. */
export function isCopy(name: string): boolean {
  return /last-applied|^kapp\.k14s\.io\/original|\.cattle\.io\/applied$/.test(name);
}

/** One short line with no JSON, and no run of what could be base64. Names and hex digests have no capitals. */
function isPlainText(text: string): boolean {
  return /^[^{\n]{0,253}$/.test(text) && !text.match(/[\w+/]{20,}/g)?.some((run) => /[A-Z]/.test(run));
}

/** Metadata without the annotations that may repeat a Secret's data: only short, plain lines under other names stay. */
export function withoutCopiesOfData(metadata: unknown): JsonMap {
  const { annotations, ...rest } = asMap(metadata);
  const isPlain = ([name, value]: [string, unknown]): boolean => !isCopy(name) && isPlainText(String(value));
  if (!annotations) return rest;
  return { ...rest, annotations: Object.fromEntries(Object.entries(asMap(annotations)).filter(isPlain)) };
}

/** A Secret without its data, or what may repeat that. A reference to a Secret has its kind too, and no metadata. */
export function withoutData({ data: _data, stringData: _text, ...rest }: JsonMap): JsonMap {
  return rest.metadata ? { ...rest, metadata: withoutCopiesOfData(rest.metadata) } : rest;
}

/** An object's annotation, or the empty string. */
export function annotationOf(object: JsonMap, name: string): string {
  return String(asMap(asMap(object.metadata).annotations)[name] ?? "");
}

/** Whether an object has the annotation that makes it never block. */
export function isAnnotatedIgnore(object: JsonMap): boolean {
  return annotationOf(object, "kready/ignore") === "true";
}
