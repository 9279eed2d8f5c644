import type { Assessment } from "../model/assessment.ts";
import { earliest, latest, type Moment } from "../store/moments.ts";

/** One object, as the ledger counts it. */
export interface Counted {
  readonly assessment: Assessment;
  /** Nothing that its assessment rests on is out of reach. */
  readonly isUpToDate: boolean;
}

/**
 * The milliseconds that a controller gets to clear a `Failed` that may be left over from an earlier spec: one that is
 * not final and has no generation. The end of a command starts them again.
 */
const GRACE = 10_000;

/** Counts objects as they change, so that no event costs more with more objects. */
export class Ledger<Member extends Counted> {
  /** The members that are not ignored. */
  total = 0;
  ready = 0;
  /** Those that pass but could still change. */
  changeable = 0;
  /** The named objects that do not exist. */
  absent = 0;
  /** Under `--revision`, how many are at that one, and how many at another. */
  readonly revisions = { wanted: 0, other: 0 };
  /** When `--stable-for` last had to start again. */
  disturbedAt: Moment;
  /** Those that do not pass, the longest first. */
  readonly blocking = new Set<Member>();
  /** Those whose status waits for related objects, and those whose warnings do. */
  readonly pending = new Set<Member>();
  readonly warningsPending = new Set<Member>();
  /** Each failure, with the time from which it counts. */
  private readonly failures = new Map<Member, number>();
  private readonly settling = new Map<Member, number>();

  get failed(): number {
    return this.failures.size;
  }

  /** When the first failure counts. One that could still change counts only while it can be seen. */
  firstFailure(): Moment {
    let first: Moment;
    for (const [member, countsAt] of this.failures) {
      if (member.assessment.verdict.final || member.isUpToDate) first = earliest(first, countsAt);
    }
    return first;
  }

  /** When every failure counts. */
  lastFailure(): Moment {
    return latest(...this.failures.values());
  }

  /** Something has just been applied, so a failure that nothing ties to the spec may be left over. */
  renewGrace(now: number): void {
    for (const member of this.failures.keys()) {
      const { final, current } = member.assessment.verdict;
      if (!final && !current) this.failures.set(member, now + GRACE);
    }
  }

  /** When all but `spare` of the members that pass will have proved themselves. */
  settlesAt(spare: number): Moment {
    return [...this.settling.values()].sort((a, b) => b - a)[spare];
  }

  /** Counts a member's assessment in place of `before`. `found` says that it was so when the wait first looked. */
  record(member: Member, before: Assessment | undefined, { now, found }: { now: number; found: boolean }): void {
    const { assessment } = member;
    const { ready, settlesAt, verdict } = assessment;
    if (before) this.count(before, -1);
    this.count(assessment, 1);
    if (restartsStability(before, assessment)) this.disturbedAt = now;
    this.blocking[ready ? "delete" : "add"](member);
    this.pending[assessment.pending ? "add" : "delete"](member);
    this.warningsPending[verdict.warningsPending && !assessment.ignored ? "add" : "delete"](member);
    // A hold that the wait has sat through stays, as the time after which the evidence must be confirmed.
    const isHeld = settlesAt !== undefined && (settlesAt > now || this.settling.has(member));
    if (ready && isHeld) this.settling.set(member, settlesAt);
    else this.settling.delete(member);

    const isTiedToSpec = verdict.final || verdict.current;
    const countsAt = this.failures.get(member) ?? now + (found ? GRACE : 0);
    if (assessment.failed) this.failures.set(member, isTiedToSpec ? Math.min(countsAt, now) : countsAt);
    else this.failures.delete(member);
  }

  /** Stops counting a member. */
  forget(member: Member, now: number): void {
    this.count(member.assessment, -1);
    // Things have held only since what was in the way left.
    if (!member.assessment.ready) this.disturbedAt = now;
    const { blocking, pending, warningsPending, failures, settling } = this;
    for (const each of [blocking, pending, warningsPending, failures, settling]) each.delete(member);
  }

  private count({ verdict, ready, ignored, revision }: Assessment, sign: 1 | -1): void {
    if (ignored) return;
    this.total += sign;
    if (revision) this.revisions[revision] += sign;
    if (ready) this.ready += sign;
    if (ready && !verdict.final) this.changeable += sign;
    if (!ready && verdict.status === "NotFound") this.absent += sign;
  }
}

/** Whether `--stable-for` must count from now: something has only just begun to pass, and might not stay so. */
function restartsStability(before: Assessment | undefined, after: Assessment): boolean {
  if (!after.ready) return false;
  const exists = ({ verdict }: Assessment): boolean => verdict.status !== "NotFound";
  const passedBefore = before?.ready && exists(before) === exists(after);
  if (passedBefore) return false;
  // One that is ignored matters only if it was in the way until now.
  if (after.ignored) return before !== undefined;
  return !after.verdict.final;
}
