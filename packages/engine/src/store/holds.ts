import type { Provisional, Verdict } from "../model/verdict.ts";
import type { Exchange } from "./exchange.ts";
import type { Moment } from "./moments.ts";

/** The longest that a policy's `atLeast` can make a hold, in milliseconds. */
const LONGEST_HOLD = 60_000;

/** A provisional Ready, with the time at which it will have proved itself. */
export interface Hold extends Provisional {
  readonly until: number;
}

/** What a hold is counted from. */
export interface HoldTerms {
  readonly exchange: Pick<Exchange, "now" | "clockOffset">;
  readonly settle: number;
  /** The object was being watched, so the hold counts from now and not from the time that the object gives. */
  readonly isWitnessed: boolean;
}

/** Whether a provisional Ready has its time already, as one that a part has passed on does. */
export function isHold(provisional: Provisional): provisional is Hold {
  return "until" in provisional;
}

/** Starts a hold. */
export function holdOf(provisional: Provisional, { exchange, settle, isWitnessed }: HoldTerms): Hold {
  const { since = "", atLeast = 0 } = provisional;
  const claimed = Date.parse(since) - exchange.clockOffset;
  // A node whose clock is ahead must not lengthen the hold.
  const began = isWitnessed || Number.isNaN(claimed) ? exchange.now : Math.min(claimed, exchange.now);
  return { ...provisional, until: began + Math.max(settle, Math.min(atLeast, LONGEST_HOLD)) };
}

/** When the last hold on a verdict of the store ends, or ended. */
export function settlingTime({ provisional = [] }: Verdict): Moment {
  let end: Moment;
  for (const each of provisional) if (isHold(each) && each.until > (end ?? -Infinity)) end = each.until;
  return end;
}
