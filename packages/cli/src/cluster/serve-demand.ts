import type { FeedDemand, LossCause, TypeDemand, WaitEvent } from "@kready/engine";
import { pauseUnlessAborted, scoped } from "../system/abort.ts";
import { ClusterError } from "./cluster-error.ts";
import type { LossReader } from "./create-loss-reader.ts";
import type { Discovery } from "./discovery/create-discovery.ts";
import { followType } from "./discovery/follow-type.ts";
import { type Resolution, resolveType } from "./discovery/resolve-type.ts";
import type { Confirmations } from "./feed/create-confirmations.ts";
import { followFeed, type Pace } from "./feed/follow-feed.ts";
import type { WatchSlots } from "./feed/watch-slots.ts";
import { IDLE_TIMEOUT } from "./limits.ts";
import type { Attempt } from "./transport/attempt.ts";
import type { Connection } from "./transport/create-connection.ts";

/** The first and the longest pause between attempts, in milliseconds, before jitter shortens them by up to half. */
const BACKOFF = { first: 100, most: 1000 } as const;

/** A refusal that has lasted a minute is asked about ever less often, down to once in 30 s. A watch may meet it for weeks. */
const REFUSAL = { pausePerAge: 1 / 60, most: 30_000 } as const;

/** An attempt that lasted this many milliseconds after its list was a success, so the backoff starts over. */
const STEADY = 2000;

/** How often to look whether a credential plugin is what holds a demand up, in milliseconds. */
const PLUGIN_NOTICE = 750;

/** What all of a cluster's demands share. */
export interface Access {
  readonly connection: Connection;
  readonly discovery: Discovery;
  readonly readLoss: LossReader;
  readonly pace: Pace;
  readonly confirmations: Confirmations;
  readonly slots: WatchSlots;
  /** Replaces the default idle timeout of a request. */
  readonly requestTimeout?: number;
  /** That default, where there is no second attempt. */
  readonly onceTimeout: number;
}

/** Where a demand's events go, and for how long. */
export interface ServeOptions {
  emit(event: WaitEvent): void;
  readonly signal: AbortSignal;
  /** Stop at the first `resolved`, `listed` or `lost`, and open no watch. */
  readonly once: boolean;
}

/** Attempts a demand again and again, turning each new kind of ClusterError into a `lost`. Resolves on abort. */
export async function serveDemand(
  access: Access,
  demand: TypeDemand | FeedDemand,
  options: ServeOptions,
): Promise<void> {
  const { signal, once } = options;
  let idleTimeout: number = once ? access.onceTimeout : IDLE_TIMEOUT.first;
  let backoff: number = BACKOFF.first;
  let lastLoss: string | undefined;
  let listedAt: number | undefined;
  let refusedAt: number | undefined;
  const emit = (event: WaitEvent): void => {
    if (event.type === "listed") [lastLoss, listedAt] = [undefined, listedAt ?? performance.now()];
    if (!signal.aborted) options.emit(event);
  };
  const lose = (cause: LossCause, message: string): void => {
    if (message !== lastLoss) emit({ type: "lost", id: demand.id, cause, message });
    lastLoss = message;
  };
  const sayWhatIsAwaited = (): void => {
    const awaited = access.connection.waitingFor();
    if (awaited && listedAt === undefined) lose("unreachable", awaited);
  };

  const timer = once ? undefined : setInterval(sayWhatIsAwaited, PLUGIN_NOTICE);
  try {
    while (!signal.aborted) {
      const terms = {
        connection: access.connection,
        idleTimeout: access.requestTimeout || idleTimeout,
        waitsOutRetryAfter: once,
      };
      const thrown = await scoped([signal], (scope) =>
        attemptOnce({ ...terms, signal: scope }, access, { demand, emit, once }),
      ).catch((reason: unknown) => reason);
      if (thrown === undefined || signal.aborted) return;
      if (!(thrown instanceof ClusterError)) throw thrown;
      const error = await access.readLoss(thrown, demand, { ...terms, signal });
      if (demand.kind === "feed" && error.cause === "missing") access.discovery.invalidate();
      lose(error.cause, error.message);
      if (once) return;
      if (error.timedOut) idleTimeout = Math.min(idleTimeout * 2, IDLE_TIMEOUT.most);
      const wasSteady = listedAt !== undefined && performance.now() - listedAt > STEADY;
      backoff = wasSteady ? BACKOFF.first : Math.min(backoff * 2, BACKOFF.most);
      const isStillRefused = error.cause === "forbidden" && listedAt === undefined;
      refusedAt = isStillRefused ? (refusedAt ?? performance.now()) : undefined;
      listedAt = undefined;
      await pauseUnlessAborted(
        Math.max(error.retryAfter ?? 0, pauseAfterRefusal(refusedAt), backoff * (1 - Math.random() / 2)),
        signal,
      );
    }
  } finally {
    clearInterval(timer);
  }
}

function pauseAfterRefusal(since: number | undefined): number {
  return since === undefined ? 0 : Math.min((performance.now() - since) * REFUSAL.pausePerAge, REFUSAL.most);
}

async function attemptOnce(
  attempt: Attempt,
  { discovery, pace, confirmations, slots }: Access,
  { demand, emit, once }: Omit<ServeOptions, "signal"> & { demand: TypeDemand | FeedDemand },
): Promise<void> {
  if (demand.kind === "feed")
    return followFeed(attempt, {
      demand,
      emit,
      once,
      pace,
      slots,
      confirmation: confirmations.register(attempt.signal),
    });
  const resolved = (resolution: Resolution): void => emit({ type: "resolved", id: demand.id, ...resolution });
  if (demand.follow && !once) return followType(attempt, discovery, { ref: demand.type, pace, resolved });
  resolved(await resolveType(attempt, discovery, demand.type));
}
