/** Something that is judged again when the related objects that it read change. */
export interface Dependant {
  invalidate(): void;
  /** What undoes each of its registrations. */
  subscriptions?: (() => void)[];
}

/** Registers a dependant in a set, until it is released. */
export function subscribe(dependant: Dependant, set: Set<Dependant>, whenEmpty?: () => void): void {
  if (set.has(dependant)) return;
  set.add(dependant);
  dependant.subscriptions ??= [];
  dependant.subscriptions.push(() => {
    set.delete(dependant);
    if (set.size === 0) whenEmpty?.();
  });
}

/** Ends a dependant's registrations. */
export function release(dependant: Dependant): void {
  for (const undo of dependant.subscriptions ?? []) undo();
  dependant.subscriptions = undefined;
}

/** Has each of these judged again. */
export function invalidate(dependants: Iterable<Dependant> = []): void {
  for (const dependant of dependants) dependant.invalidate();
}
