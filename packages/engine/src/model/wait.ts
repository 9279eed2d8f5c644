import type { Diagnostic, JsonMap } from "@kready/basics";
import type { Change } from "./change.ts";
import type { Demand, WaitEvent } from "./demand.ts";
import type { Report } from "./documents.ts";
import type { GatePlan } from "./gate-plan.ts";
import type { PassRules, Target } from "./target.ts";
import type { Engine } from "./verdict.ts";

/** What to wait for. Times are in milliseconds. */
export interface WaitOptions extends PassRules {
  /** What judges the objects. */
  readonly engine: Engine;
  /** The objects to judge. */
  readonly targets: readonly Target[];
  /** The deadline, counted from the first step. */
  readonly timeout: number;
  /** A plan from `planGate`. Its checks must pass beside the targets, of which there may then be none. */
  readonly gate?: GatePlan;
  /**
   * Verify a deploy: hold every new container, and give up once something has been stuck for `degradedFor`, by default
   * 90 s, while nothing that could be the reason was on its way.
   */
  readonly verify?: boolean;
  /** The name of a command that makes the deploy. It is demanded after the first look, and must end with 0. */
  readonly command?: string;
  /** Look once: stop at the first complete report. */
  readonly once?: boolean;
  /** There is no cluster: the host hands the objects to `add`. */
  readonly offline?: boolean;
  /** Names for several clusters, in all of which everything must pass at one moment. Demands say which they are for. */
  readonly contexts?: readonly string[];
  /** Without `contexts`: a name under which the report's `clusters` tells of the only one. */
  readonly clusterName?: string;
  /** Give each row of the report its `trace`. */
  readonly trace?: boolean;
  /** Ask for so many lines of the log of each container that is a cause. */
  readonly logLines?: number;
  /**
   * The host can check that its feeds are current, so a wait that had to wait ends only with `confirmFeeds`. Without it
   * a silent feed counts as current, so send `lost` when yours may be dead.
   */
  readonly confirmsFeeds?: boolean;
  /** Called during a step, for each thing that a person following the wait would want to be told. */
  readonly onChange?: (change: Change) => void;
}

/** What to follow with no end. */
export type WatchOptions = Omit<
  WaitOptions,
  | "timeout"
  | "verify"
  | "command"
  | "once"
  | "offline"
  | "confirmsFeeds"
  | "logLines"
  | "stableFor"
  | "degradedFor"
  | "failFast"
  | "settle"
>;

/** What a host does next. */
export interface WaitStep {
  /** New demands. Those of earlier steps still stand. */
  readonly demands: readonly Demand[];
  /** The ids of earlier demands that are no longer needed. Events for them are dropped. */
  readonly withdrawn?: readonly string[];
  /** Under `confirmsFeeds`, the ids of the feeds that are to be checked now, and then named to `confirmFeeds`. */
  readonly confirm?: readonly string[];
  /** The ids of the probes whose next attempt should begin at once, whatever their interval. */
  readonly askAgain?: readonly string[];
  /** Set once the wait is over. */
  readonly outcome?: Report["outcome"];
  /** With the outcome: the options have turned out not to fit the targets, as when none has a `revision`. */
  readonly mistake?: Diagnostic;
  /** When to step again if nothing happens before, in the milliseconds of `now`. With work left over, it is `now`. */
  readonly wakeAt: number;
}

/** A wait. It has no clock and does no I/O: the same events at the same times always give the same steps. */
export interface WaitLoop {
  /** Applies what has happened by `now`, in milliseconds since 1970. Start with no events. */
  step(events: readonly WaitEvent[], now: number): WaitStep;
  /** The report as things stand. */
  report(): Report;
  /** Judges objects of an `offline` check, before the first step. */
  add(objects: readonly JsonMap[], now: number): void;
  /** Whether the last step would have ended the wait, had the feeds been confirmed. */
  awaitsConfirmation(): boolean;
  /** Says that at `time` or later these feeds, or all, were found current or sent the events that show otherwise. */
  confirmFeeds(time: number, ids?: readonly string[]): void;
}
