import { type Diagnostic, mistake } from "@kready/basics";
import type { WaitEvent } from "../model/demand.ts";
import type { Report } from "../model/documents.ts";
import type { WaitOptions, WaitStep } from "../model/wait.ts";
import { type ClusterState, changeInContext, makeReport, type Standing } from "../report/make-report.ts";
import type { Mode } from "../track/context.ts";
import { compileCriteria } from "../track/criteria.ts";
import { earliest, type Moment } from "../track/moments.ts";
import { combine, type Tally } from "../track/tally.ts";
import { Tracker } from "../track/tracker.ts";

/** The milliseconds for which a wait holds a provisional Ready, unless told otherwise. */
const DEFAULT_SETTLE = 10_000;

/** A tracker for each cluster. Every report and change leaves the engine through here, with its secrets hidden. */
export interface Clusters {
  readonly trackers: readonly [Tracker, ...Tracker[]];
  receive(events: readonly WaitEvent[], now: number): void;
  /** The tally of all of them at this one moment. */
  judge(exact: boolean): Tally;
  /** The step of a loop that goes on, and has its own reason to wake at `wakeAt`. */
  nextStep(wakeAt: Moment): WaitStep;
  /** `adjust` may change how each cluster is shown. */
  report(
    standing: Omit<Standing, "now" | "min" | "clusterName">,
    adjust?: (state: ClusterState) => ClusterState,
  ): Report;
}

/** Starts to follow what the options name, or says what is wrong with them. */
export function followClusters(options: Omit<WaitOptions, "timeout">, mode: Mode): Clusters | Diagnostic[] {
  const { targets, gate, offline, contexts, onChange, min, clusterName } = options;
  const redact = gate?.redact ?? ((value) => value);
  if (targets.length === 0 && !gate && !offline) return [mistake("nothing-to-judge", "a wait needs a target")];
  if (contexts?.length === 0)
    return [mistake("nothing-to-judge", "a wait needs a context, if it is given a list of them")];
  const criteria = compileCriteria(options);
  if ("mistakes" in criteria) return criteria.mistakes.map((message) => mistake("bad-for", redact(message)));

  const settle = mode === "wait" ? (options.settle ?? DEFAULT_SETTLE) : 0;
  const trackerFor = (context?: string): Tracker =>
    new Tracker({
      ...options,
      mode,
      settle,
      criteria,
      context,
      tell: onChange && ((change) => onChange(redact(changeInContext(change, context)))),
    });
  const trackers = (contexts ? [...new Set(contexts)].map(trackerFor) : [trackerFor()]) as [Tracker, ...Tracker[]];
  return {
    trackers,
    receive(events, now) {
      for (const tracker of trackers) tracker.receive(events, now);
    },
    judge: (exact) => trackers.map((tracker) => withContext(tracker.judge(exact), tracker.context)).reduce(combine),
    nextStep(wakeAt) {
      const news = trackers.map(({ exchange }) => exchange.takeNews());
      const withdrawn = news.flatMap((each) => each.withdrawn);
      return {
        demands: news.flatMap((each) => each.demands),
        ...(withdrawn.length > 0 && { withdrawn }),
        wakeAt: earliest(wakeAt, ...trackers.map((tracker) => tracker.wakeAt)) ?? Infinity,
      };
    },
    report(standing, adjust = (state) => state) {
      const states = trackers.map((tracker) => adjust(tracker.state()));
      return redact(makeReport(states, { ...standing, min, clusterName, now: trackers[0].exchange.now }));
    },
  };
}

function withContext(tally: Tally, context: string | undefined): Tally {
  const { givesUp } = tally;
  if (context === undefined || !givesUp?.degraded) return tally;
  return { ...tally, givesUp: { ...givesUp, degraded: { ...givesUp.degraded, context } } };
}
