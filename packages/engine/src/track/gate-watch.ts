import { type Status, worse } from "@kready/basics";
import { checksOf } from "../gate/plan-gate.ts";
import type { CheckReport } from "../model/documents.ts";
import type { GatePlan } from "../model/gate-plan.ts";
import { clip } from "../policy/to-verdict.ts";
import { combine, NOTHING, type Tally } from "../wait/decide.ts";
import type { Criteria } from "./assess.ts";
import { type CheckState, CheckWatch } from "./check-watch.ts";
import type { WaitContext } from "./context.ts";
import type { ResourceSet } from "./resource-set.ts";
import type { ProbeSource } from "./sources.ts";

/** Runs the checks of a gate, each once its needs pass. */
export class GateWatch {
  private readonly context: WaitContext;
  private readonly plan: GatePlan;
  private readonly checks: ReadonlyMap<string, CheckWatch>;
  private states = new Map<string, CheckState>();

  /** `criteria` has those of each check, in order. */
  constructor(context: WaitContext, plan: GatePlan, criteria: readonly Criteria[]) {
    this.context = context;
    this.plan = plan;
    this.checks = new Map(
      checksOf(plan).map((planned, index) => [
        planned.check.name,
        new CheckWatch(context, planned, criteria[index] as Criteria),
      ]),
    );
  }

  get readsTime(): boolean {
    return [...this.states.values()].some((state) => state.readsTime);
  }

  /** The sets of the `resources` checks that have started. */
  sets(): ResourceSet[] {
    return [...this.checks.values()].flatMap(({ set }) => set ?? []);
  }

  /** The probes on which the passing checks rest. */
  probes(): ProbeSource[] {
    return this.required().flatMap(([{ probe }, { state }]) => (probe && state === "passed" ? [probe] : []));
  }

  /** Judges every check at this one moment. */
  tally(): Tally {
    const before = this.states;
    this.states = new Map();
    const underWay = new Set<string>();
    const stateOf = (name: string): CheckState | undefined => {
      const watch = this.checks.get(name);
      if (!watch || underWay.has(name)) return this.states.get(name);
      underWay.add(name);
      const blockedBy = (watch.planned.check.needs ?? []).flatMap((need) => {
        const needed = stateOf(need);
        return needed?.state === "passed" ? [] : needed?.state === "skipped" ? needed.blockedBy : [need];
      });
      const state = watch.judge([...new Set(blockedBy)], (other) => stateOf(other)?.state);
      this.states.set(name, state);
      return state;
    };
    for (const [name, watch] of this.checks) {
      const [old, state] = [before.get(name), stateOf(name) as CheckState];
      const unchanged = old?.state === state.state && old.message === state.message;
      if (!unchanged && !(state.state === "failing" && state.tally.loading)) {
        this.context.tell?.({ type: "check", check: this.rowOf(watch, state) });
      }
    }
    const required = this.required().map(([, state]) => state);
    const all = required.map(({ tally }) => tally).reduce(combine, NOTHING);
    return {
      ...all,
      holds: all.holds && required.some(({ state }) => state === "passed"),
      // One look waits for optional checks too, so that it can report them.
      loading: all.loading || (this.context.once && [...this.states.values()].some(({ tally }) => tally.loading)),
    };
  }

  /** Every check in the gate's order, the worst status of those that block, and what they could not read. */
  report(): { checks: CheckReport[]; status: Status; errors: string[] } {
    const failing = this.required().filter(([, { state }]) => state === "failing");
    return {
      checks: Array.from(this.checks, ([name, watch]) => this.rowOf(watch, this.states.get(name) as CheckState)),
      status: failing.map(([watch, state]) => watch.statusWhenFailing(state)).reduce(worse, "Ready"),
      errors: failing.flatMap(([, { tally, message }]) => (tally.unreachable ? [this.plan.redact(message)] : [])),
    };
  }

  private required(): [CheckWatch, CheckState][] {
    return Array.from(this.checks, ([name, watch]): [CheckWatch, CheckState] => [
      watch,
      this.states.get(name) as CheckState,
    ]).filter(([watch]) => !watch.planned.optional);
  }

  private rowOf({ planned, set }: CheckWatch, { state, message, blockedBy }: CheckState): CheckReport {
    const judged = state === "passed" || state === "failing";
    const rows = judged ? (set?.report().rows ?? []) : [];
    const hide = (key: string, value: unknown): unknown =>
      typeof value === "string" && key !== "status" && key !== "since" ? this.plan.redact(value) : value;
    return {
      name: planned.check.name,
      state,
      ready: state === "passed",
      message: clip(this.plan.redact(message)),
      ...(planned.optional && { optional: true }),
      ...(state === "blocked" && { blockedBy: [...blockedBy] }),
      resources: JSON.parse(JSON.stringify(rows, hide)),
    };
  }
}
