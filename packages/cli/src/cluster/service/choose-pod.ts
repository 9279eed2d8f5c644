import { asList, asMap, asText, type JsonMap } from "@kready/basics";
import type { Version } from "./version-of.ts";

/** A Pod that a Service selects, and that has not been told to stop. */
export interface Candidate {
  readonly pod: JsonMap;
  readonly version: Version;
}

/**
 * The ready Pods that may answer for a Service, the newest first. While a workload has old Pods, only its new ones may.
 * Throws an Error that says why there is none.
 */
export function choosePods(candidates: readonly Candidate[]): Candidate[] {
  const newestFirst = candidates.toSorted(
    (a, b) => createdAt(b).localeCompare(createdAt(a)) || Number(isReady(a)) - Number(isReady(b)),
  );
  // With no workload to go by, the newest Pod shows which version is wanted.
  const newest = newestFirst.find(({ version }) => version.is === "unknown");
  const isOld = (each: Candidate): boolean =>
    each.version.is === "old" || (each.version.is === "unknown" && hashOf(each) !== hashOf(newest ?? each));
  const rollingOut = new Set(newestFirst.filter(isOld).map(workloadOf));
  const ready = newestFirst.filter((each) => isReady(each) && !isOld(each));
  for (const workload of rollingOut) {
    if (ready.some((each) => workloadOf(each) === workload && each.version.is !== "kept")) continue;
    throw new Error(
      `no Pod of the new version${workload && ` of ${workload}`} is ready yet, and old ones are not asked`,
    );
  }
  if (ready.length === 0) {
    throw new Error(
      candidates.length === 1 ? "its one Pod is not ready" : `none of its ${candidates.length} Pods is ready`,
    );
  }
  return ready.filter((each) => rollingOut.size === 0 || rollingOut.has(workloadOf(each)));
}

function workloadOf({ version }: Candidate): string {
  return "workload" in version ? version.workload : "";
}

function createdAt({ pod }: Candidate): string {
  return asText(asMap(pod.metadata).creationTimestamp);
}

/** Controllers mark a template's Pods with a label such as `pod-template-hash` or `controller-revision-hash`. */
function hashOf({ pod }: Candidate): string {
  const labels = Object.entries(asMap(asMap(pod.metadata).labels));
  return labels.filter(([key]) => /(template|revision)-hash$/.test(key)).join();
}

function isReady({ pod }: Candidate): boolean {
  return asList(asMap(pod.status).conditions)
    .map(asMap)
    .some(({ type, status }) => type === "Ready" && status === "True");
}
