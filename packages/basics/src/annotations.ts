import { asMap, type JsonMap } from "./json.ts";

/** An object's annotation, or the empty string. */
export function annotationOf(object: JsonMap, name: string): string {
  return String(asMap(asMap(object.metadata).annotations)[name] ?? "");
}

/** Whether an object has the annotation that makes it never block. */
export function isAnnotatedIgnore(object: JsonMap): boolean {
  return annotationOf(object, "kready/ignore") === "true";
}
