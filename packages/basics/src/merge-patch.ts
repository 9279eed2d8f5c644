import { asMap, isMap } from "./json.ts";

/** Applies a JSON merge patch: maps are merged, a null removes a field, and anything else replaces what was there. */
export function mergePatch(before: unknown, patch: unknown): unknown {
  if (!isMap(patch)) return patch;
  const changes = Object.entries(patch).map(([key, value]) => [key, mergePatch(asMap(before)[key], value)]);
  const merged = { ...asMap(before), ...Object.fromEntries(changes) };
  return Object.fromEntries(Object.entries(merged).filter(([key]) => patch[key] !== null));
}

/** The merge patch that turns one value into the other. */
export function patchBetween(before: unknown, after: unknown): unknown {
  if (!isMap(before) || !isMap(after)) return after ?? null;
  const differs = (key: string): boolean => JSON.stringify(before[key]) !== JSON.stringify(after[key]);
  const changed = Object.keys({ ...before, ...after }).filter(differs);
  return Object.fromEntries(changed.map((key) => [key, patchBetween(before[key], after[key])]));
}
