import type { FeedDemand, TypeDemand } from "@kready/engine";
import { ClusterError, LoginError } from "./cluster-error.ts";
import type { Discovery } from "./discovery/create-discovery.ts";
import { resolveType } from "./discovery/resolve-type.ts";
import type { Attempt } from "./transport/attempt.ts";

/**
 * What an error means. A wait takes a loss at its word: it does without what is `forbidden`, and takes what is `missing`
 * for deleted. So neither is told of an outage that looks like one.
 */
export type Meaning =
  | { readonly type: "lost"; readonly error: ClusterError }
  /** The server has finished starting, though perhaps only since it refused. A second refusal is a real one. */
  | { readonly type: "ask-again" }
  /** The kind is still defined, and is served as `resource` or will be in a moment. */
  | { readonly type: "moving"; readonly error: ClusterError; readonly resource?: FeedDemand["resource"] };

/** What a loss is read with. */
export interface LossSetting {
  readonly attempt: Attempt;
  readonly discovery: Discovery;
  /** The attempt before this one was refused too, by a server that had finished starting. */
  readonly wasRefused: boolean;
}

/** Finds out what the error that ended an attempt means. */
export async function readLoss(
  error: ClusterError,
  demand: TypeDemand | FeedDemand,
  setting: LossSetting,
): Promise<Meaning> {
  const lost = (loss: ClusterError): Meaning => ({ type: "lost", error: loss });
  const outage = (message: string): Meaning => lost(new ClusterError("unreachable", message));
  if (error.cause === "missing" && demand.kind === "feed") return findKind(error, demand, setting);
  if (error.cause !== "forbidden") return lost(error);
  // Discovery is open to every user, so whoever has read it once has not lost a permission.
  if (demand.kind === "type") return setting.discovery.wasRead() ? outage(error.message) : lost(error);
  if (error instanceof LoginError) return demand.related ? outage(error.message) : lost(error);
  if (setting.wasRefused) return lost(error);
  return setting.discovery.confirmStarted(setting.attempt).then(
    () => ({ type: "ask-again" }),
    () => outage("the API server is starting, and may not have loaded its roles yet"),
  );
}

/** A version that is gone says nothing of the objects, which may be served in another. */
async function findKind(
  error: ClusterError,
  demand: FeedDemand,
  { attempt, discovery }: LossSetting,
): Promise<Meaning> {
  const { group, version, kind, namespaced } = demand.resource;
  discovery.invalidate();
  try {
    const [resource] = (await resolveType(attempt, discovery, { group, version, kind })).resources;
    // With another scope it is another kind, which the wait asks for itself.
    if (resource?.namespaced !== namespaced) return { type: "lost", error };
    return { type: "moving", error: new ClusterError("unreachable", error.message), resource };
  } catch (thrown) {
    if (!(thrown instanceof ClusterError))
      return { type: "lost", error: new ClusterError("unreachable", error.message) };
    if (thrown.cause === "missing") return { type: "lost", error };
    return {
      type: thrown.isBetweenVersions ? "moving" : "lost",
      error: new ClusterError("unreachable", thrown.message),
    };
  }
}
