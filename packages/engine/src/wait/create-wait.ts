import { type Diagnostic, mistake } from "@kready/basics";
import type { WaitEvent } from "../model/demand.ts";
import type { Report } from "../model/documents.ts";
import type { WaitLoop, WaitOptions, WaitStep } from "../model/wait.ts";
import type { ClusterState, Standing } from "../report/make-report.ts";
import { earliest, type Moment } from "../store/moments.ts";
import { NOTHING, type Tally } from "../track/tally.ts";
import { type Clusters, followClusters } from "./clusters.ts";
import { type Claim, Confirmation } from "./confirmation.ts";
import { type Decision, decideLook, decideWait, type IsConfirmed, TIME_TO_END, type Timing } from "./decide.ts";

/** How much of an ending's time is left after a signal, in milliseconds: whoever sent it will not wait long. */
const TIME_AFTER_SIGNAL = 500;

const NO_REVISION = mistake(
  "no-revision",
  "--revision needs a target whose policy has a revision, such as one of Helm, Flux or Argo CD",
);

/** Makes the loop that `kready wait` runs, for a host to feed from its own informers. There is none with a mistake. */
export function createWait(options: WaitOptions): {
  readonly loop?: WaitLoop;
  readonly diagnostics: readonly Diagnostic[];
} {
  const clusters = followClusters(options, options.once ? "look" : "wait");
  return Array.isArray(clusters) ? { diagnostics: clusters } : { loop: loopOver(clusters, options), diagnostics: [] };
}

/** A cluster that began to answer and had not finished by the end is the one to name. */
function silenceAsOutage(cluster: ClusterState): ClusterState {
  return { ...cluster, reachable: cluster.reachable && !cluster.isSilent };
}

/** Trackers, with a rule for stopping. */
function loopOver(clusters: Clusters, options: WaitOptions): WaitLoop {
  const { timeout, once = false, stableFor = 0, confirmsFeeds = false, verify } = options;
  const { trackers, command, patience = 0 } = clusters;
  const confirmation = new Confirmation(confirmsFeeds);
  /** Since when each ending has held. */
  const heldSince: { passed?: Claim["since"]; failed?: Claim["since"] } = {};
  let tally: Tally = { ...NOTHING, passes: false };
  let isFirstLook = !command;
  let deadline: Moment;
  /** When the wait had its outcome, and began to wait for what completes its report. */
  let decidedAt: Moment;
  let interruption: { readonly at: number; readonly outcome: Report["outcome"] } | undefined;
  let ending: Omit<Standing, "now"> | undefined;

  const isConfirmed: IsConfirmed = (outcome, lastedUntil) => {
    const passes = outcome === "passed";
    // A failure in one cluster needs nothing of the others, or of the probes that pass.
    const witnesses = trackers.filter((each) => passes || each.tally.givesUp?.at === tally.givesUp?.at);
    const evidence = witnesses.map((tracker) => tracker.evidence());
    const feeds = evidence.flatMap((each) => each.feeds);
    const probes = passes ? evidence.flatMap((each) => each.probes) : [];
    const claim = {
      since: heldSince[outcome] as Claim["since"],
      lastedUntil,
      isFirstLook: isFirstLook && passes,
      changedAt: command?.endedAt,
    };
    return confirmation.check(claim, { feeds, probes }, clusters.now);
  };

  function decide(timing: Timing, exact: boolean): Decision {
    tally = clusters.judge(exact);
    if (command && !tally.loading && !tally.lacksRevision && !interruption) command.start(trackers[0].exchange);
    if (command?.hasFailed) return { type: "end", outcome: "failed" };
    tally = command?.over(tally) ?? tally;
    if (once) return decideLook(tally, timing);
    const moment = { step: trackers[0].exchange.step, time: timing.now };
    heldSince.passed = tally.passes ? (heldSince.passed ?? moment) : undefined;
    heldSince.failed = tally.givesUp ? (heldSince.failed ?? moment) : undefined;
    isFirstLook &&= tally.passes || tally.loading;
    confirmation.reset();
    return decideWait(tally, timing, isConfirmed);
  }

  /** Whatever their intervals, probes are asked once more while a pass could still come in time. Gives when, until then. */
  function lastCall({ now, deadline }: Timing): Moment {
    const at = deadline - stableFor - TIME_TO_END;
    const probes = tally.passes ? [] : trackers.flatMap((each) => each.probes());
    const due = probes.filter(({ result, time }) => result && time < at);
    if (now >= at) confirmation.askAgain(due, at, now);
    return now < at && due.length > 0 ? at : undefined;
  }

  function end(outcome: Report["outcome"], now: number): WaitStep {
    const row =
      outcome === "failed" &&
      !once &&
      !command?.hasFailed &&
      (tally.givesUp?.at ?? Infinity) <= now &&
      tally.givesUp?.degraded;
    const isBrief = stableFor > 0 || (verify && (tally.settlesAt ?? 0) > now);
    const unproved = isBrief ? "not seen to be stable for long enough" : "not confirmed by the cluster in time";
    const doubt = outcome === "timed-out" && tally.passes ? unproved : undefined;
    const unjudged = clusters.isBehind ? "there was no time to judge every object" : undefined;
    const degraded = row ? { row, after: patience, isStuckTime: verify } : undefined;
    ending = { outcome, isLast: true, doubt: doubt ?? unjudged, degraded };
    return { demands: [], outcome, wakeAt: Infinity };
  }

  function step(events: readonly WaitEvent[], time: number): WaitStep {
    if (ending) return { demands: [], outcome: ending.outcome, wakeAt: Infinity };
    const now = Math.max(time, clusters.now);
    deadline ??= now + timeout;
    const timing = { now, deadline, stableFor, mustSettle: verify };
    const isInterrupted = events.some(({ type }) => type === "interrupted");
    const isLast = isInterrupted || now >= deadline;
    clusters.receive(events, now);
    if (isInterrupted && command && !command.report) interruption ??= { at: now, outcome: "interrupted" };

    let decision = decide(timing, isLast);
    // A large check that was left for the next tick is brought up to date before the wait ends.
    if (decision.type === "end" && !isLast && !once) decision = decide(timing, true);
    if (tally.lacksRevision) return { ...end("not-ready", now), mistake: NO_REVISION };
    if (isInterrupted)
      interruption ??= { at: now, outcome: decision.type === "end" ? decision.outcome : "interrupted" };
    if (interruption) decision = { type: "end", outcome: interruption.outcome };
    // The command has been passed the signal, and may need time to leave things in order.
    if (command?.isRunning && now < deadline && interruption) decision = { type: "continue", wakeAt: deadline };
    if (decision.type === "end" || !once) clusters.explain(decision.type === "end");
    if (decision.type === "continue") {
      decidedAt = undefined;
      const wakeAt = earliest(decision.wakeAt, once ? undefined : lastCall(timing));
      return { ...clusters.nextStep(wakeAt), ...confirmation.takeRequests() };
    }
    decidedAt ??= now;
    const reportsAt = Math.min(decidedAt + TIME_TO_END, deadline, (interruption?.at ?? Infinity) + TIME_AFTER_SIGNAL);
    const waitsForReport = now < reportsAt && !clusters.isBehind && clusters.isIncomplete;
    return waitsForReport ? clusters.nextStep(reportsAt) : end(decision.outcome, now);
  }

  return {
    step,
    report: () =>
      clusters.report(
        ending ?? { outcome: "not-ready" },
        ending?.outcome === "unreachable" ? silenceAsOutage : undefined,
      ),
    add: (objects, now) => trackers[0].add(objects, now),
    awaitsConfirmation: () => confirmation.awaitsFeeds,
    confirmFeeds: (time, ids) => confirmation.confirmFeeds(time, ids),
  };
}
