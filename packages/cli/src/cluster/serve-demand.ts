import type { FeedDemand, TypeDemand, WaitEvent } from "@kready/engine";
import { pauseUnlessAborted, scoped } from "../system/abort.ts";
import { ClusterError } from "./cluster-error.ts";
import type { Discovery } from "./discovery/create-discovery.ts";
import { followType } from "./discovery/follow-type.ts";
import { type Resolution, resolveType } from "./discovery/resolve-type.ts";
import type { Confirmations } from "./feed/create-confirmations.ts";
import { followFeed, type Pace } from "./feed/follow-feed.ts";
import { kindGone } from "./feed/list-pages.ts";
import type { WatchSlots } from "./feed/watch-slots.ts";
import { IDLE_TIMEOUT } from "./limits.ts";
import { type Meaning, readLoss } from "./read-loss.ts";
import type { Attempt } from "./transport/attempt.ts";
import type { Connection } from "./transport/create-connection.ts";

/** The first and the longest pause between attempts, in milliseconds, before jitter shortens them by up to half. */
const BACKOFF = { first: 100, most: 1000 } as const;

/** A refusal that has lasted a minute is asked about ever less often, down to once in 30 s. A watch may meet it for weeks. */
const REFUSAL = { pausePerAge: 1 / 60, most: 30_000 } as const;

/** An attempt that lasted this many milliseconds after its list was a success, so the backoff starts over. */
const STEADY = 2000;

/** For how many milliseconds a kind may be between two versions before that counts as an outage. */
const LONGEST_MOVE = 5000;

/** How often to look whether a credential plugin is what holds a demand up, in milliseconds. */
const PLUGIN_NOTICE = 750;

/** What all of a cluster's demands share. */
export interface Access {
  readonly connection: Connection;
  readonly discovery: Discovery;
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
export function serveDemand(access: Access, demand: TypeDemand | FeedDemand, options: ServeOptions): Promise<void> {
  return new Service(access, demand, options).run();
}

/** The serving of one demand. */
class Service {
  private readonly access: Access;
  private readonly options: ServeOptions;
  /** A feed follows its kind to another version. */
  private demand: TypeDemand | FeedDemand;
  private idleTimeout: number;
  private backoff: number = BACKOFF.first;
  private listedAt: number | undefined;
  /** How the attempts since the last list have ended, and since when they have ended so. */
  private setback: { readonly kind: ClusterError["cause"] | "moving"; readonly since: number } | undefined;
  private toldLoss: string | undefined;
  private toldOffset = 0;

  constructor(access: Access, demand: TypeDemand | FeedDemand, options: ServeOptions) {
    this.access = access;
    this.demand = demand;
    this.options = options;
    this.idleTimeout = options.once ? access.onceTimeout : IDLE_TIMEOUT.first;
  }

  async run(): Promise<void> {
    const { signal, once } = this.options;
    const timer = once ? undefined : setInterval(() => this.sayWhatIsAwaited(), PLUGIN_NOTICE);
    try {
      while (!signal.aborted) {
        const pause = await scoped([signal], (scope) => this.takeTurn(scope));
        if (pause === undefined) return;
        await pauseUnlessAborted(pause, signal);
      }
    } finally {
      clearInterval(timer);
    }
  }

  /** Makes one attempt, and tells how it ended. Gives the pause before the next, if there is to be one. */
  private async takeTurn(signal: AbortSignal): Promise<number | undefined> {
    const { connection, discovery, requestTimeout } = this.access;
    const { demand } = this;
    const attempt = {
      connection,
      signal,
      idleTimeout: requestTimeout || this.idleTimeout,
      waitsOutRetryAfter: this.options.once,
    };
    // A kind that was gone may be back with another scope, and its old path would then list other objects.
    const isGone = this.setback?.kind === "missing" && demand.kind === "feed";
    const thrown = isGone ? kindGone(demand) : await this.attempt(attempt).catch((reason: unknown) => reason);
    if (thrown === undefined || signal.aborted) return undefined;
    if (!(thrown instanceof ClusterError)) throw thrown;
    return this.react(
      await readLoss(thrown, demand, { attempt, discovery, wasRefused: this.setback?.kind === "forbidden" }),
    );
  }

  private async attempt(attempt: Attempt): Promise<void> {
    const { discovery, pace, confirmations, slots } = this.access;
    const { demand, emit } = this;
    const { once } = this.options;
    if (demand.kind === "feed") {
      // It stays registered until its loss has been told, or it would count as confirmed in between.
      const following = {
        demand,
        emit,
        once,
        pace,
        slots,
        confirmation: confirmations.register(demand.id, attempt.signal),
      };
      return scoped([attempt.signal], (signal) => followFeed({ ...attempt, signal }, following));
    }
    const resolved = (resolution: Resolution): void => emit({ type: "resolved", id: demand.id, ...resolution });
    if (demand.follow && !once) return followType(attempt, discovery, { ref: demand.type, pace, resolved });
    resolved(await resolveType(attempt, discovery, demand.type));
  }

  private react(meaning: Meaning): number | undefined {
    const now = performance.now();
    const kind = meaning.type === "lost" ? meaning.error.cause : meaning.type === "moving" ? "moving" : "forbidden";
    const isNew = this.setback?.kind !== kind;
    const wasListed = this.listedAt !== undefined;
    const wasSteady = now - (this.listedAt ?? now) > STEADY;
    if (isNew) this.setback = { kind, since: now };
    const lasted = now - (this.setback?.since ?? now);
    this.listedAt = undefined;
    if (meaning.type === "moving" && meaning.resource)
      this.demand = { ...this.demand, resource: meaning.resource } as FeedDemand;

    if (meaning.type === "lost" || (meaning.type === "moving" && lasted > LONGEST_MOVE)) {
      this.lose(meaning.error);
      if (this.options.once) return undefined;
    } else {
      // It is not lost, but neither is it current.
      if (wasListed) this.emit({ type: "listing", id: this.demand.id });
      if (isNew) return 0;
    }
    const { timedOut, retryAfter = 0 } = meaning.type === "lost" ? meaning.error : {};
    if (timedOut) this.idleTimeout = Math.min(this.idleTimeout * 2, IDLE_TIMEOUT.most);
    this.backoff = wasSteady ? BACKOFF.first : Math.min(this.backoff * 2, BACKOFF.most);
    const afterRefusal = kind === "forbidden" ? Math.min(lasted * REFUSAL.pausePerAge, REFUSAL.most) : 0;
    return Math.max(retryAfter, afterRefusal, this.backoff * (1 - Math.random() / 2));
  }

  private readonly emit = (event: WaitEvent): void => {
    const { emit, signal } = this.options;
    const offset = this.access.connection.clockOffset();
    if (event.type === "listed") {
      this.listedAt ??= performance.now();
      this.setback = this.toldLoss = undefined;
    }
    if (signal.aborted) return;
    if (offset !== this.toldOffset) emit({ type: "clock", id: this.demand.id, offset });
    this.toldOffset = offset;
    emit(event);
  };

  private lose({ cause, message }: Pick<ClusterError, "cause" | "message">): void {
    if (`${cause} ${message}` !== this.toldLoss) this.emit({ type: "lost", id: this.demand.id, cause, message });
    this.toldLoss = `${cause} ${message}`;
  }

  private sayWhatIsAwaited(): void {
    const message = this.access.connection.waitingFor();
    if (message && this.listedAt === undefined) this.lose({ cause: "unreachable", message });
  }
}
