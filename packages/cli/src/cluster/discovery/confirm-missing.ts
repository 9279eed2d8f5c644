import type { TypeRef } from "@kready/engine";
import { ClusterError } from "../cluster-error.ts";
import { type Attempt, ask, isDenied, refusal } from "../transport/attempt.ts";
import { fullNameOf, type WithdrawnType } from "./api-catalog.ts";
import { matchType } from "./match-type.ts";

/** How long a kind must have been absent, in milliseconds, where its definition cannot be read. */
const VERSION_CHANGE = 3000;

/** The checks of `/readyz` that pass once a server has loaded its CRDs and aggregated APIs. */
const START_UP_CHECK = /^(poststarthook\/|informer-sync|autoregister)/;

/** Rejects while the server is starting. It then refuses what it will allow, and leaves kinds out of its discovery. */
export async function confirmStarted(attempt: Attempt): Promise<void> {
  const askReadiness = () => ask(attempt, { path: "/readyz?exclude=etcd&exclude=etcd-readiness", accept: "*/*" });
  let reply = await askReadiness();
  if (isDenied(reply)) {
    // Until it has loaded its roles, a server refuses everything, even the discovery that is open to every user.
    const discovery = await ask(attempt, { path: "/api" });
    if (isDenied(discovery)) throw refusal(discovery, "discover the cluster's types");
    reply = await askReadiness();
  }
  // A gateway may hide this path.
  if (reply.status < 500 && reply.status !== 429) return;
  const failing = [...reply.body.matchAll(/^\[-\](\S+)/gm)].map(([, name = ""]) => name);
  if (failing.length === 0) throw refusal(reply, "learn whether the API server has started");
  if (failing.some((name) => START_UP_CHECK.test(name))) {
    throw new ClusterError("unreachable", "the API server is starting, and may not list all of its types yet");
  }
}

/**
 * Rejects if a kind that has left discovery may still have objects. When a CRD changes its versions, the old one goes a
 * moment before the new one comes.
 */
export async function confirmRemoved(
  attempt: Attempt,
  withdrawn: readonly WithdrawnType[],
  ref: TypeRef,
): Promise<void> {
  const former = withdrawn.find(({ type }) => Array.isArray(matchType({ types: [type], stale: [] }, ref)));
  if (former === undefined) return;
  const name = fullNameOf(former.type);
  const reply = await ask(attempt, { path: `/apis/apiextensions.k8s.io/v1/customresourcedefinitions/${name}` });
  if (reply.status === 404) return;
  if (isDenied(reply) && performance.now() - former.since > VERSION_CHANGE) return;
  if (reply.status !== 200 && !isDenied(reply)) throw refusal(reply, `learn whether ${name} is still defined`);
  throw new ClusterError("unreachable", `no version of ${name} is served at the moment`, { isBetweenVersions: true });
}
