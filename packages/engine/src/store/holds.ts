import { asMap, asText } from "@kready/basics";
import type { Provisional } from "../model/verdict.ts";
import type { Exchange } from "./exchange.ts";
import type { Moment } from "./moments.ts";
import { type Reader, ReadersByKey } from "./reader.ts";

/** The longest that a policy's `atLeast` can make a hold, and the most that lateness adds, in milliseconds. */
const LONGEST_HOLD = 60_000;

/** An object's times are cut to the second, so a prompt report can look that late. */
const RESOLUTION = 1000;

/** A provisional Ready, with the times at which it began and will have proved itself. */
export interface Hold extends Provisional {
  readonly began: number;
  readonly until: number;
}

/** An object, as its holds see it. */
export interface Holder extends Reader {
  holds: readonly Hold[];
  /** It was being watched, so a hold counts from now and not from the time that the object gives. */
  readonly isWitnessed: boolean;
  /** When its present state came as a change, unless that has been noted. A list says nothing of how late it is. */
  changedAt: Moment;
  /** The time of the latest thing that its status has told of. */
  reported: string;
}

/** Whether a provisional Ready has its time already, as one that a part has passed on does. */
export function isHold(provisional: Provisional): provisional is Hold {
  return "until" in provisional;
}

/** When the last hold on a verdict of the store ends, or ended. */
export function settlingTime({ provisional = [] }: { readonly provisional?: readonly Provisional[] }): Moment {
  let end: Moment;
  for (const each of provisional) if (isHold(each) && each.until > (end ?? -Infinity)) end = each.until;
  return end;
}

/** Gives each provisional Ready in one cluster its time. */
export class Holds {
  private readonly exchange: Exchange;
  private readonly settle: number;
  /** The latest that each reporter has been, in milliseconds. */
  private readonly lateness = new Map<string, number>();
  private readonly held = new ReadersByKey();

  constructor(exchange: Exchange, settle: number) {
    this.exchange = exchange;
    this.settle = settle;
  }

  /** Brings an object's own holds up to date. `report` is what its policy's `provisional.report` gives. */
  update(holder: Holder, own: readonly Provisional[], report: unknown): void {
    const { now } = this.exchange;
    const reporter = asText(asMap(report).by);
    if (reporter) this.noteReport(holder, reporter, asText(asMap(report).at));
    // The news of a crash takes as long as that of the start, or longer: a node that is late runs its containers slowly.
    const allowance = Math.min(2 * (this.lateness.get(reporter) ?? 0), LONGEST_HOLD);
    holder.holds = own.map((provisional) => {
      const known = holder.holds.find(({ key }) => key === provisional.key);
      if (known && known.until <= now) return known;
      const began = known?.began ?? this.beginningOf(provisional, holder);
      const length = Math.max(this.settle, Math.min(provisional.atLeast ?? 0, LONGEST_HOLD));
      return { ...provisional, began, until: began + length + allowance };
    });
    if (reporter && holder.holds.some(({ until }) => until > now)) this.held.subscribe(reporter, holder);
  }

  private beginningOf({ since = "", isServerTime }: Provisional, { isWitnessed }: Holder): number {
    const { now, clockOffset } = this.exchange;
    const claimed = Date.parse(since) - clockOffset;
    // A node whose clock is ahead must not lengthen the hold.
    return (isWitnessed && !isServerTime) || Number.isNaN(claimed) ? now : Math.min(claimed, now);
  }

  private noteReport(holder: Holder, reporter: string, at: string): void {
    const { changedAt = Number.NaN, reported } = holder;
    [holder.changedAt, holder.reported] = [undefined, at];
    const late = changedAt + this.exchange.clockOffset - Date.parse(at) - RESOLUTION;
    // What is older than any hold could allow for is old news that has been said again, or shows a wrong clock.
    const isLatest = at > reported && late > (this.lateness.get(reporter) ?? 0) && late < 2 * LONGEST_HOLD;
    if (!isLatest) return;
    this.lateness.set(reporter, late);
    this.held.invalidate(reporter);
  }
}
