import type { Report } from "../model/documents.ts";
import { earliest, hasCome, latest, type Moment } from "../track/moments.ts";
import type { Tally } from "../track/tally.ts";

/** How a wait ends, or else when to decide again if nothing happens. */
export type Decision =
  | { readonly type: "end"; readonly outcome: Report["outcome"] }
  | { readonly type: "continue"; readonly wakeAt: number };

/** The rules of time, in milliseconds. */
export interface Timing {
  readonly now: number;
  readonly deadline: number;
  readonly stableFor: number;
}

/** For how many milliseconds a failure waits for the answers that would complete its report. */
const LINGER = 1000;

const end = (outcome: Report["outcome"]): Decision => ({ type: "end", outcome });

/** One look ends as soon as every answer is in. */
export function decideLook(tally: Tally, { now, deadline }: Timing): Decision {
  if (tally.loading && now < deadline) return { type: "continue", wakeAt: deadline };
  return end(tally.holds ? "passed" : outcomeOfUnready(tally, "not-ready"));
}

/** A wait passes once everything has held for long enough, and fails once waiting is no longer worth it. */
export function decideWait(tally: Tally, { now, deadline, stableFor }: Timing): Decision {
  const passesAt = tally.holds ? passingTime(tally, { now, deadline, stableFor }) : undefined;
  const failsAt = tally.givesUp && tally.givesUp.at + (tally.loading ? LINGER : 0);
  if (hasCome(passesAt, Math.min(now, deadline))) return end("passed");
  if (hasCome(failsAt, now)) return end("failed");
  if (now >= deadline) return end(outcomeOfUnready(tally, "timed-out"));
  return { type: "continue", wakeAt: earliest(passesAt, failsAt, deadline) as number };
}

/** When `stableFor` is over. What is final has no such time. */
export function stableTime({ steadySince }: Tally, stableFor: number): Moment {
  return steadySince === undefined ? undefined : steadySince + stableFor;
}

/** Settling gives way at the deadline, and `stableFor` does not. */
function passingTime(tally: Tally, { now, deadline, stableFor }: Timing): number {
  const settledAt = tally.settlesAt === undefined ? undefined : Math.min(tally.settlesAt, deadline);
  return latest(stableTime(tally, stableFor), settledAt) ?? Math.min(now, deadline);
}

/** A failure outranks a cluster that cannot be read, which outranks mere unreadiness. */
export function outcomeOfUnready(tally: Tally, otherwise: Report["outcome"]): Report["outcome"] {
  if (tally.failed) return "failed";
  return tally.unreachable ? "unreachable" : otherwise;
}
