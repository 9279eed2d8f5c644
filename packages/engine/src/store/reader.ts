/** Something that is worked out from the store, and is told when what it read has changed. */
export interface Reader {
  invalidate(): void;
  /** What undoes each of its subscriptions. */
  subscriptions?: (() => void)[];
}

/** Puts a reader in a set, until it is released. */
export function subscribe(reader: Reader, set: Set<Reader>, whenEmpty?: () => void): void {
  if (set.has(reader)) return;
  set.add(reader);
  reader.subscriptions ??= [];
  reader.subscriptions.push(() => {
    set.delete(reader);
    if (set.size === 0) whenEmpty?.();
  });
}

/** Ends a reader's subscriptions. */
export function release(reader: Reader): void {
  const { subscriptions = [] } = reader;
  reader.subscriptions = undefined;
  for (const undo of subscriptions) undo();
}

/** Tells each of these that what it read has changed. */
export function invalidate(readers: Iterable<Reader> = []): void {
  for (const reader of readers) reader.invalidate();
}

/** Sets of readers by a key, each kept only while it has any. */
export class ReadersByKey {
  private readonly sets = new Map<string, Set<Reader>>();

  subscribe(key: string, reader: Reader): void {
    const set = this.sets.get(key) ?? new Set();
    this.sets.set(key, set);
    subscribe(reader, set, () => this.sets.delete(key));
  }

  invalidate(key: string): void {
    invalidate(this.sets.get(key));
  }
}
