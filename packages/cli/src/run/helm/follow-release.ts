import { asMap, type JsonMap } from "@kready/basics";
import type { Demand, ResourceType, WaitEvent } from "@kready/engine";
import type { WaitOptions } from "../../model/options.ts";
import type { Host, Serving } from "../create-host.ts";
import type { Round } from "../drive.ts";
import { isExcluded, manifestTargets } from "../manifest-targets.ts";
import { followStorage, type Stored } from "./follow-storage.ts";
import { type Revision, readRevision } from "./read-revision.ts";

/** A Helm release as a target. No cluster serves its kind, so it answers the demands for that itself. */
export interface FollowedRelease {
  /** What to wait for as the release now stands. It is superseded by a new revision, phase or hook. */
  round(): Round;
  /** The host, with the release among its kinds. */
  readonly host: Host;
}

type State =
  | Exclude<Stored, { type: "read" }>
  | { readonly type: "read"; readonly namespace: string; readonly revision?: Revision };

const RELEASE: ResourceType = {
  group: "helm.sh",
  version: "v3",
  kind: "Release",
  plural: "releases",
  namespaced: true,
};

/** Starts to follow `helmRelease`, until `signal` aborts. */
export function followRelease(
  host: Host,
  options: WaitOptions,
  following: Omit<Serving, "emit"> & { readonly driver?: string },
): FollowedRelease {
  const { helmRelease: name = "" } = options;
  const listeners = new Set<() => void>();
  let state: State = { type: "loading" };
  let lastRead: Extract<State, { type: "read" }> | undefined;
  let latest: Stored | undefined;
  let superseded = new AbortController();
  // `helm upgrade --atomic` rolls back at once, and the rollback must not pass for the deploy that failed.
  const endsOnFailure =
    options.failFast !== false && ![options.for, options.accept, options.ignore].some((list) => list?.length);
  let hasFailed = false;

  function enter(next: State): void {
    state = next;
    if (next.type === "read") {
      // The round must end before its loop hears of the release, or it could pass on the objects of the old one.
      if (!lastRead || markOf(next.revision) !== markOf(lastRead.revision)) superseded.abort();
      lastRead = next;
    }
    for (const listener of listeners) listener();
  }

  async function onStored(stored: Stored): Promise<void> {
    if (stored === latest || hasFailed) return;
    latest = stored;
    if (stored.type !== "read") return enter(stored);
    enter({ type: "loading" });
    const revision = stored.record && (await readRevision(stored.record));
    if (hasFailed) return;
    hasFailed = endsOnFailure && revision?.status.phase === "failed";
    const isGone = revision?.status.phase === "uninstalled";
    if (latest === stored || hasFailed)
      enter({ type: "read", namespace: stored.namespace, revision: isGone ? undefined : revision });
  }

  const storage = followStorage(host, { ...following, name, onStored });
  // A failure is thrown by each demand, and there may be none just then.
  storage.catch(() => undefined);

  async function serve(demand: Demand, serving: Serving): Promise<void> {
    if (!isForRelease(demand)) return host.serve(demand, serving);
    const answer = (): void => {
      for (const event of eventsOf(state, demand, name)) serving.emit(event);
      if (demand.kind === "type" && state.type === "read") listeners.delete(answer);
    };
    listeners.add(answer);
    serving.signal.addEventListener("abort", () => listeners.delete(answer));
    answer();
    await storage;
  }

  function round(): Round {
    superseded = new AbortController();
    const { namespace = options.namespace, revision } = lastRead ?? {};
    const objects = (revision?.objects ?? []).filter((object) => !isExcluded(object, { ...options, namespace }));
    return {
      targets: [{ type: RELEASE, names: [name], namespace }, ...manifestTargets(objects, namespace)],
      // Until Helm has applied them, a failure of the objects may be that of the revision before.
      failFast: revision?.pending ? false : options.failFast,
      superseded: superseded.signal,
    };
  }

  return { round, host: { ...host, serve } };
}

function markOf(revision: Revision | undefined): string {
  return revision ? [revision.number, revision.pending, revision.objects.length].join() : "";
}

function isForRelease(demand: Demand): boolean {
  const type = demand.kind === "type" ? asMap(demand.type) : demand.kind === "feed" ? demand.resource : undefined;
  return type?.group === RELEASE.group && type.kind === RELEASE.kind;
}

function eventsOf(state: State, { kind, id }: Demand, name: string): WaitEvent[] {
  if (state.type === "lost") return [{ ...state, id }];
  if (state.type === "loading") return kind === "feed" ? [{ type: "listing", id }] : [];
  const { namespace, revision } = state;
  if (kind === "type") return [{ type: "resolved", id, resources: [RELEASE], namespace }];
  const objects = revision ? [objectOf(revision, name, namespace)] : [];
  return [
    { type: "listing", id },
    { type: "objects", id, objects },
    { type: "listed", id },
  ];
}

/** A revision's status is always about that revision, which the generations say in a way that the engine knows. */
function objectOf({ number, status }: Revision, name: string, namespace: string): JsonMap {
  return {
    apiVersion: `${RELEASE.group}/${RELEASE.version}`,
    kind: RELEASE.kind,
    metadata: { name, namespace, generation: number },
    status: { ...status, observedGeneration: number },
  };
}
