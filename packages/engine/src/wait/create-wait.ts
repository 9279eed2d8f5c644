import type { Diagnostic } from "@kready/basics";
import type { WaitEvent } from "../model/demand.ts";
import type { Report } from "../model/documents.ts";
import type { WaitLoop, WaitOptions, WaitStep } from "../model/wait.ts";
import type { ClusterState } from "../report/make-report.ts";
import { hasCome, type Moment } from "../track/moments.ts";
import type { Tally } from "../track/tally.ts";
import { type Clusters, followClusters } from "./clusters.ts";
import { Confirmation } from "./confirmation.ts";
import { type Decision, decideLook, decideWait, type Timing } from "./decide.ts";

/** The most milliseconds that an ending waits for what only its warnings read. */
const TIME_FOR_WARNINGS = 3000;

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
  const { timeout, once = false, stableFor = 0, degradedFor = 0, confirmsFeeds = false } = options;
  const { trackers } = clusters;
  const confirmation = new Confirmation(confirmsFeeds);
  let deadline: Moment;
  /** When the wait first had its answer, and began to wait for the warnings. */
  let decidedAt: Moment;
  let ending: { readonly outcome: Report["outcome"]; readonly tally: Tally } | undefined;

  function decide(timing: Timing, exact: boolean): { decision: Decision; tally: Tally } {
    const tally = clusters.judge(exact || once || timing.now >= timing.deadline);
    if (once) return { tally, decision: decideLook(tally, timing) };
    const evidence = { tally, probes: trackers.flatMap((each) => each.probes()), step: trackers[0].exchange.step };
    return { tally, decision: decideWait(confirmation.apply(evidence, timing), timing) };
  }

  /** Says whether any warning had been put off. */
  function fetchForWarnings(): boolean {
    return trackers.map((tracker) => tracker.fetchForWarnings()).includes(true);
  }

  /** Until when an ending is put off for its warnings, if it is. They never take the wait past its deadline. */
  function warningsAwaitedUntil({ now, deadline }: Timing): Moment {
    decidedAt ??= now;
    const until = Math.min(decidedAt + TIME_FOR_WARNINGS, deadline);
    return now < until && trackers.some((tracker) => tracker.isFetching) ? until : undefined;
  }

  function end(outcome: Report["outcome"], tally: Tally): WaitStep {
    ending = { outcome, tally };
    return { demands: [], outcome, wakeAt: Infinity };
  }

  function step(events: readonly WaitEvent[], time: number): WaitStep {
    if (ending) return end(ending.outcome, ending.tally);
    const now = Math.max(time, trackers[0].exchange.now);
    deadline ??= now + timeout;
    const timing = { now, deadline, stableFor };
    const interrupted = events.some(({ type }) => type === "interrupted");
    const lastCallAt = deadline - TIME_FOR_WARNINGS;
    clusters.receive(events, now);
    if (now >= lastCallAt) fetchForWarnings();

    let { decision, tally } = decide(timing, interrupted);
    // What was put off, be it a warning or a large check, is brought up to date before the wait ends.
    if (decision.type === "end") {
      fetchForWarnings();
      ({ decision, tally } = decide(timing, true));
    }
    if (decision.type === "continue") {
      decidedAt = undefined;
      if (interrupted) return end("interrupted", tally);
      return clusters.nextStep(now < lastCallAt ? Math.min(decision.wakeAt, lastCallAt) : decision.wakeAt);
    }
    const awaitedUntil = interrupted ? undefined : warningsAwaitedUntil(timing);
    return awaitedUntil === undefined ? end(decision.outcome, tally) : clusters.nextStep(awaitedUntil);
  }

  function report(): Report {
    const { outcome = "not-ready", tally } = ending ?? {};
    const gaveUp = outcome === "failed" && !once && hasCome(tally?.givesUp?.at, trackers[0].exchange.now);
    const row = gaveUp ? tally?.givesUp?.degraded : undefined;
    const wasTooBrief = outcome === "timed-out" && confirmation.held && stableFor > 0;
    const standing = { outcome, wasTooBrief, degraded: row && { row, after: degradedFor } };
    return clusters.report(standing, outcome === "unreachable" ? silenceAsOutage : undefined);
  }

  return {
    step,
    report,
    add: (objects, now) => trackers[0].add(objects, now),
    awaitsConfirmation: () => confirmation.awaitsFeeds,
    confirmFeeds: (time) => confirmation.confirmFeeds(time),
  };
}
