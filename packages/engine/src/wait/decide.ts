import type { Report } from "../model/documents.ts";
import { earliest, hasCome, latest, type Moment } from "../store/moments.ts";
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
  /** What has not settled by the deadline does not pass. */
  readonly mustSettle?: boolean;
}

/** Whether the evidence for an ending has been found current at this time or later. Asking is what has it checked. */
export type IsConfirmed = (ending: "passed" | "failed", at: Moment) => boolean;

/**
 * The time that an ending may spend on requests, in milliseconds. It is the one budget for warnings, Events and logs,
 * and never runs past the deadline. So long before the deadline, a hold is confirmed and probes get a last attempt.
 */
export const TIME_TO_END = 3000;

const end = (outcome: Report["outcome"]): Decision => ({ type: "end", outcome });

/** One look ends as soon as every answer is in. */
export function decideLook(tally: Tally, { now, deadline }: Timing): Decision {
  if (tally.loading && now < deadline) return { type: "continue", wakeAt: deadline };
  return end(tally.passes ? "passed" : outcomeOfUnready(tally, "not-ready"));
}

/** A wait passes once everything has held for long enough, and fails once waiting is no longer worth it. */
export function decideWait(tally: Tally, timing: Timing, isConfirmed: IsConfirmed): Decision {
  const { now, deadline, stableFor, mustSettle } = timing;
  const stableAt = tally.steadySince === undefined ? undefined : tally.steadySince + stableFor;
  // Unless it must be done, settling gives way at the deadline. `stableFor` never does.
  const settledBy = (limit: number): Moment =>
    tally.settlesAt && Math.min(tally.settlesAt, mustSettle ? Infinity : limit);
  const confirmsAt = tally.passes ? (latest(stableAt, settledBy(deadline - TIME_TO_END)) ?? 0) : undefined;
  const passesAt = tally.passes ? latest(confirmsAt, settledBy(deadline)) : undefined;
  const failsAt = tally.givesUp?.at;

  const isSound = hasCome(confirmsAt, now) && isConfirmed("passed", confirmsAt);
  if (isSound && hasCome(passesAt, Math.min(now, deadline))) return end("passed");
  if (hasCome(failsAt, now) && isConfirmed("failed", failsAt)) return end("failed");
  if (now >= deadline) return end(outcomeOfUnready(tally, "timed-out"));
  const toCome = [confirmsAt, passesAt, failsAt, tally.changesAt].filter((moment) => !hasCome(moment, now));
  return { type: "continue", wakeAt: earliest(...toCome, deadline) as number };
}

/** A failure outranks a cluster that cannot be read, which outranks mere unreadiness. */
export function outcomeOfUnready(tally: Tally, otherwise: Report["outcome"]): Report["outcome"] {
  if (tally.failed) return "failed";
  return tally.unreachable ? "unreachable" : otherwise;
}
