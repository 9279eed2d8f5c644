import type { Diagnostic } from "@kready/basics";
import type { WaitEvent } from "../model/demand.ts";
import type { Report, ResourceReport } from "../model/documents.ts";
import type { WaitLoop, WaitStep, WatchOptions } from "../model/wait.ts";
import type { ClusterState } from "../report/make-report.ts";
import { toUnreadRow } from "../report/to-row.ts";
import { NOTHING, type Tally } from "../track/tally.ts";
import { followClusters } from "./clusters.ts";
import { outcomeOfUnready } from "./decide.ts";
import { WatchNews } from "./watch-news.ts";

/**
 * Makes the loop that `kready watch` runs: a wait that only `interrupted` ends. Until then, its report has the outcome
 * that one look would have.
 */
export function createWatch(options: WatchOptions): {
  readonly loop?: Pick<WaitLoop, "step" | "report">;
  readonly diagnostics: readonly Diagnostic[];
} {
  const news = options.onChange && new WatchNews(options.onChange);
  const clusters = followClusters({ ...options, onChange: news && ((change) => news.add(change)) }, "watch");
  if (Array.isArray(clusters)) return { diagnostics: clusters };
  let tally: Tally = { ...NOTHING, passes: false };
  let interrupted = false;

  const step = (events: readonly WaitEvent[], now: number): WaitStep => {
    interrupted ||= events.some(({ type }) => type === "interrupted");
    if (interrupted) return { demands: [], outcome: "interrupted", wakeAt: Infinity };
    clusters.receive(events, Math.max(now, clusters.now));
    tally = clusters.judge(false);
    news?.tell(clusters.trackers);
    return clusters.nextStep(undefined);
  };
  const report = (): Report => {
    const outcome = tally.passes ? "passed" : outcomeOfUnready(tally, "not-ready");
    return clusters.report({ outcome: interrupted ? "interrupted" : outcome }, withoutOldNews);
  };
  return { loop: { step, report }, diagnostics: [] };
}

/** A wait's report says how things were last seen. A watch's is read as the present, so it vouches for nothing. */
function withoutOldNews(cluster: ClusterState): ClusterState {
  if (cluster.reachable) return cluster;
  const unknown = (row: ResourceReport): ResourceReport => toUnreadRow(row, "Unreachable");
  const checks = cluster.checks
    .map((check) => ({ ...check, resources: check.resources.map(unknown) }))
    .map((check) =>
      check.ready
        ? { ...check, ready: false, state: "failing" as const, message: "The cluster cannot be read" }
        : check,
    );
  return {
    ...cluster,
    passes: false,
    status: "Unknown",
    isOutdated: false,
    resources: cluster.resources.map(unknown),
    checks,
  };
}
