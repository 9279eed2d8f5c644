import type { WaitStep } from "../model/wait.ts";
import type { Feed } from "../store/feed.ts";
import type { ProbeSource } from "../store/store.ts";

/** What an ending rests on. */
export interface Evidence {
  readonly feeds: readonly Feed[];
  readonly probes: readonly ProbeSource[];
}

/** An ending that holds, and what its evidence must show. */
export interface Claim {
  /** The step at which it began to hold, and that step's time. */
  readonly since: { readonly step: number; readonly time: number };
  /** The end of the time that it has had to last, if any. */
  readonly lastedUntil: number | undefined;
  /** It has held since everything was first read, so that the lists themselves are its evidence, as for one look. */
  readonly isFirstLook: boolean;
  /** When a command ended, of whose changes no feed need have told yet. */
  readonly changedAt?: number;
}

/**
 * Keeps a wait from ending on old news. One feed may run behind another, and a dead one is as quiet as a steady cluster.
 * So each feed and probe must have been found current after the ending first held, and after any time that it had to last.
 */
export class Confirmation {
  /** The feeds that the last step waited for. */
  private unconfirmed: readonly Feed[] = [];
  private readonly requests: string[] = [];
  private readonly asked = new Map<string, Feed>();
  private readonly probeRequests: string[] = [];
  /** When each probe was last asked to answer again. */
  private readonly hurriedAt = new Map<ProbeSource, number>();
  private readonly hostConfirms: boolean;

  constructor(hostConfirms: boolean) {
    this.hostConfirms = hostConfirms;
  }

  get awaitsFeeds(): boolean {
    return this.unconfirmed.length > 0;
  }

  confirmFeeds(time: number, ids: Iterable<string> = this.asked.keys()): void {
    for (const id of ids) {
      const feed = this.asked.get(id);
      if (feed) feed.confirmedAt = Math.max(feed.confirmedAt, time);
    }
  }

  /** Says that no ending holds. */
  reset(): void {
    this.unconfirmed = [];
  }

  /** Whether an ending is confirmed. The feeds that it lacks are asked for. */
  check({ since, lastedUntil, isFirstLook, changedAt }: Claim, { feeds, probes }: Evidence, now: number): boolean {
    const dueAt = Math.max(since.time, lastedUntil ?? -Infinity);
    // One feed cannot run behind itself.
    const isOwnNews =
      feeds.length + probes.length === 1 && feeds[0]?.heardInStep === since.step && changedAt === undefined;
    const trustsFeeds = !this.hostConfirms || (dueAt === since.time && (isFirstLook || isOwnNews));
    this.unconfirmed = trustsFeeds ? [] : feeds.filter(({ confirmedAt }) => confirmedAt < dueAt);
    for (const feed of this.unconfirmed.filter(({ askedAt }) => askedAt < dueAt)) {
      feed.askedAt = now;
      this.requests.push(feed.id);
      this.asked.set(feed.id, feed);
    }
    // The answer that brought the ending needs no other. Any other must have been asked for since.
    const stale = probes.filter(({ step, time }) =>
      step === since.step ? dueAt > since.time || time < (changedAt ?? -Infinity) : step < since.step || time < dueAt,
    );
    this.askAgain(stale, dueAt, now);
    return !this.awaitsFeeds && stale.length === 0 && feeds.every(({ state }) => state === "current");
  }

  /** Has these probes asked at once, but for those that have been since `dueAt`. */
  askAgain(probes: readonly ProbeSource[], dueAt: number, now: number): void {
    for (const probe of probes) {
      if ((this.hurriedAt.get(probe) ?? -Infinity) >= dueAt) continue;
      this.hurriedAt.set(probe, now);
      this.probeRequests.push(probe.id);
    }
  }

  /** What the host has not been asked for yet. */
  takeRequests(): Pick<WaitStep, "confirm" | "askAgain"> {
    const [confirm, askAgain] = [this.requests.splice(0), this.probeRequests.splice(0)];
    return { ...(confirm.length > 0 && { confirm }), ...(askAgain.length > 0 && { askAgain }) };
  }
}
