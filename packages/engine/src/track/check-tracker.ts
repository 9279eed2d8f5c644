import type { JsonMap, Status } from "@kready/basics";
import type { CheckRun, Findings } from "../gate/check-expressions.ts";
import { DOES_NOT_APPLY, type PlannedCheck } from "../gate/plan-gate.ts";
import type { CheckReport } from "../model/documents.ts";
import { FEW } from "../store/backlog.ts";
import type { Moment } from "../store/moments.ts";
import type { ProbeSource } from "../store/store.ts";
import type { TrackContext } from "./context.ts";
import type { Criteria } from "./criteria.ts";
import { type Observation, observeProbe, observeSet } from "./observe.ts";
import { ResourceSet } from "./resource-set.ts";
import { type GivingUp, NOTHING, type Tally } from "./tally.ts";

/** Where a check stands. */
export interface CheckState {
  readonly state: CheckReport["state"];
  readonly message: string;
  /** For a skipped check, what its dependants wait for in its place. */
  readonly blockedBy: readonly string[];
  readonly tally: Tally;
  /** The variables of its type, once it has an answer. */
  readonly data?: JsonMap;
  readonly readsTime?: boolean;
  /** This is an earlier judgement, which is to be made again at the next tick. */
  readonly isOutdated?: boolean;
}

/** What a check is judged among. */
export interface Surrounding {
  /** The needs that do not pass. */
  readonly blockedBy: readonly string[];
  readonly checkState: Findings["checkState"];
  /** The wait may end on this judgement, so no earlier one will do. */
  readonly exact: boolean;
}

type Finding = Pick<CheckState, "state" | "message" | "tally">;

/** Runs one check of a gate. It starts the first time that its needs pass, and is judged from then on. */
export class CheckTracker {
  readonly planned: PlannedCheck;
  set: ResourceSet | undefined;
  probe: ProbeSource | undefined;
  private readonly context: TrackContext;
  private readonly criteria: Criteria;
  private passingSince: Moment;
  /** How the check stands while its `failWhen` is true. */
  private failure: Finding | undefined;
  /** When the command that makes the deploy ended. What a probe was asked before may be of the version before. */
  private appliedAt = -Infinity;
  private last: { readonly state: CheckState; readonly outline: string } | undefined;

  constructor(context: TrackContext, planned: PlannedCheck, criteria: Criteria) {
    // A check reports its own changes, not those of each of its objects.
    this.context = { ...context, tell: undefined };
    this.planned = planned;
    this.criteria = criteria;
  }

  judge({ blockedBy, checkState, exact }: Surrounding): CheckState {
    const { skipped, expressions, check } = this.planned;
    if (skipped) return { state: "skipped", message: skipped, blockedBy, tally: NOTHING };
    if (this.context.isApplying()) this.appliedAt = Infinity;
    else this.appliedAt = Math.min(this.appliedAt, this.context.exchange.now);
    // What a `failWhen` is there to catch may well break a need too, so it goes on looking once it has started.
    const keepsLooking = check.failWhen !== undefined && (this.set ?? this.probe);
    const seen = blockedBy.length === 0 || keepsLooking ? this.observe() : undefined;
    const outline = `${blockedBy.length} ${outlineOf(seen)}`;
    // A check's expressions and its rows cost time in proportion to its objects.
    const canWait = !exact && outline === this.last?.outline && (this.set?.ledger.total ?? 0) > FEW;
    if (this.last && canWait) return { ...this.last.state, isOutdated: true };

    const run = expressions.run({ ...seen?.findings, now: this.context.exchange.serverTime, checkState });
    const finding = this.withSteadiness(this.find(run, seen, blockedBy));
    const state = { ...finding, blockedBy, data: seen?.findings.data, readsTime: run.readsTime() };
    this.last = { state, outline };
    return state;
  }

  /** The status that a failing check adds to the report's. */
  statusWhenFailing({ tally }: CheckState): Status {
    if (this.failure) return "Failed";
    const status = this.set?.report().status ?? "Ready";
    if (status !== "Ready") return status;
    return tally.unreachable ? "Unknown" : "Progressing";
  }

  private observe(): Observation {
    const { context, criteria } = this;
    const { subject, expressions } = this.planned;
    if (subject?.probe) {
      this.probe ??= context.store.probe(subject.probe);
      return observeProbe(this.probe, subject.probe);
    }
    const targets = subject ? [{ ...subject.target, where: expressions.where }] : [];
    this.set ??= new ResourceSet(context, targets, criteria);
    return observeSet(this.set, criteria, context);
  }

  private find(run: CheckRun, seen: Observation | undefined, blockedBy: readonly string[]): Finding {
    // A probe's next answer does not take back its last. Objects may be behind each other, so theirs is confirmed.
    if (this.probe && this.failure?.tally.givesUp) return this.failure;
    const applies = run.when();
    const fails = applies === true && seen?.findings.data && !seen.tally.loading ? run.failWhen() : false;
    this.failure = fails === true && seen ? this.failed(run, seen) : undefined;
    if (this.failure) return this.failure;
    if (applies === false) return { state: "skipped", message: DOES_NOT_APPLY, tally: NOTHING };
    if (!seen || blockedBy.length > 0)
      return { state: "blocked", message: `Waiting for ${blockedBy.join(", ")}`, tally: { ...NOTHING, passes: false } };
    const { tally } = seen;
    if (!seen.findings.data) return { state: tally.passes ? "passed" : "failing", message: seen.message(), tally };
    if (applies !== true) return this.failing(`${applies.error} (${seen.message()})`, tally);
    if (seen.inconclusive) return this.failing(seen.message(), tally);

    const finding = this.require(run, seen);
    const isUnguarded = finding.state === "passed" && typeof fails === "object";
    return isUnguarded ? this.failing(`${fails.error} (${seen.message()})`, tally) : finding;
  }

  /** How an answer stands by `require`, or else by its type's default. */
  private require(run: CheckRun, seen: Observation): Finding {
    const { tally } = seen;
    const required = run.require();
    if (required === undefined) {
      return tally.passes
        ? { state: "passed", message: seen.message(), tally }
        : this.failing(run.message() || seen.message(), tally);
    }
    if (required === true) {
      // The `require` has the last word on the objects that are there, but not on those that are still to come.
      const { loading } = tally;
      const passes = !loading && !this.set?.ledger.pending.size;
      return {
        state: "passed",
        message: seen.message(),
        tally: { ...NOTHING, loading, passes, settlesAt: this.set?.ledger.settlesAt(0) },
      };
    }
    if (required !== false) return this.failing(`${required.error} (${seen.message()})`, tally);
    return this.failing(run.message() || `${seen.message()}; not true: ${run.quote("require")}`, tally);
  }

  private failed(run: CheckRun, seen: Observation): Finding {
    const { mode, exchange } = this.context;
    const isOfDeploy = (this.probe?.time ?? exchange.now) >= this.appliedAt;
    const endsWait = mode === "wait" && isOfDeploy && this.criteria.failFast !== false && !this.planned.optional;
    const givesUp = endsWait ? (this.failure?.tally.givesUp ?? { at: exchange.now }) : undefined;
    const own = run.message();
    return {
      state: "failing",
      message: own ? `${own}; failWhen is true` : `${seen.message()}; failWhen is true: ${run.quote("failWhen")}`,
      tally: { ...NOTHING, passes: false, failed: true, givesUp },
    };
  }

  private failing(message: string, tally: Tally): Finding {
    return { state: "failing", message, tally: { ...tally, passes: false, givesUp: this.givesUp(tally) } };
  }

  /** Under a `require`, a failed member ends the wait only when no other object could still make it true. */
  private givesUp({ givesUp }: Tally): GivingUp | undefined {
    if (!this.set || this.planned.check.require === undefined) return givesUp;
    const { total, ready, failed } = this.set.ledger;
    const isSettled = this.set.named && total === ready + failed;
    return isSettled ? givesUp : this.set.givesUpOnTrouble(true);
  }

  /** A set that passes by itself knows how long it has been steady. Any other check counts from when it passed. */
  private withSteadiness(finding: Finding): Finding {
    const passed = finding.state === "passed";
    this.passingSince = passed ? (this.passingSince ?? this.context.exchange.now) : undefined;
    const setKnows = this.set && this.planned.check.require === undefined;
    return !passed || setKnows ? finding : { ...finding, tally: { ...finding.tally, steadySince: this.passingSince } };
  }
}

/** What is cheap to tell of a subject, and worth judging the check again for at once. */
function outlineOf(seen: Observation | undefined): string {
  if (!seen) return "blocked";
  const { passes, loading, failed, unreachable, givesUp } = seen.tally;
  return [passes, loading, failed, unreachable, givesUp?.at].join();
}
