import { asMap, cached, type Identity, type JsonMap } from "@kready/basics";
import type { ResourceReport } from "@kready/engine";
import { keyOf, withCauses } from "./rows.ts";
import { containersOf, type Sighting, type Sightings } from "./sightings.ts";

/** A run of a container whose log may say why something is not ready. */
export interface Culprit {
  /** The row that is in the way. */
  readonly top: ResourceReport;
  /** The row that gets the log: the Pod's own, or `top` where the Pod has none. */
  readonly row: ResourceReport;
  readonly pod: Identity;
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
  const ownedBy = ownershipIn(sightings);
  const culprits = rows.flatMap((top) => {
    const ofCauses = withCauses(top).flatMap((row) => culpritsIn(sightings.get(keyOf(row)), { top, row }));
    if (ofCauses.length > 0 || top.status !== "Ready" || !top.warnings) return ofCauses;
    // Under --strict a restart is in the way, though its Pod is Ready and so is no cause.
    const children = ownedBy(sightings.get(keyOf(top)));
    const parts = [...children, ...children.flatMap(ownedBy)];
    return parts.flatMap((part) => culpritsIn(part, { top, row: top })).filter(({ crashed }) => crashed);
  });
  const byCause = new Map<string, Culprit>();
  for (const culprit of culprits) cached(byCause, culprit.cause, () => culprit);
  return [...byCause.values()].sort((a, b) => Number(b.crashed) - Number(a.crashed));
}

function culpritsIn(pod: Sighting | undefined, rows: Pick<Culprit, "top" | "row">): Culprit[] {
  if (pod?.kind !== "Pod" || pod.apiVersion !== "v1") return [];
  return suspectsIn(pod.status).map((container) => {
    const { ending, previous } = failedRunOf(container);
    const cause = [pod.owner, container.name, ending?.reason, ending?.exitCode].join(" ");
    return { ...rows, pod, container: String(container.name), previous, crashed: !!ending, cause };
  });
}

/** A function that gives what an object owns. It is seldom called, so its index is made on the first call. */
function ownershipIn(sightings: Sightings): (owner: Sighting | undefined) => Sighting[] {
  const byOwner = new Map<string | undefined, Sighting[]>();
  return (owner) => {
    if (byOwner.size === 0) for (const each of sightings.values()) cached(byOwner, each.owner, () => []).push(each);
    return (byOwner.get(owner?.uid) ?? []).filter((each) => each !== owner);
  };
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
