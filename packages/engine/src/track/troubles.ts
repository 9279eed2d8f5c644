import type { Assessment } from "../model/assessment.ts";
import type { ResourceReport } from "../model/documents.ts";
import { toRow } from "../report/to-row.ts";
import { hasCome, type Moment } from "../store/moments.ts";
import { type GivingUp, sooner } from "./tally.ts";

/** An object that has been stuck, and for how long. */
interface Trouble {
  row: ResourceReport;
  /** The milliseconds that had counted by `countedTo`. */
  spent: number;
  /** Those that did not count, since something else was on its way. */
  excused: number;
  countedTo: number;
  /** From when more will count. Absent while the object is not stuck. */
  stuckFrom: Moment;
  /** The object is Ready for now, and the trouble is over if that lasts until then. */
  endsAt: Moment;
  /** The furthest that it has got. */
  progress: number;
}

/**
 * What has failed for long is retried only after as long again, up to five minutes. So of the time in which it was
 * excused, what lies between these milliseconds is given again once the excuse has gone.
 */
const BACK_OFF = { from: 60_000, to: 300_000 } as const;

/** The clocks of `--degraded-for`. Each starts when an object gets stuck, and ends with a Ready that has proved itself. */
export class Troubles<Member> {
  private readonly troubles = new Map<Member, Trouble>();
  /** A clock runs only while its object is stuck. Otherwise it runs on once it has started. */
  private readonly countsStuckOnly: boolean;
  private isExcused = false;

  constructor(countsStuckOnly: boolean) {
    this.countsStuckOnly = countsStuckOnly;
  }

  /** The members that are stuck, or will be if nothing changes. */
  stuck(): Member[] {
    return [...this.troubles].flatMap(([member, { stuckFrom }]) => (stuckFrom === undefined ? [] : [member]));
  }

  /** `progressOf` says how far the member has got. Each step further starts its clock afresh. */
  record(member: Member, assessment: Assessment, now: number, progressOf?: () => number): void {
    const { ready, settlesAt, verdict, blockedByWarnings, pending } = assessment;
    // A Ready that only a `--for` keeps from passing is well all the same.
    const isWell = ready || (verdict.status === "Ready" && !blockedByWarnings && !pending);
    const isOver = hasCome(this.troubles.get(member)?.endsAt, now) || (isWell && settlesAt === undefined);
    if (isOver) this.forget(member);
    const known = this.troubles.get(member);
    const stuckFrom = isWell ? undefined : stuckTimeOf(assessment, now);
    if (known) this.count(known, now);
    const hasBegun = !!known && (known.spent + known.excused > 0 || hasCome(known.stuckFrom, now));
    if (!hasBegun && stuckFrom === undefined) {
      this.forget(member);
      return;
    }
    const keepsRow = hasBegun && (!this.countsStuckOnly || stuckFrom === undefined);
    const runsOn = hasBegun && (isWell || !this.countsStuckOnly);
    const progress = progressOf?.() ?? 0;
    const kept = known && progress <= known.progress ? known : { spent: 0, excused: 0, progress };
    this.troubles.set(member, {
      ...kept,
      row: keepsRow ? known.row : toRow(assessment, { since: now }),
      countedTo: now,
      stuckFrom: runsOn ? now : stuckFrom,
      endsAt: isWell ? settlesAt : undefined,
    });
  }

  forget(member: Member): void {
    this.troubles.delete(member);
  }

  /** Stops every clock from now on, or lets them run again. */
  excuse(isExcused: boolean, now: number): void {
    if (isExcused === this.isExcused) return;
    for (const trouble of this.troubles.values()) this.count(trouble, now);
    this.isExcused = isExcused;
  }

  /** Sets every clock back to nothing. */
  restart(now: number): void {
    for (const trouble of this.troubles.values()) Object.assign(trouble, { spent: 0, excused: 0, countedTo: now });
  }

  /** When the first clock will reach `limit`, if nothing changes. */
  givesUp(limit: number, now: number): GivingUp | undefined {
    let first: GivingUp | undefined;
    for (const [member, { row, spent, excused, countedTo, stuckFrom, endsAt }] of this.troubles) {
      if (hasCome(endsAt, now)) this.forget(member);
      if (this.isExcused || stuckFrom === undefined || endsAt !== undefined) continue;
      const backOff = Math.max(0, Math.min(excused, BACK_OFF.to) - BACK_OFF.from);
      first = sooner(first, { at: Math.max(stuckFrom, countedTo) + limit + backOff - spent, degraded: row });
    }
    return first;
  }

  private count(trouble: Trouble, now: number): void {
    const { stuckFrom = now, countedTo } = trouble;
    trouble[this.isExcused ? "excused" : "spent"] += Math.max(0, now - Math.max(stuckFrom, countedTo));
    trouble.countedTo = now;
  }
}

/** Stuck is `Degraded`, a warning that blocks, or a state that has lasted longer than its policy allows. */
export function stuckTimeOf({ verdict, blockedByWarnings }: Assessment, now: number): Moment {
  return verdict.status === "Degraded" || blockedByWarnings ? now : verdict.stuckAt;
}
