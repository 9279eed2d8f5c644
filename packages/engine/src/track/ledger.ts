import type { JsonMap } from "@kready/basics";
import type { Assessment } from "./assess.ts";

/** One object of a wait. Only its assessment is kept, unless it may have to be judged again. */
export interface Entry {
  assessment: Assessment;
  /** When it took its present status. */
  since: number;
  uid?: string;
  object?: JsonMap;
  /** The uid of its owner. */
  owner?: string;
  created?: string;
}

/** A `Failed` that may be left over from an earlier spec gets this long to change. */
export const GRACE = 10_000;

/**
 * Counts entries as they change, so that no event costs more with more objects. The maps rely on insertion
 * order: time only moves forward, so the first value of each is its earliest.
 */
export class Ledger {
  /** The entries that are not ignored. */
  total = 0;
  ready = 0;
  /** Those whose related objects are still being fetched. */
  pending = 0;
  /** Those that pass but could still change. */
  changeable = 0;
  /** The named objects that do not exist. */
  absent = 0;
  /** When an entry that could change last began to pass, or one that blocked left. */
  disturbedAt = -Infinity;
  /** Goes up with every change. */
  version = 0;
  private readonly failures = new Map<Entry, number>();
  private readonly doubtful = new Map<Entry, number>();
  private readonly degraded = new Map<Entry, number>();

  get failed(): number {
    return this.failures.size + this.doubtful.size;
  }

  /** When the first failure counts. Those that are in doubt count only while the cluster can be seen. */
  firstFailure(connected: boolean): number {
    return Math.min(first(this.failures), connected ? first(this.doubtful) + GRACE : Infinity);
  }

  /** When every failure counts. */
  lastFailure(): number {
    return Math.max(...this.failures.values(), ...Array.from(this.doubtful.values(), (at) => at + GRACE));
  }

  /** When the longest trouble began. */
  firstDegraded(): number {
    return first(this.degraded);
  }

  /** Counts an entry's assessment in place of `before`. `found` says that it was there when the wait looked. */
  record(entry: Entry, before: Assessment | undefined, { now, found }: { now: number; found: boolean }): void {
    const { verdict, ready, failed, ignored } = entry.assessment;
    if (before) this.count(before, -1);
    this.count(entry.assessment, 1);
    const isNews = !before?.ready || (before.verdict.status === "NotFound") !== (verdict.status === "NotFound");
    if (ready && isNews && (ignored ? before !== undefined : !verdict.final)) this.disturbedAt = now;

    const doubtful = !verdict.final && !verdict.current && (found || this.doubtful.has(entry));
    keep(this.failures, entry, !!failed && !doubtful, now);
    keep(this.doubtful, entry, !!failed && doubtful, now);
    const troubled = verdict.status === "Degraded" || (this.degraded.has(entry) && verdict.status !== "Ready");
    keep(this.degraded, entry, troubled && !ready, now);
  }

  /** Stops counting an entry. */
  forget(entry: Entry, now: number): void {
    this.count(entry.assessment, -1);
    if (!entry.assessment.ready) this.disturbedAt = now;
    for (const map of [this.failures, this.doubtful, this.degraded]) map.delete(entry);
  }

  private count({ verdict, ready, ignored }: Assessment, sign: 1 | -1): void {
    this.version++;
    if (ignored) return;
    this.total += sign;
    if (ready) this.ready += sign;
    if (ready && !verdict.final) this.changeable += sign;
    if (verdict.pending) this.pending += sign;
    if (!ready && verdict.status === "NotFound") this.absent += sign;
  }
}

function keep(map: Map<Entry, number>, entry: Entry, member: boolean, now: number): void {
  if (!member) map.delete(entry);
  else if (!map.has(entry)) map.set(entry, now);
}

function first(map: ReadonlyMap<Entry, number>): number {
  return map.values().next().value ?? Infinity;
}
