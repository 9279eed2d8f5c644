import { asList, asMap, isMap, type JsonMap } from "@kready/basics";
import type { Manager } from "../policy/managed-fields.ts";
import { type Claim, claimsOnField, claimsOnItem, isEmpty, keysOfItems } from "./claims.ts";

/** One place in an object, as each of its three versions has it. */
export interface Place {
  /** As in `spec.containers[app].image`. */
  readonly path: string;
  /** The last field's name in the path. */
  readonly key: string;
  readonly declared: unknown;
  readonly live: unknown;
  /** In the manifest that kubectl last applied. */
  readonly applied: unknown;
  readonly claims: readonly Claim[];
  /** It is an item of a list that has keys, such as one variable. */
  readonly isItem?: boolean;
}

/** How an object stands to its manifest. */
export interface Comparison {
  /** Where the cluster lacks what is declared, has another value, or has more that somebody once sent. */
  readonly differences: Place[];
  /** For each writer, how many declared values it owns that are as declared. */
  readonly agreed: Map<Manager, number>;
}

/** Goes through a manifest beside the object in the cluster. A null, or a missing top-level field, says nothing. */
export function compare(versions: Record<"declared" | "live" | "applied", JsonMap>, managers: Manager[]): Comparison {
  const found: Comparison = { differences: [], agreed: new Map() };
  const claims = managers.map((manager) => ({ manager, fields: manager.fields, isExact: true }));
  const root: Place = { ...versions, path: "", key: "", claims };
  for (const key of Object.keys(versions.declared)) visit(fieldOf(root, key), found);
  return found;
}

/** Whether two JSON values are equal, whatever the order of their keys. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => isEqual(item, b[i]));
  if (!isMap(a) || !isMap(b)) return (a ?? null) === (b ?? null);
  return Object.keys({ ...a, ...b }).every((key) => isEqual(a[key], b[key]));
}

function visit(place: Place, found: Comparison): void {
  const { declared, live, claims } = place;
  if (declared === undefined || declared === null) return;
  const isAbsent = live === undefined || live === null;
  if (isMap(declared) && (isMap(live) || (isAbsent && !isEmpty(declared) && !place.isItem))) visitMap(place, found);
  else if (Array.isArray(declared)) visitList(place, found);
  else if (isAbsent || typeof live === "object" || String(declared) !== String(live)) found.differences.push(place);
  else for (const { manager } of claims) found.agreed.set(manager, (found.agreed.get(manager) ?? 0) + 1);
}

function visitMap(place: Place, found: Comparison): void {
  const declared = asMap(place.declared);
  for (const key of Object.keys(declared)) visit(fieldOf(place, key), found);
  for (const key of Object.keys(asMap(place.live))) {
    if (!Object.hasOwn(declared, key)) noteExtra(fieldOf(place, key), found);
  }
}

function visitList(place: Place, found: Comparison): void {
  const [declared, live, applied] = [asList(place.declared), asList(place.live), asList(place.applied)];
  const keys = keysOfItems(place.claims) ?? (areNamed(declared) ? ["name"] : undefined);
  if (!keys) {
    if (declared.length !== live.length) found.differences.push(place);
    else for (const [i, item] of declared.entries()) visit(itemOf(place, i, [item, live[i], applied[i]]), found);
    return;
  }
  // The server may have filled in a part of the key, such as a port's protocol. Of two with one key, the last counts.
  const standsFor = (item: unknown, other: unknown): boolean =>
    keys.every((key) => [undefined, asMap(other)[key]].includes(asMap(item)[key]));
  const likeIn = (list: readonly unknown[], item: unknown, index: number): unknown =>
    list.length === declared.length && standsFor(item, list[index])
      ? list[index]
      : list.findLast((other) => standsFor(item, other));
  const keyOf = (item: unknown): string =>
    keys
      .map((key) => asMap(item)[key])
      .filter(Boolean)
      .join("/");
  const last = new Map(declared.map((item, index) => [keyOf(item), index]));
  for (const [key, index] of last) {
    const item = declared[index];
    const versions = [item, likeIn(live, item, index), likeIn(applied, item, index)];
    visit({ ...itemOf(place, key, versions), isItem: true }, found);
  }
  for (const item of live.filter((each) => !declared.some((other) => standsFor(other, each)))) {
    const versions = [undefined, item, applied.find((other) => standsFor(other, item))];
    noteExtra({ ...itemOf(place, keyOf(item), versions), isItem: true }, found);
  }
}

function noteExtra(place: Place, found: Comparison): void {
  const wasSent = place.claims.length > 0 || (place.applied ?? null) !== null;
  if (wasSent && place.live !== undefined) found.differences.push(place);
}

function fieldOf({ path, declared, live, applied, claims }: Place, key: string): Place {
  const own = (map: unknown): unknown => (isMap(map) && Object.hasOwn(map, key) ? map[key] : undefined);
  return {
    path: path ? `${path}.${key}` : key,
    key,
    declared: own(declared),
    live: own(live),
    applied: own(applied),
    claims: claimsOnField(claims, key),
  };
}

function itemOf({ path, key, claims }: Place, name: string | number, [declared, live, applied]: unknown[]): Place {
  return { path: `${path}[${name}]`, key, declared, live, applied, claims: claimsOnItem(claims, live ?? declared) };
}

function areNamed(items: readonly unknown[]): boolean {
  const names = new Set(items.map((item) => asMap(item).name));
  return items.length > 0 && names.size === items.length && [...names].every((name) => typeof name === "string");
}
