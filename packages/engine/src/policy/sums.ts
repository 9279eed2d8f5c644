import { STATUSES, type Status } from "@kready/basics";
import type { Verdict } from "../model/verdict.ts";
import { EMPTY, type Mapped, remap } from "./remap.ts";

/** What the verdicts on some objects come to. Bringing it up to date costs only as much as has changed. */
export class Sums {
  /** Those that are not Ready, worst first. Each change makes a new list. */
  unready: readonly Verdict[] = [];
  readonly withWarnings = new Set<Verdict>();
  readonly withProvisional = new Set<Verdict>();
  /** How many verdicts have each of these flags. */
  readonly flagged = { pending: 0, warningsPending: 0, readsTime: 0 };
  private readonly counts = new Map<string, number>();
  private judged: Mapped<unknown, Verdict> = EMPTY;

  count(status: Status | string): number {
    return this.counts.get(status) ?? 0;
  }

  /** An object that is the very same as last time is taken to have the same verdict. */
  update(objects: readonly unknown[], verdictOf: (object: unknown) => Verdict): void {
    if (objects === this.judged.items) return;
    const judged = remap(objects, this.judged, verdictOf);
    const unready = [...this.unready];
    for (const verdict of judged.removed) {
      this.tally(verdict, -1);
      if (verdict.status !== "Ready") unready.splice(unready.indexOf(verdict), 1);
    }
    for (const verdict of judged.added) {
      this.tally(verdict, 1);
      if (verdict.status !== "Ready") unready.splice(placeOf(verdict, unready), 0, verdict);
    }
    this.judged = judged;
    this.unready = unready;
  }

  private tally(verdict: Verdict, sign: 1 | -1): void {
    const verb = sign > 0 ? "add" : "delete";
    this.counts.set(verdict.status, this.count(verdict.status) + sign);
    if (verdict.warnings) this.withWarnings[verb](verdict);
    if (verdict.provisional) this.withProvisional[verb](verdict);
    if (verdict.pending) this.flagged.pending += sign;
    if (verdict.warningsPending) this.flagged.warningsPending += sign;
    if (verdict.readsTime) this.flagged.readsTime += sign;
  }
}

/** The order of causes: by status, and then by name. */
export function worstFirst(a: Verdict, b: Verdict): number {
  return STATUSES.indexOf(b.status) - STATUSES.indexOf(a.status) || (a.name < b.name ? -1 : 1);
}

function placeOf(verdict: Verdict, sorted: readonly Verdict[]): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (worstFirst(verdict, sorted[middle] as Verdict) < 0) high = middle;
    else low = middle + 1;
  }
  return low;
}
