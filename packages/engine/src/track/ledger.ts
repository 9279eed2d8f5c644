import type { Assessment } from "../model/assessment.ts";
import type { ResourceReport } from "../model/documents.ts";
import { toRow } from "../report/to-row.ts";
import { earliest, hasCome, latest, type Moment } from "./moments.ts";

/** One object, as the ledger counts it. */
export interface Entry {
  readonly assessment: Assessment;
  /** When its provisional Ready will have proved itself. */
  readonly settlesAt: Moment;
}

/** Since when an object has not been well, and how it was then. */
export interface Trouble {
  readonly since: number;
  readonly row: ResourceReport;
}

/** How an assessment came about. */
export interface Occasion {
  readonly now: number;
  /** The object was like this when the wait first looked. */
  readonly found: boolean;
}

/** The milliseconds that a `Failed` gets to change, where it may be left over from an earlier spec. */
const GRACE = 10_000;

/** The milliseconds by which one feed may run ahead of another. A `Failed` that rests on two must outlast them. */
const SKEW = 500;

/**
 * Counts entries as they change, so that no event costs more with more objects. Time only moves forward, so the first
 * value of a map of times is its earliest.
 */
export class Ledger {
  /** The entries that are not ignored. */
  total = 0;
  ready = 0;
  /** Those that pass but could still change. */
  changeable = 0;
  /** The named objects that do not exist. */
  absent = 0;
  /** When `--stable-for` last had to start again. */
  disturbedAt: Moment;
  /** Those that do not pass, the longest first. */
  readonly blocking = new Set<Entry>();
  /** Those that wait for related objects. */
  readonly pending = new Set<Entry>();
  private readonly certainFailures = new Map<Entry, number>();
  private readonly doubtfulFailures = new Map<Entry, number>();
  private readonly settling = new Map<Entry, number>();
  private readonly troubles = new Map<Entry, Trouble>();
  /** Troubles that a provisional Ready interrupts. They go on if it does not last. */
  private readonly remissions = new Map<Entry, { trouble: Trouble; curedAt: number }>();
  private oldestTrouble: Trouble | "unknown" | undefined;

  get failed(): number {
    return this.certainFailures.size + this.doubtfulFailures.size;
  }

  /** When the first failure counts. Those that are in doubt count only while the cluster can be seen. */
  firstFailure(connected: boolean): Moment {
    const [doubtful] = this.doubtfulFailures.values();
    const [certain] = this.certainFailures.values();
    return earliest(certain, connected && doubtful !== undefined ? doubtful + GRACE : undefined);
  }

  /** When every failure counts. */
  lastFailure(): Moment {
    return latest(...this.certainFailures.values(), ...Array.from(this.doubtfulFailures.values(), (at) => at + GRACE));
  }

  /** The trouble that has lasted longest. */
  firstTrouble(): Trouble | undefined {
    if (this.oldestTrouble === "unknown") this.oldestTrouble = [...this.troubles.values()].reduce(older, undefined);
    return this.oldestTrouble;
  }

  /** When all but `spare` of the entries that pass will have proved themselves. */
  settlesAt(spare: number): Moment {
    return [...this.settling.values()].sort((a, b) => b - a)[spare];
  }

  /** Counts an entry's assessment in place of `before`. */
  record(entry: Entry, before: Assessment | undefined, occasion: Occasion): void {
    const { assessment, settlesAt } = entry;
    if (before) this.count(before, -1);
    this.count(assessment, 1);
    if (restartsStability(before, assessment)) this.disturbedAt = occasion.now;
    include(this.blocking, entry, !assessment.ready);
    include(this.pending, entry, !!assessment.pending);
    if (assessment.ready && !assessment.ignored && settlesAt !== undefined) this.settling.set(entry, settlesAt);
    else this.settling.delete(entry);
    this.recordFailure(entry, occasion);
    this.recordTrouble(entry, occasion.now);
  }

  /** Stops counting an entry. */
  forget(entry: Entry, now: number): void {
    this.count(entry.assessment, -1);
    // Things have held only since what was in the way left.
    if (!entry.assessment.ready) this.disturbedAt = now;
    this.endTrouble(entry);
    const { blocking, pending, certainFailures, doubtfulFailures, settling, remissions } = this;
    for (const each of [blocking, pending, certainFailures, doubtfulFailures, settling, remissions]) each.delete(entry);
  }

  private count({ verdict, ready, ignored }: Assessment, sign: 1 | -1): void {
    if (ignored) return;
    this.total += sign;
    if (ready) this.ready += sign;
    if (ready && !verdict.final) this.changeable += sign;
    if (!ready && verdict.status === "NotFound") this.absent += sign;
  }

  private recordFailure(entry: Entry, { now, found }: Occasion): void {
    const { verdict, failed = false } = entry.assessment;
    const isTiedToSpec = verdict.final || verdict.current;
    const predatesWait = found || this.doubtfulFailures.has(entry);
    const isDoubtful = predatesWait && !isTiedToSpec;
    const restsOnRelated = verdict.wanted?.some((query) => !query.forWarnings);
    const countsAt = restsOnRelated && !verdict.final ? now + SKEW : now;
    keepTime(this.certainFailures, entry, failed && !isDoubtful ? countsAt : undefined);
    keepTime(this.doubtfulFailures, entry, failed && isDoubtful ? now : undefined);
  }

  /** Trouble begins with `Degraded`, or with a warning that blocks, and ends only with a Ready that has proved itself. */
  private recordTrouble(entry: Entry, now: number): void {
    const { assessment, settlesAt } = entry;
    const remission = this.remissions.get(entry);
    const earlier = this.troubles.get(entry) ?? (hasCome(remission?.curedAt, now) ? undefined : remission?.trouble);
    this.remissions.delete(entry);
    if (assessment.ready) {
      this.endTrouble(entry);
      if (earlier && settlesAt !== undefined) this.remissions.set(entry, { trouble: earlier, curedAt: settlesAt });
      return;
    }
    const { verdict, blockedByWarnings, pending } = assessment;
    // A Ready that only a `--for` keeps from passing is well all the same.
    if (verdict.status === "Ready" && !blockedByWarnings && !pending) {
      this.endTrouble(entry);
      return;
    }
    const begins = verdict.status === "Degraded" || blockedByWarnings;
    const trouble = earlier ?? (begins ? { since: now, row: toRow(assessment, { since: now }) } : undefined);
    if (!trouble) return;
    this.troubles.set(entry, trouble);
    if (this.oldestTrouble !== "unknown") this.oldestTrouble = older(this.oldestTrouble, trouble);
  }

  private endTrouble(entry: Entry): void {
    const trouble = this.troubles.get(entry);
    if (this.troubles.delete(entry) && trouble === this.oldestTrouble) this.oldestTrouble = "unknown";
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

function older(a: Trouble | undefined, b: Trouble): Trouble {
  return a && a.since <= b.since ? a : b;
}

function include(set: Set<Entry>, entry: Entry, isMember: boolean): void {
  if (isMember) set.add(entry);
  else set.delete(entry);
}

/** Keeps the first time for as long as there is one. */
function keepTime(times: Map<Entry, number>, entry: Entry, time: Moment): void {
  if (time === undefined) times.delete(entry);
  else if (!times.has(entry)) times.set(entry, time);
}
