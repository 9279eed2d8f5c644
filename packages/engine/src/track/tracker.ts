import { type JsonMap, worse } from "@kready/basics";
import type { Change } from "../model/change.ts";
import type { WaitEvent } from "../model/demand.ts";
import type { WatchOptions } from "../model/wait.ts";
import type { ClusterState } from "../report/make-report.ts";
import type { Mode, TrackContext } from "./context.ts";
import type { Criteria } from "./criteria.ts";
import { Exchange } from "./exchange.ts";
import { GateTracker } from "./gate-tracker.ts";
import { earliest, hasCome, type Moment } from "./moments.ts";
import { RelatedStore, type WarningQueries } from "./related/related-store.ts";
import { ResourceSet } from "./resource-set.ts";
import { isLoading, isUnknown, type Source } from "./source.ts";
import { type ProbeSource, Sources } from "./sources.ts";
import { combine, NOTHING, type Tally } from "./tally.ts";
import { TargetFeed } from "./target-feed.ts";

/** What a tracker follows, and for whom. */
export interface TrackerOptions extends Pick<WatchOptions, "engine" | "targets" | "gate" | "trace"> {
  readonly mode: Mode;
  /** The rules of the targets, then those of each check of the gate. */
  readonly criteria: readonly [Criteria, ...Criteria[]];
  readonly settle: number;
  readonly offline?: boolean;
  /** The cluster's name, where there are several. */
  readonly context?: string;
  readonly tell?: (change: Change) => void;
}

/** How often verdicts that read the time are judged again, in milliseconds: at the most, and for each of them. */
const REJUDGE = { most: 500, each: 2 } as const;

/** Follows the objects and checks of one cluster, and their verdicts. It never ends. */
export class Tracker {
  readonly exchange: Exchange;
  private readonly options: TrackerOptions;
  private readonly related: RelatedStore;
  private readonly resources: ResourceSet;
  private readonly gate: GateTracker | undefined;
  private rejudgeAt: Moment;
  /** When related objects that a status depends on last came back from an outage. */
  private relatedBackAt: Moment;
  private relatedWereAway = false;
  private tally: Tally = { ...NOTHING, holds: false };

  constructor(options: TrackerOptions) {
    const { engine, targets, mode, settle, offline, tell, trace = false } = options;
    const [criteria, ...ofChecks] = options.criteria;
    const exchange = new Exchange(options.context);
    const sources = new Sources(exchange, mode === "look", (message) => tell?.({ type: "notice", message }));
    const related = new RelatedStore(sources, warningQueriesOf(mode, criteria));
    const context: TrackContext = { engine, mode, exchange, sources, related, settle, trace, tell };
    this.options = options;
    this.exchange = exchange;
    this.related = related;
    this.resources = new ResourceSet(context, { targets, criteria, offline });
    this.gate = options.gate && new GateTracker(context, options.gate, ofChecks);
  }

  get context(): string | undefined {
    return this.options.context;
  }

  /** When to step again if nothing happens before. */
  get wakeAt(): Moment {
    return earliest(this.rejudgeAt, this.gate?.dueAt, this.exchange.nextTimer());
  }

  /** Whether some warning waits for related objects that are on their way. */
  get isFetching(): boolean {
    return this.related.isLoading();
  }

  /** Whether the cluster does not answer, or refuses all that is asked of it, as once a credential has expired. */
  get isCutOff(): boolean {
    const sources = this.sources();
    const isOut = [...sources, ...this.related.blocking()].some((source) => isAway(source) && !source.isMoving);
    const feeds = sources.filter((source) => source instanceof TargetFeed);
    const isShutOut = sources.some(({ state }) => state === "forbidden") && feeds.every(isRefusedOrMissing);
    return isOut || isShutOut || !!this.gate?.isCutOff;
  }

  /** Judges objects that come from no cluster. */
  add(objects: readonly JsonMap[], now: number): void {
    this.exchange.now = now;
    this.resources.add(objects);
  }

  /** Applies what has happened by `now`. Events for other trackers are dropped. */
  receive(events: readonly WaitEvent[], now: number): void {
    const { exchange } = this;
    exchange.now = now;
    exchange.step++;
    for (const event of events) if ("id" in event) exchange.receive(event);
    exchange.runDueTimers();
  }

  /** Brings every verdict up to date. With `exact`, nothing is put off. */
  judge(exact: boolean): Tally {
    const { targets, offline } = this.options;
    const { now } = this.exchange;
    const rejudges = hasCome(this.rejudgeAt, now);
    // Closing a feed hands its readers over to a wider one, so they are judged after it too.
    this.related.plan();
    for (const set of this.sets()) set.refresh(rejudges);
    const ofGate = this.gate?.tally(exact) ?? NOTHING;
    this.related.plan();
    const ofTargets = targets.length > 0 || offline ? this.resources.tally() : NOTHING;
    this.tally = this.withRelated(combine(ofTargets, ofGate));
    this.scheduleRejudging(rejudges);
    return this.tally;
  }

  /** From now on, what only warnings read is fetched too. Says whether anything had been put off. */
  fetchForWarnings(): boolean {
    return this.related.fetchForWarnings();
  }

  /** The probes on which the passing checks rest. */
  probes(): ProbeSource[] {
    return this.gate?.probes() ?? [];
  }

  /** How the cluster stands, for a report. */
  state(): ClusterState {
    const { rows, status } = this.resources.report();
    const { checks = [], status: ofGate = "Ready", errors = [] } = this.gate?.report() ?? {};
    const own = this.resources.sources();
    const unread = [...own.filter(isUnknown), ...this.related.blocking().filter(isAway)];
    const isAnswered = !this.tally.loading || this.sources().some(({ state }) => state !== "loading");
    return {
      context: this.options.context,
      holds: this.tally.holds,
      status: worse(status, ofGate),
      resources: rows,
      checks,
      errors: [...unread.map(({ message }) => message).filter(Boolean), ...errors, ...this.resources.unreadApis()],
      isSilent: [...own, ...this.related.blocking()].some(({ state }) => state === "loading"),
      isOutdated: this.resources.ledger.total > 0 && unread.some(isAway),
      reachable: isAnswered && !this.isCutOff,
    };
  }

  private sources(): Source[] {
    return this.sets().flatMap((set) => set.sources());
  }

  private sets(): ResourceSet[] {
    return [this.resources, ...(this.gate?.sets() ?? [])];
  }

  /** While related objects are away, nothing passes and nothing is given up. */
  private withRelated(tally: Tally): Tally {
    const sources = this.related.blocking();
    const away = sources.some(isAway);
    if (this.relatedWereAway && !away) this.relatedBackAt = this.exchange.now;
    this.relatedWereAway = away;
    const holds = !away && !sources.some(({ state }) => state === "reloading");
    // What is final has no need of them.
    const steadySince = tally.steadySince === undefined ? undefined : this.relatedBackAt;
    const all = combine(tally, { ...NOTHING, holds, steadySince, unreachable: away, loading: sources.some(isLoading) });
    return away ? { ...all, givesUp: undefined } : all;
  }

  private scheduleRejudging(justRejudged: boolean): void {
    const timed = this.sets().reduce((sum, set) => sum + set.timed, 0);
    const readsTime = timed > 0 || (this.gate?.readsTime && this.options.mode !== "look");
    if (!readsTime || justRejudged) this.rejudgeAt = undefined;
    if (readsTime) this.rejudgeAt ??= this.exchange.now + Math.max(REJUDGE.most, timed * REJUDGE.each);
  }
}

function isAway({ state }: Source): boolean {
  return state === "unreachable";
}

function isRefusedOrMissing({ state }: Source): boolean {
  return state === "forbidden" || state === "missing";
}

/** A wait that is not strict needs the warnings only for its report. */
function warningQueriesOf(mode: Mode, { strict }: Criteria): WarningQueries {
  if (strict) return "blocking";
  return mode === "wait" ? "deferred" : "answered";
}
