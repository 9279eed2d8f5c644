import { asMap, isCopy, isMap, type JsonMap, withoutData } from "@kready/basics";

/** An object as it may be committed: without managedFields, copies of itself and Secret data, at any depth. */
export function capture(object: JsonMap): JsonMap {
  const kept = Object.entries(object.kind === "Secret" ? withoutData(object) : object).filter(
    ([key]) => key !== "managedFields",
  );
  return Object.fromEntries(
    kept.map(([key, value]) => [key, key === "annotations" && isMap(value) ? withoutCopies(value) : inner(value)]),
  );
}

function inner(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(inner);
  return isMap(value) ? capture(value) : value;
}

function withoutCopies(annotations: unknown): JsonMap {
  return Object.fromEntries(Object.entries(asMap(annotations)).filter(([key]) => !isCopy(key)));
}
