import type { FeedDemand, TypeDemand } from "@kready/engine";
import type { Backend } from "../model/backend.ts";
import type { ConnectionOptions } from "../model/connection-options.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { scoped, sharedController } from "../system/abort.ts";
import { ClusterError } from "./cluster-error.ts";
import { createDiscovery } from "./discovery/create-discovery.ts";
import { createConfirmations } from "./feed/create-confirmations.ts";
import { DEFAULT_PACE, type Pace } from "./feed/follow-feed.ts";
import { createWatchSlots } from "./feed/watch-slots.ts";
import { IDLE_TIMEOUT } from "./limits.ts";
import { type ServeOptions, serveDemand } from "./serve-demand.ts";
import type { ServiceRequest } from "./service/find-backend.ts";
import { createConnection, type SharedSetup } from "./transport/create-connection.ts";

/** Read access to one cluster. */
export interface Cluster {
  /**
   * Context name and default namespace. Rejects with a ClusterError while there is no usable kubeconfig (it is read
   * again on the next call), and with a UsageError for a malformed one or an unknown context.
   */
  describe(): Promise<{ context?: string; namespace: string; server: string }>;
  /**
   * One GET; any HTTP status resolves. Connection, TLS and credential trouble rejects with a ClusterError,
   * and an abort with the signal's reason, or with a ClusterError that names the plugin that was awaited.
   */
  get(path: string, options: { signal: AbortSignal; accept?: string }): Promise<{ status: number; body: string }>;
  /**
   * Serves a demand of the wait loop: a type until it is resolved, a feed or a followed type until the signal aborts, or with `once`
   * until the first `resolved`, `listed` or `lost`. Only a UsageError rejects it.
   */
  serve(demand: TypeDemand | FeedDemand, options: ServeOptions): Promise<void>;
  /** Resolves once the feed of a demand has shown that it is still current, or has been lost. */
  confirm(id: string): Promise<void>;
  /** Chooses the Pod that is to answer for a Service, and rejects with why there is none. `signal` ends its connections. */
  findBackend(service: ServiceRequest, signal: AbortSignal): Promise<Backend>;
  /** Leaves no socket, timer or child process. */
  close(): void;
}

/** How to reach a cluster, and how long to wait for it. */
export interface ClusterOptions extends ConnectionOptions {
  /** Milliseconds that a request may go without progress, and a credential plugin may run. 0 keeps the defaults. */
  readonly requestTimeout?: number;
  /** How often to poll and to check a silent watch. */
  readonly pace?: Pace;
  readonly shared?: SharedSetup;
  /** Others share the run, so it opens fewer connections, and one look waits less long for it. */
  readonly isOneOfSeveral?: boolean;
}

/** Nothing is read, and nothing is connected to, until the first call. */
export function openCluster(options: ClusterOptions, surroundings: Surroundings): Cluster {
  const { requestTimeout, pace = DEFAULT_PACE } = options;
  const onceTimeout = options.isOneOfSeveral ? IDLE_TIMEOUT.first : IDLE_TIMEOUT.once;
  const lifetime = sharedController();
  const connection = createConnection(options, surroundings, lifetime.signal);
  const access = {
    connection,
    discovery: createDiscovery({ inTurn: options.isOneOfSeveral }),
    pace,
    requestTimeout,
    onceTimeout,
    confirmations: createConfirmations(),
    slots: createWatchSlots(),
  };
  return {
    async describe() {
      const { context, namespace, server } = await connection.settings(lifetime.signal);
      return { context, namespace, server };
    },
    get: (path, { signal: caller, accept }) =>
      scoped([caller, lifetime.signal], async (signal) => {
        const idleTimeout = requestTimeout || onceTimeout;
        const { status, body } = await connection.read({ path, accept: accept ?? "*/*", signal, idleTimeout });
        return { status, body };
      }).catch((error) => {
        const awaited = connection.waitingFor();
        throw awaited ? new ClusterError("unreachable", awaited) : error;
      }),
    serve: (demand, serving) =>
      scoped([serving.signal, lifetime.signal], (signal) => serveDemand(access, demand, { ...serving, signal })),
    confirm: access.confirmations.confirm,
    async findBackend(service, signal) {
      const { findBackend } = await import("./service/find-backend.ts");
      const idleTimeout = requestTimeout || IDLE_TIMEOUT.first;
      return findBackend({ connection, signal, idleTimeout, waitsOutRetryAfter: true }, service);
    },
    close: () => lifetime.abort(),
  };
}
