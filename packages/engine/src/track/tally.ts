import type { ResourceReport } from "../model/documents.ts";
import { earliest, latest, type Moment } from "../store/moments.ts";

/** When waiting stops being worth it. */
export interface GivingUp {
  readonly at: number;
  /** Where `degradedFor` is the cause, the object as it was when that clock started. */
  readonly degraded?: ResourceReport;
}

/** How things stand, in all that a decision to stop depends on. */
export interface Tally {
  /** Some answer is still on its way. */
  readonly loading: boolean;
  /** Everything passes, on complete evidence. */
  readonly passes: boolean;
  /** Since when nothing has had to change for that to be so. Absent when all of it is final. */
  readonly steadySince?: Moment;
  /** When every provisional Ready will have proved itself. */
  readonly settlesAt?: Moment;
  /** Something that blocks has `Failed`. */
  readonly failed: boolean;
  readonly givesUp?: GivingUp;
  /** Something cannot be read. */
  readonly unreachable: boolean;
  /** When the same objects would give another tally. */
  readonly changesAt?: Moment;
  /** `--revision` was given, and no target has one. */
  readonly lacksRevision?: boolean;
}

/** The tally of nothing at all, from which `combine` starts. */
export const NOTHING: Tally = { loading: false, passes: true, failed: false, unreachable: false };

/** The tally of two things that must hold together. */
export function combine(a: Tally, b: Tally): Tally {
  return {
    loading: a.loading || b.loading,
    passes: a.passes && b.passes,
    steadySince: latest(a.steadySince, b.steadySince),
    settlesAt: latest(a.settlesAt, b.settlesAt),
    failed: a.failed || b.failed,
    givesUp: sooner(a.givesUp, b.givesUp),
    unreachable: a.unreachable || b.unreachable,
    changesAt: earliest(a.changesAt, b.changesAt),
    lacksRevision: a.lacksRevision || b.lacksRevision,
  };
}

/** The first of two reasons to give up. */
export function sooner(a?: GivingUp, b?: GivingUp): GivingUp | undefined {
  return a && b && b.at < a.at ? b : (a ?? b);
}
