/** A JSON object whose fields have not been checked. */
export type JsonMap = Readonly<Record<string, unknown>>;

const EMPTY: JsonMap = Object.freeze({});

/** Whether `value` is a JSON object, as opposed to a list, a scalar or null. */
export function isMap(value: unknown): value is JsonMap {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `value` if it is a JSON object, else an empty one. */
export function asMap(value: unknown): JsonMap {
  return isMap(value) ? value : EMPTY;
}

/** `value` if it is a list, else an empty one. */
export function asList(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

/** `value` if it is a string, else the empty string. A time that a client has made a `Date` counts as its text. */
export function asText(value: unknown): string {
  if (typeof value === "string") return value;
  return value instanceof Date ? (value.toJSON() ?? "") : "";
}
