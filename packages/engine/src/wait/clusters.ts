import { type Diagnostic, mistake } from "@kready/basics";
import type { Change } from "../model/change.ts";
import type { WaitEvent } from "../model/demand.ts";
import type { Report } from "../model/documents.ts";
import type { WaitOptions, WaitStep } from "../model/wait.ts";
import { type ClusterState, changeInContext, makeReport, type Standing } from "../report/make-report.ts";
import { shortenChange, shortenReport } from "../report/shorten.ts";
import { Backlog } from "../store/backlog.ts";
import { earliest, type Moment } from "../store/moments.ts";
import type { Mode } from "../track/context.ts";
import { compileCriteria } from "../track/criteria.ts";
import { combine, NOTHING, type Tally } from "../track/tally.ts";
import { Tracker } from "../track/tracker.ts";
import { WrappedCommand } from "./wrapped-command.ts";

/**
 * The milliseconds for which a wait holds a provisional Ready, unless told otherwise. Nothing but time can show that a
 * container with no probe stays up.
 */
const DEFAULT_SETTLE = 10_000;

/**
 * For how many milliseconds `verify` lets a deploy be stuck. It outlasts the kubelet's first three restarts of a
 * container, which are 10, 20 and 40 s apart.
 */
const DEFAULT_PATIENCE = 90_000;

/** A tracker for each cluster. Every report and change leaves the engine through here, with its secrets hidden. */
export interface Clusters {
  readonly trackers: readonly [Tracker, ...Tracker[]];
  readonly command?: WrappedCommand;
  /** The `degradedFor` that is in force. */
  readonly patience?: number;
  readonly now: number;
  /** The last step left work over. */
  readonly isBehind: boolean;
  /** Whether a report would gain from waiting for answers that are on their way. */
  readonly isIncomplete: boolean;
  /** Begins a step. */
  receive(events: readonly WaitEvent[], now: number): void;
  /** The tally of all of them at this one moment. With `exact`, nothing is left for the next tick. */
  judge(exact: boolean): Tally;
  explain(exact: boolean): void;
  /** The step of a loop that goes on, and has its own reason to wake at `wakeAt`. */
  nextStep(wakeAt: Moment): WaitStep;
  /** `adjust` may change how each cluster is shown. */
  report(standing: Omit<Standing, "now">, adjust?: (state: ClusterState) => ClusterState): Report;
}

/** Starts to follow what the options name, or says what is wrong with them. */
export function followClusters(options: Omit<WaitOptions, "timeout">, mode: Mode): Clusters | Diagnostic[] {
  const { targets, gate, offline, contexts, onChange, min, clusterName } = options;
  const redact = gate?.redact ?? ((value) => value);
  if (targets.length === 0 && !gate && !offline) return [mistake("nothing-to-judge", "a wait needs a target")];
  if (contexts?.length === 0)
    return [mistake("nothing-to-judge", "a wait needs a context, if it is given a list of them")];
  const patience = options.degradedFor ?? (options.verify ? DEFAULT_PATIENCE : undefined);
  const criteria = compileCriteria({ ...options, degradedFor: patience });
  if ("mistakes" in criteria) return criteria.mistakes.map((each) => ({ ...each, message: redact(each.message) }));

  const settle = mode === "wait" ? (options.settle ?? DEFAULT_SETTLE) : 0;
  const backlog = new Backlog();
  const command = options.command === undefined ? undefined : new WrappedCommand(options.command);
  const isApplying = (): boolean => !!command && command.endedAt === undefined;
  const trackerFor = (context?: string): Tracker => {
    const tell = (change: Change): void => onChange?.(shortenChange(redact(changeInContext(change, context))));
    return new Tracker({ ...options, mode, settle, criteria, backlog, isApplying, context, tell: onChange && tell });
  };
  const trackers = (contexts ? [...new Set(contexts)].map(trackerFor) : [trackerFor()]) as [Tracker, ...Tracker[]];
  const { exchange } = trackers[0];
  let isBehind = false;
  return {
    trackers,
    command,
    patience,
    get now() {
      return exchange.now;
    },
    get isBehind() {
      return isBehind;
    },
    get isIncomplete() {
      return backlog.isFull || trackers.some((tracker) => tracker.isIncomplete);
    },
    receive(events, now) {
      for (const tracker of trackers) tracker.moveTo(now);
      backlog.resume();
      for (const tracker of trackers) tracker.receive(events);
    },
    judge(exact) {
      const tally = trackers.map((tracker) => withContext(tracker.judge(exact), tracker.context)).reduce(combine);
      isBehind = backlog.isFull;
      // What has not been judged yet may undo any ending, and may be the answer that a feed seems to lack.
      return isBehind ? { ...NOTHING, passes: false, loading: true, failed: tally.failed } : tally;
    },
    explain(exact) {
      for (const tracker of trackers) tracker.explain(exact);
    },
    nextStep(wakeAt) {
      const news = trackers.map((tracker) => tracker.exchange.takeNews());
      const withdrawn = news.flatMap((each) => each.withdrawn);
      const ticks = trackers.map(({ tickAt }) => tickAt);
      return {
        demands: news.flatMap((each) => each.demands),
        ...(withdrawn.length > 0 && { withdrawn }),
        wakeAt: backlog.isFull ? exchange.now : (earliest(wakeAt, ...ticks) ?? Infinity),
      };
    },
    report(standing, adjust = (state) => state) {
      const states = trackers.map((tracker) => adjust(tracker.state(!!standing.isLast, command?.hasFailed)));
      const now = exchange.serverTime.getTime();
      return shortenReport(
        redact(makeReport(states, { ...standing, command: command?.report, min, clusterName, now })),
      );
    },
  };
}

function withContext(tally: Tally, context: string | undefined): Tally {
  const { givesUp } = tally;
  if (context === undefined || !givesUp?.degraded) return tally;
  return { ...tally, givesUp: { ...givesUp, degraded: { ...givesUp.degraded, context } } };
}
