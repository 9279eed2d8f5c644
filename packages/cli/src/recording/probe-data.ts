import { asMap, isMap, type JsonMap } from "@kready/basics";

/** The parts of a probe's answer that the gate's text names. No expression can read the others. */
export function namedParts(data: JsonMap, gateText: string): JsonMap {
  const named = (map: unknown): JsonMap =>
    Object.fromEntries(Object.entries(asMap(map)).filter(([key]) => gateText.includes(key)));
  const kept = named(data);
  if (!kept.response) return kept;
  const response = named(kept.response);
  return { ...kept, response: response.headers ? { ...response, headers: named(response.headers) } : response };
}

/** A value with each of its texts changed. */
export function mapTexts(value: unknown, change: (text: string) => string): unknown {
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  if (isMap(value))
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapTexts(item, change)]));
  return typeof value === "string" ? change(value) : value;
}
