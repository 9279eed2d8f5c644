import { type JsonMap, worse } from "@kready/basics";
import { Explainer } from "../explain/explainer.ts";
import type { Change } from "../model/change.ts";
import type { WaitEvent } from "../model/demand.ts";
import type { WaitOptions } from "../model/wait.ts";
import type { ClusterState } from "../report/make-report.ts";
import type { Backlog } from "../store/backlog.ts";
import { Exchange } from "../store/exchange.ts";
import { Feed } from "../store/feed.ts";
import { hasCome, type Moment } from "../store/moments.ts";
import { invalidate } from "../store/reader.ts";
import type { Source } from "../store/source.ts";
import { type ProbeSource, Store } from "../store/store.ts";
import { Verdicts } from "../store/verdicts.ts";
import type { Mode, TrackContext } from "./context.ts";
import type { Criteria } from "./criteria.ts";
import { GateTracker } from "./gate-tracker.ts";
import { ResourceSet } from "./resource-set.ts";
import { combine, NOTHING, type Tally } from "./tally.ts";

/** What a tracker follows, and for whom. */
export interface TrackerOptions
  extends Pick<WaitOptions, "engine" | "targets" | "gate" | "trace" | "offline" | "logLines" | "verify" | "minReady"> {
  readonly mode: Mode;
  /** The rules of the targets, then those of each check of the gate. */
  readonly criteria: readonly [Criteria, ...Criteria[]];
  readonly settle: number;
  readonly backlog: Backlog;
  isApplying(): boolean;
  /** The cluster's name, where there are several. */
  readonly context?: string;
  readonly tell?: (change: Change) => void;
}

/**
 * Verdicts that read the time change with no event, so they are made again at a tick. So is whatever goes through many
 * objects, and would make an event cost more with more of them.
 */
const TICK = {
  /** The shortest time between ticks, in milliseconds. At a tick, the verdicts that read the time are made again. */
  least: 500,
  /** The time between ticks for each such verdict, in milliseconds, where that comes to more. */
  each: 2,
} as const;

/** Follows the objects and checks of one cluster, and their verdicts. It never ends. */
export class Tracker {
  readonly exchange: Exchange;
  /** When to step again if nothing happens before. */
  tickAt: Moment;
  tally: Tally = { ...NOTHING, passes: false };
  private readonly options: TrackerOptions;
  private readonly store: Store;
  private readonly verdicts: Verdicts;
  private readonly resources: ResourceSet;
  private readonly gate: GateTracker | undefined;
  private readonly explainer: Explainer | undefined;
  private isTick = false;
  /** When related objects that decide something were last away. */
  private awayUntil: Moment;
  private wasAway = false;

  constructor(options: TrackerOptions) {
    const { engine, targets, gate, mode, offline, tell, logLines, verify = false, minReady, isApplying } = options;
    const [criteria, ...ofChecks] = options.criteria;
    const exchange = new Exchange(options.context, options.backlog);
    const store = new Store(exchange, (message) => tell?.({ type: "notice", message }));
    const verdicts = new Verdicts(store, {
      ...options,
      asked: { verify, minReady },
      strict: criteria.strict,
      mindsStuck: criteria.degradedFor !== undefined,
    });
    const context: TrackContext = { engine, mode, verifies: verify, isApplying, exchange, store, verdicts, tell };
    this.options = options;
    this.exchange = exchange;
    this.store = store;
    this.verdicts = verdicts;
    this.resources = new ResourceSet(context, targets, criteria);
    this.gate = gate && new GateTracker(context, gate, ofChecks);
    const explains = mode !== "watch" && !offline;
    this.explainer = explains ? new Explainer({ store, verdicts, tell, logLines, remembers: verify }) : undefined;
  }

  get context(): string | undefined {
    return this.options.context;
  }

  /** Whether the report would gain from an answer that is on its way. */
  get isIncomplete(): boolean {
    const warns = this.sets().some(({ ledger }) => ledger.warningsPending.size > 0);
    const waits = this.tally.passes ? warns : warns || this.tally.loading || !!this.explainer?.isPending;
    const isLoading = waits && this.store.sources().some(({ state }) => state === "loading");
    return isLoading || (!this.tally.passes && !!this.explainer?.isReadingLogs);
  }

  /** Whether the cluster does not answer, or refuses all that is asked of it, as once a credential has expired. */
  get isCutOff(): boolean {
    const sources = this.targetSources();
    const isShutOut =
      sources.some(({ state }) => state === "forbidden") &&
      sources.every((each) => !(each instanceof Feed) || each.state === "forbidden" || each.state === "missing");
    return [...sources, ...this.relatedSources()].some(isAway) || isShutOut || !!this.gate?.isCutOff;
  }

  /** Judges objects that come from no cluster. */
  add(objects: readonly JsonMap[], now: number): void {
    this.exchange.now = now;
    this.exchange.backlog.renewIfIdle();
    for (const object of objects) this.exchange.backlog.add(() => this.resources.add(object));
  }

  /** Begins a step. */
  moveTo(now: number): void {
    this.exchange.now = now;
    this.exchange.step++;
    this.isTick = hasCome(this.tickAt, now);
    if (!this.isTick) return;
    this.tickAt = undefined;
    invalidate(this.verdicts.timed);
  }

  /** Applies what has happened. Events for other trackers are dropped. */
  receive(events: readonly WaitEvent[]): void {
    for (const event of events) if ("id" in event) this.exchange.receive(event);
  }

  /** Brings every verdict up to date, as far as this step's share of work goes. With `exact`, nothing waits for a tick. */
  judge(exact: boolean): Tally {
    const { targets, offline, mode } = this.options;
    // Closing a feed hands its readers over to a wider one, so they are judged after it too.
    this.store.plan();
    for (const set of this.sets()) set.refresh();
    const ofGate = this.gate?.tally(exact || this.isTick || mode === "look") ?? NOTHING;
    this.store.plan();
    const ofTargets = targets.length > 0 || offline ? this.resources.tally() : NOTHING;
    this.tally = this.withRelated(combine(ofTargets, ofGate));
    if (this.verdicts.timed.size > 0 || this.gate?.needsTick) this.askForTick();
    return this.tally;
  }

  /** Asks for what explains all that is in the way. With `exact`, that does not wait for a tick however much it is. */
  explain(exact: boolean): void {
    const { explainer } = this;
    if (!explainer) return;
    const sets = this.tally.passes ? [] : this.sets();
    if (exact || this.isTick || !explainer.hasMany)
      explainer.explain(sets.flatMap(({ ledger }) => [...ledger.blocking]));
    else this.askForTick();
    this.store.plan();
  }

  /** The feeds and probes that an ending rests on. */
  evidence(): { feeds: Feed[]; probes: ProbeSource[] } {
    const sources = new Set([...this.targetSources(), ...this.relatedSources()]);
    const feeds = [...sources].filter((source) => source instanceof Feed).filter(({ isRead }) => isRead);
    return { feeds, probes: this.probes() };
  }

  /** The probes that decide whether the gate passes. */
  probes(): ProbeSource[] {
    return this.gate?.probes() ?? [];
  }

  /** How the cluster stands, for a report. Only the last one has logs. With `isUndone`, it has what no longer shows. */
  state(isLast: boolean, isUndone = false): ClusterState {
    const { explain, notes } = this.explainer?.findings(isLast && !this.tally.passes) ?? {};
    const { rows, status } = this.resources.report(explain);
    const { checks = [], status: ofGate = "Ready", errors = [] } = this.gate?.report(explain) ?? {};
    const [own, related] = [this.resources.sources(), this.relatedSources()];
    const unread = [...own.filter(({ isUnknown }) => isUnknown), ...related.filter(isAway)];
    const isAnswered = !this.tally.loading || this.targetSources().some(({ state }) => state !== "loading");
    return {
      context: this.options.context,
      passes: this.tally.passes,
      status: worse(status, ofGate),
      resources: rows,
      earlier: isUndone || this.resources.isUndone ? this.explainer?.earlier() : undefined,
      checks,
      notes,
      errors: [...unread.map(({ message }) => message).filter(Boolean), ...errors, ...this.resources.unreadApis()],
      isSilent: [...own, ...related].some(({ state }) => state === "loading"),
      isOutdated: this.resources.ledger.total > 0 && unread.some(isAway),
      reachable: isAnswered && !this.isCutOff,
    };
  }

  private sets(): ResourceSet[] {
    return [this.resources, ...(this.gate?.sets() ?? [])];
  }

  private targetSources(): Source[] {
    return this.sets().flatMap((set) => set.sources());
  }

  /** The sources of related objects that some status rests on, or waits for. */
  private relatedSources(): Source[] {
    const waits = this.sets().some(({ ledger }) => ledger.pending.size > 0);
    return this.store.sources().filter(({ deciders, wasAnswered }) => deciders.size > 0 && (wasAnswered || waits));
  }

  /** While related objects are away, nothing passes and nothing is given up. */
  private withRelated(tally: Tally): Tally {
    const sources = this.relatedSources();
    const away = sources.some(isAway);
    if (this.wasAway) this.awayUntil = this.exchange.now;
    this.wasAway = away;
    // What is final has no need of them.
    const steadySince = tally.steadySince === undefined ? undefined : this.awayUntil;
    const loading = sources.some(({ state }) => state === "loading");
    const all = combine(tally, { ...NOTHING, passes: !away, steadySince, unreachable: away, loading });
    return away ? { ...all, givesUp: undefined } : all;
  }

  private askForTick(): void {
    if (this.options.mode === "look") return;
    this.tickAt ??= this.exchange.now + Math.max(TICK.least, this.verdicts.timed.size * TICK.each);
  }
}

function isAway({ state }: Source): boolean {
  return state === "unreachable";
}
