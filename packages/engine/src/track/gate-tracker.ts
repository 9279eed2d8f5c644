import { type Status, worse } from "@kready/basics";
import { checksOf } from "../gate/plan-gate.ts";
import type { CheckReport } from "../model/documents.ts";
import type { GatePlan } from "../model/gate-plan.ts";
import { clip } from "../policy/to-verdict.ts";
import type { Explain } from "../report/to-row.ts";
import type { ProbeSource } from "../store/store.ts";
import { type CheckState, CheckTracker } from "./check-tracker.ts";
import type { TrackContext } from "./context.ts";
import type { Criteria } from "./criteria.ts";
import type { ResourceSet } from "./resource-set.ts";
import { combine, NOTHING, type Tally } from "./tally.ts";

interface Judged extends CheckState {
  readonly tracker: CheckTracker;
}

/** Runs the checks of a gate, each once its needs pass. */
export class GateTracker {
  private readonly context: TrackContext;
  private readonly plan: GatePlan;
  private readonly trackers: ReadonlyMap<string, CheckTracker>;
  /** Every check as last judged, in the gate's order. */
  private judged: readonly Judged[] = [];
  private readonly told = new Map<CheckTracker, CheckState>();

  /** `criteria` has those of each check, in order. */
  constructor(context: TrackContext, plan: GatePlan, criteria: readonly Criteria[]) {
    this.context = context;
    this.plan = plan;
    this.trackers = new Map(
      checksOf(plan).map((planned, index) => [
        planned.name,
        new CheckTracker(context, planned, criteria[index] as Criteria),
      ]),
    );
  }

  /** Whether a check reads the time, or was put off. */
  get needsTick(): boolean {
    return this.judged.some(({ readsTime, isOutdated }) => readsTime || isOutdated);
  }

  /** Whether a probe has found that the API server does not answer. */
  get isCutOff(): boolean {
    return this.judged.some(({ tracker, tally }) => tracker.probe && tally.unreachable && !tally.loading);
  }

  /** The sets of the `resources` checks that have started. */
  sets(): ResourceSet[] {
    return [...this.trackers.values()].flatMap(({ set }) => set ?? []);
  }

  /** The probes that decide whether the gate passes: those of its checks, and those that they read. */
  probes(): ProbeSource[] {
    return this.judged.flatMap(({ tracker: { probe, planned }, state }) =>
      probe && (planned.isRead || (!planned.optional && state !== "skipped")) ? [probe] : [],
    );
  }

  /** Judges every check at this one moment. Without `exact`, one over many objects may be put off for a little. */
  tally(exact: boolean): Tally {
    this.judged = this.judgeAll(exact);
    if (this.judged.some(({ isOutdated }) => isOutdated) && this.sum().passes) this.judged = this.judgeAll(true);
    for (const check of this.judged) this.tell(check);
    return this.sum();
  }

  /** Every check in the gate's order, the worst status of those that block, and what they could not read. */
  report(explain?: Explain): { checks: CheckReport[]; status: Status; errors: string[] } {
    const failing = this.required().filter(({ state }) => state === "failing");
    return {
      checks: this.judged.map((check) => this.rowOf(check, explain)),
      status: failing.map((check) => check.tracker.statusWhenFailing(check)).reduce(worse, "Ready"),
      errors: failing.filter(({ tally }) => tally.unreachable).map(({ message }) => message),
    };
  }

  /** A check is judged after those that it needs or reads. One that is read while it is under way has no state yet. */
  private judgeAll(exact: boolean): Judged[] {
    const started = new Map<string, Judged | undefined>();
    const judge = (name: string): Judged | undefined => {
      const tracker = this.trackers.get(name);
      if (!tracker || started.has(name)) return started.get(name);
      started.set(name, undefined);
      const unmet = (tracker.planned.check.needs ?? []).flatMap((need) => blockersOf(need, judge(need)));
      const state = tracker.judge({
        blockedBy: [...new Set(unmet)],
        checkState: judge,
        exact,
      });
      started.set(name, { ...state, tracker });
      return started.get(name);
    };
    return [...this.trackers.keys()].map((name) => judge(name) as Judged);
  }

  private sum(): Tally {
    const required = this.required();
    const all = required.map(({ tally }) => tally).reduce(combine, NOTHING);
    // One look waits for optional checks too, so that it can report them.
    const awaitsOptional = this.context.mode === "look" && this.judged.some(({ tally }) => tally.loading);
    const hasEvidence = required.some(({ state }) => state === "passed");
    return { ...all, passes: all.passes && hasEvidence, loading: all.loading || awaitsOptional };
  }

  private required(): Judged[] {
    return this.judged.filter(({ tracker }) => !tracker.planned.optional);
  }

  private tell(check: Judged): void {
    const { tell } = this.context;
    const before = this.told.get(check.tracker);
    const isSame = before?.state === check.state && before.message === check.message;
    const isStillLoading = check.state === "failing" && check.tally.loading;
    if (!tell || isSame || isStillLoading) return;
    this.told.set(check.tracker, check);
    tell({ type: "check", check: this.rowOf(check), ...(before && { previous: before.state }) });
  }

  private rowOf({ tracker: { planned, set }, state, message, blockedBy }: Judged, explain?: Explain): CheckReport {
    const wasJudged = state === "passed" || state === "failing";
    return {
      name: planned.name,
      state,
      ready: state === "passed",
      // A secret that was cut in two would no longer be found.
      message: clip(this.plan.redact(message)),
      ...(planned.optional && { optional: true }),
      ...(state === "blocked" && { blockedBy: [...blockedBy] }),
      resources: (wasJudged && set?.report(explain).rows) || [],
    };
  }
}

/** What a need holds up its dependants with: itself, nothing, or if it is skipped whatever it waits for. */
function blockersOf(name: string, need: CheckState | undefined): readonly string[] {
  if (need?.state === "passed") return [];
  return need?.state === "skipped" ? need.blockedBy : [name];
}
