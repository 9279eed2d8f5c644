import { asMap, isMap, type JsonMap } from "@kready/basics";
import type { Manager } from "../policy/managed-fields.ts";

/** What one writer owns at a place in an object. */
export interface Claim {
  readonly manager: Manager;
  /** Its part of `fieldsV1` below that place. */
  readonly fields: JsonMap;
  /** The place itself is listed. Otherwise it lies within something that is owned as a whole, or was empty when written. */
  readonly isExact: boolean;
}

/** The claims on a field of the place that `claims` are for. */
export function claimsOnField(claims: readonly Claim[], key: string): Claim[] {
  return descend(claims, (fields) => fields[`f:${key}`]);
}

/** The claims on an item of the list that `claims` are for. */
export function claimsOnItem(claims: readonly Claim[], item: unknown): Claim[] {
  const names = keysOfItems(claims);
  const key = names && Object.fromEntries(names.map((name) => [name, asMap(item)[name]]));
  return descend(claims, (fields) => fields[key ? `k:${JSON.stringify(key)}` : `v:${JSON.stringify(item)}`]);
}

/** The fields by which the server tells the items of a list apart, if anybody owns one that it does. */
export function keysOfItems(claims: readonly Claim[]): string[] | undefined {
  for (const { fields } of claims) {
    for (const key in fields)
      if (key.startsWith("k:")) return Array.from(key.matchAll(/[{,]"(\w+)":/g), ([, name]) => `${name}`);
  }
  return undefined;
}

/** Whether a map has no key. */
export function isEmpty(map: JsonMap): boolean {
  for (const _ in map) return false;
  return true;
}

function descend(claims: readonly Claim[], pick: (fields: JsonMap) => unknown): Claim[] {
  return claims.flatMap(({ manager, fields }) => {
    const below = isEmpty(fields) ? fields : pick(fields);
    return isMap(below) ? [{ manager, fields: below, isExact: below !== fields }] : [];
  });
}
