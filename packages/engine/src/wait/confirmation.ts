import { hasCome, latest, type Moment } from "../track/moments.ts";
import type { ProbeSource } from "../track/sources.ts";
import type { Tally } from "../track/tally.ts";
import { stableTime, type Timing } from "./decide.ts";

/** What a confirmation is about. */
export interface Evidence {
  readonly tally: Tally;
  /** The probes on which the passing checks rest. */
  readonly probes: readonly ProbeSource[];
  /** The number of the step. */
  readonly step: number;
}

/**
 * Keeps a wait from passing on old news. A probe's answer from before the rest held says nothing about the same
 * moment, and one from before the end of `stableFor` nothing about all of that time, so each must answer again.
 * Nor does a feed that has been silent, so after a time that had to pass the host is asked to confirm them.
 */
export class Confirmation {
  /** Only the confirmation of the feeds is missing. */
  awaitsFeeds = false;
  private readonly hostConfirms: boolean;
  private feedsConfirmedAt: Moment;
  /** The step at which everything began to hold. */
  private heldSinceStep: number | undefined;
  /** The end of a settling time that the wait has had to sit through. */
  private settledAt: Moment;

  constructor(hostConfirms: boolean) {
    this.hostConfirms = hostConfirms;
  }

  /** Whether everything held at the last step, confirmed or not. */
  get held(): boolean {
    return this.heldSinceStep !== undefined;
  }

  confirmFeeds(time: number): void {
    this.feedsConfirmedAt = latest(this.feedsConfirmedAt, time);
  }

  /** The tally, which holds only if all of its evidence is fresh enough. */
  apply({ tally, probes, step }: Evidence, timing: Timing): Tally {
    this.awaitsFeeds = false;
    if (!tally.holds) {
      this.heldSinceStep = this.settledAt = undefined;
      return tally;
    }
    this.heldSinceStep ??= step;
    if (!hasCome(tally.settlesAt, timing.now)) this.settledAt = tally.settlesAt;
    const stableAt = stableTime(tally, timing.stableFor);
    const isOld = (probe: ProbeSource): boolean =>
      probe.step < (this.heldSinceStep as number) || (stableAt !== undefined && probe.time < stableAt);
    if (probes.some(isOld)) return { ...tally, holds: false };
    const dueAt = this.feedsDueAt(stableAt, timing);
    this.awaitsFeeds = hasCome(dueAt, timing.now) && !hasCome(dueAt, this.feedsConfirmedAt ?? -1);
    return { ...tally, holds: !this.awaitsFeeds };
  }

  private feedsDueAt(stableAt: Moment, { now, deadline, stableFor }: Timing): Moment {
    if (!this.hostConfirms) return undefined;
    return latest(stableFor > 0 ? stableAt : undefined, now < deadline ? this.settledAt : undefined);
  }
}
