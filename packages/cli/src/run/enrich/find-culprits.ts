import { asMap, type JsonMap } from "@kready/basics";
import type { ResourceReport } from "@kready/engine";
import { keyOf, withCauses } from "./rows.ts";
import { containersOf, type Sightings } from "./sightings.ts";

/** A run of a container whose log may say why something is not ready. */
export interface Culprit {
  /** The row that is in the way. */
  readonly top: ResourceReport;
  readonly pod: ResourceReport;
  readonly container: string;
  /** It is the run before the present state. */
  readonly previous: boolean;
  /** The run has ended, as opposed to being up and not ready. */
  readonly crashed: boolean;
  /** The same for the Pods of one owner that fail in the same way. */
  readonly cause: string;
}

/** One culprit for each distinct cause among these rows, crashes first. */
export function findCulprits(rows: readonly ResourceReport[], sightings: Sightings): Culprit[] {
  const byCause = new Map<string, Culprit>();
  for (const top of rows) {
    for (const pod of withCauses(top)) {
      const sighting = pod.kind === "Pod" && pod.apiVersion === "v1" ? sightings.get(keyOf(pod)) : undefined;
      for (const container of sighting ? suspectsIn(sighting.status) : []) {
        const { ending, previous } = failedRunOf(container);
        const cause = [sighting?.owner, container.name, ending?.reason, ending?.exitCode].join(" ");
        if (byCause.has(cause)) continue;
        byCause.set(cause, { top, pod, container: String(container.name), previous, crashed: !!ending, cause });
      }
    }
  }
  return [...byCause.values()].sort((a, b) => Number(b.crashed) - Number(a.crashed));
}

/** The containers that have run and are not well or, where all are up for the moment, those that have restarted. */
function suspectsIn(status: JsonMap): JsonMap[] {
  const containers = containersOf(status).filter((container) => hasRun(container) && !isDone(container, status));
  const unready = containers.filter(({ ready }) => ready !== true);
  return unready.length > 0 ? unready : containers.filter((container) => failedRunOf(container).ending);
}

function hasRun({ state, lastState }: JsonMap): boolean {
  return Boolean(asMap(state).running ?? asMap(state).terminated ?? asMap(lastState).terminated);
}

/** An init container that has succeeded counts as ready. Any other may be a server that should not have ended. */
function isDone({ state, ready }: JsonMap, { phase }: JsonMap): boolean {
  const succeeded = asMap(asMap(state).terminated).exitCode === 0;
  return succeeded && (ready === true || phase === "Succeeded" || phase === "Failed");
}

function failedRunOf({ state, lastState }: JsonMap): { ending?: JsonMap; previous: boolean } {
  const [present, last] = [asMap(state).terminated, asMap(lastState).terminated];
  if (present) return { ending: asMap(present), previous: false };
  return last ? { ending: asMap(last), previous: true } : { previous: false };
}
