import { asList, asMap, cached } from "@kready/basics";

/** Those of some objects that have an owner of a name. */
export type OwnerIndex = (objects: readonly unknown[], name: unknown) => readonly unknown[];

/** Goes through each list once, however many owners ask. A list must therefore never change, as a store's do not. */
export function createOwnerIndex(): OwnerIndex {
  const indexes = new WeakMap<readonly unknown[], Map<unknown, unknown[]>>();
  return (objects, name) => {
    const index = indexes.get(objects) ?? byOwner(objects);
    indexes.set(objects, index);
    return index.get(name) ?? [];
  };
}

function byOwner(objects: readonly unknown[]): Map<unknown, unknown[]> {
  const index = new Map<unknown, unknown[]>();
  for (const object of objects) {
    const names = asList(asMap(asMap(object).metadata).ownerReferences).map((reference) => asMap(reference).name);
    for (const name of new Set(names)) cached(index, name, (): unknown[] => []).push(object);
  }
  return index;
}
