/** A list, with a result for each of its items. */
export interface Mapped<Item, Result> {
  readonly items: readonly Item[];
  readonly results: readonly Result[];
}

/** A list that was mapped again, with the results that it has gained and lost. */
export interface Remapped<Item, Result> extends Mapped<Item, Result> {
  readonly added: readonly Result[];
  readonly removed: readonly Result[];
}

/** A list with no items. */
export const EMPTY: Mapped<never, never> = { items: [], results: [] };

/** `items.map(compute)`, but an item that is the very same as one of `before` keeps its result. */
export function remap<Item, Result>(
  items: readonly Item[],
  before: Mapped<Item, Result>,
  compute: (item: Item) => Result,
): Remapped<Item, Result> {
  const old = before.items;
  const shorter = Math.min(items.length, old.length);
  // Most changes are of one item, so nearly all of the list is the same at its start or at its end.
  let [head, tail] = [0, 0];
  while (head < shorter && items[head] === old[head]) head++;
  while (head + tail < shorter && items[items.length - 1 - tail] === old[old.length - 1 - tail]) tail++;

  const unclaimed = new Map<Item, Result>();
  for (let at = head; at < old.length - tail; at++) unclaimed.set(old[at] as Item, before.results[at] as Result);
  const added: Result[] = [];
  const middle = items.slice(head, items.length - tail).map((item) => {
    const known = unclaimed.get(item);
    if (unclaimed.delete(item)) return known as Result;
    const result = compute(item);
    added.push(result);
    return result;
  });
  const results = before.results.slice(0, head).concat(middle, before.results.slice(old.length - tail));
  return { items, results, added, removed: [...unclaimed.values()] };
}
