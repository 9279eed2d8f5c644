import type { FeedDemand, TypeDemand } from "@kready/engine";
import { ClusterError, LoginError } from "./cluster-error.ts";
import { confirmStarted } from "./discovery/confirm-missing.ts";
import { sharedTask } from "./shared-task.ts";
import type { Attempt } from "./transport/attempt.ts";

/** For how long after an outage a 403 may come from a server that is still starting, in milliseconds. */
const AFTER_OUTAGE = 60_000;

/** Gives the error that a wait is to be told of, for one that ended an attempt. */
export type LossReader = (
  error: ClusterError,
  demand: TypeDemand | FeedDemand,
  attempt: Attempt,
) => Promise<ClusterError>;

/**
 * A wait does without objects that it may not read, and so could change a verdict. It is therefore told `forbidden` only
 * of a real lack of permission, and not of an outage that looks like one.
 */
export function createLossReader(): LossReader {
  const confirm = sharedTask((signal, attempt: Attempt) => confirmStarted({ ...attempt, signal }));
  let lastOutage = -Infinity;

  return async (error, demand, attempt) => {
    if (error.cause === "unreachable") lastOutage = performance.now();
    if (error.cause !== "forbidden" || demand.kind !== "feed") return error;
    if (error instanceof LoginError) return demand.related ? new ClusterError("unreachable", error.message) : error;
    if (performance.now() - lastOutage > AFTER_OUTAGE) return error;
    return confirm(attempt.signal, attempt).then(
      () => error,
      () => new ClusterError("unreachable", "the API server is starting, and may not have loaded its roles yet"),
    );
  };
}
