import { cached, groupOf, identityOf, type JsonMap, type Status, worse } from "@kready/basics";
import type { Assessment } from "../model/assessment.ts";
import type { ResourceReport } from "../model/documents.ts";
import type { FullTarget, Target } from "../model/target.ts";
import type { Verdict } from "../model/verdict.ts";
import { foldOwned } from "../report/fold-owned.ts";
import { type Explain, toRow } from "../report/to-row.ts";
import { MOST_FEEDS } from "../store/choose-extents.ts";
import { Entry } from "../store/entry.ts";
import { earliest, hasCome, type Moment } from "../store/moments.ts";
import type { Source } from "../store/source.ts";
import type { TrackContext } from "./context.ts";
import type { Criteria } from "./criteria.ts";
import { gapsOf } from "./gaps-of.ts";
import { Ledger } from "./ledger.ts";
import { Member, type Membership } from "./member.ts";
import { Ownership } from "./ownership.ts";
import { type GivingUp, sooner, type Tally } from "./tally.ts";
import { TargetTracker } from "./target-tracker.ts";
import { Troubles } from "./troubles.ts";

/** The union of some targets, judged by one set of rules: a command's targets, or a gate's `resources` check. */
export class ResourceSet {
  readonly ledger = new Ledger<Member>();
  private readonly shared: Membership;
  private readonly members = new Map<string, Member>();
  private readonly given: Member[] = [];
  /** The trackers of the set's own targets, under `undefined`, and of those that each of them has brought. */
  private readonly bySource = new Map<TargetTracker | undefined, readonly TargetTracker[]>();
  private trackers: readonly TargetTracker[] = [];
  /** Since when enough objects have passed. */
  private enoughSince: Moment;
  private wasApplying = false;

  constructor(context: TrackContext, targets: readonly FullTarget[], criteria: Criteria) {
    const ownership = targets.some(({ type }) => type === "*") ? new Ownership() : undefined;
    const troubles = criteria.degradedFor === undefined ? undefined : new Troubles<Member>(context.verifies);
    this.shared = { context, criteria, troubles, ledger: this.ledger, dirty: new Set(), ownership };
    this.setTargets(undefined, targets);
  }

  /** Whether every target has been read, so that the members are all there are. */
  get complete(): boolean {
    return this.sources().every(({ isRead }) => isRead);
  }

  /** Whether every target gives names, so that no other object can join. */
  get named(): boolean {
    return this.trackers.every(({ target }) => target.names);
  }

  /** Whether an object that brings the others has failed, so that they may have been rolled back. */
  get isUndone(): boolean {
    return [...this.ledger.blocking].some(({ role, assessment }) => role.bringsTargets && assessment.failed);
  }

  /** What the targets' `where` could not decide. */
  get problem(): string | undefined {
    return this.trackers.find((tracker) => tracker.problem)?.problem;
  }

  /** Adds an object from no cluster. It is its own member whatever its name, and only its assessment is kept. */
  add(object: JsonMap): void {
    const member = new Member(this.shared, { selected: false });
    member.update(new Entry(object), true);
    member.letGoOfObject();
    this.given.push(member);
  }

  /** Assesses again the members that read something which has changed. */
  refresh(): void {
    const { dirty, context } = this.shared;
    for (const member of dirty) {
      if (context.exchange.backlog.isFull) return;
      // While its own feed is away it may be out of date, and says nothing beside fresher related objects.
      if (member.feed?.state === "current") member.refresh();
    }
  }

  sources(): Source[] {
    return this.trackers.flatMap((tracker) => tracker.sources());
  }

  /** A message for each API that a target may stand for too, but that could not be asked. */
  unreadApis(): string[] {
    return this.trackers.flatMap(({ types }) => types.flatMap(({ unread }) => unread)).map(({ message }) => message);
  }

  gaps(): Assessment[] {
    return this.trackers.flatMap(gapsOf);
  }

  tally(): Tally {
    const { criteria, context } = this.shared;
    const { total, ready, pending, absent, failed } = this.ledger;
    const sources = this.sources();
    const unreachable =
      sources.some(({ isUnknown }) => isUnknown) || this.trackers.some((each) => each.unreadApis().length > 0);
    const loading = sources.some(({ state }) => state === "loading");
    const { min } = criteria;
    const enough = min === undefined ? ready === total : ready >= min;
    const allFound = absent === 0 && this.gaps().every((gap) => gap.ready);
    const suffices = enough && allFound && !unreachable;
    this.enoughSince = suffices ? (this.enoughSince ?? context.exchange.now) : undefined;
    // Under `--min`, one that passes but waits for related objects may be among those that are needed.
    const unconfirmed = enough ? [...pending].filter(({ assessment }) => assessment.ready).length : 0;
    const spare = ready - (min ?? total);
    const passes = suffices && unconfirmed <= spare;
    const changesAt = context.verifies ? this.allowForWhatIsComing() : undefined;
    return {
      loading,
      passes,
      steadySince: this.steadySince(),
      settlesAt: passes ? this.ledger.settlesAt(spare) : undefined,
      failed: failed > 0 && !enough,
      givesUp: enough ? undefined : sooner(this.givesUpOnFailure(loading), this.givesUpOnTrouble(!unreachable)),
      unreachable,
      changesAt,
      lacksRevision:
        criteria.revision !== undefined && (passes ? this.ledger.revisions.wanted === 0 : this.canHaveNoRevision()),
    };
  }

  /** When `--degraded-for` runs out. */
  givesUpOnTrouble(connected: boolean): GivingUp | undefined {
    const { degradedFor } = this.shared.criteria;
    const { now } = this.shared.context.exchange;
    return connected ? this.shared.troubles?.givesUp(degradedFor ?? 0, now) : undefined;
  }

  /** The objects that are not ignored. */
  objects(): JsonMap[] {
    return [...this.members.values()].flatMap(({ entry, assessment }) =>
      entry && !assessment.ignored ? [entry.object] : [],
    );
  }

  /** The verdict on a member's object. */
  verdictOn(object: unknown): Verdict | undefined {
    const { apiVersion, kind, namespace = "", name } = identityOf(object);
    return this.members.get(`${groupOf(apiVersion)}/${kind}/${namespace}/${name}`)?.assessment.verdict;
  }

  /** The report's rows in the order of the targets, and the worst status among those that count. */
  report(explain?: Explain): { rows: ResourceReport[]; status: Status } {
    const listed = new Set(this.given);
    for (const tracker of this.trackers)
      for (const member of inOrder(tracker)) if (!member.isHidden) listed.add(member);
    const members = [...listed];
    const gaps = this.gaps();
    const rows = this.shared.ownership
      ? foldOwned(members.map((member) => ({ uid: member.uid, owner: member.owner, row: member.row(explain) })))
      : members.map((member) => member.row(explain));
    let status: Status = this.sources().some(({ isRefused }) => isRefused) ? "Unknown" : "Ready";
    for (const { verdict, ignored } of [...members.map((member) => member.assessment), ...gaps]) {
      if (!ignored) status = worse(status, verdict.status);
    }
    return { rows: rows.concat(gaps.map((gap) => toRow(gap))), status };
  }

  /** Puts targets in place of those that `source` brought before. One of the same type and namespace keeps its members. */
  private setTargets(source: TargetTracker | undefined, targets: readonly FullTarget[]): void {
    const placeOf = ({ type, namespace }: Target): string => JSON.stringify([type, namespace]);
    const earlier = new Map(this.bySource.get(source)?.map((tracker) => [placeOf(tracker.target), tracker]));
    const widespread = inManyNamespaces(targets);
    const trackers = targets.map((target) => {
      const brought = (more: readonly Target[]): void => this.setTargets(tracker, more);
      const placing = { set: this.shared, all: this.members, readsCluster: widespread.has(target), brought };
      const tracker: TargetTracker = earlier.get(placeOf(target)) ?? new TargetTracker(target, placing);
      earlier.delete(placeOf(target));
      tracker.follow(target);
      return tracker;
    });
    for (const tracker of earlier.values()) tracker.stop();
    this.bySource.set(source, trackers);
    this.trackers = [...this.bySource.values()].flat();
  }

  /** Stops the clocks of what is stuck while something else is on its way. Gives when that would be stuck itself. */
  private allowForWhatIsComing(): Moment {
    const { context, troubles } = this.shared;
    const { now } = context.exchange;
    if (this.wasApplying && !context.isApplying()) {
      troubles?.restart(now);
      this.ledger.renewGrace(now);
    }
    this.wasApplying = context.isApplying();
    const stuck = troubles?.stuck().filter((member) => !member.isAwaited) ?? [];
    const roots = new Set(stuck.map((member) => member.root));
    const others = stuck.length > 0 ? [...this.ledger.blocking].filter((member) => !roots.has(member.root)) : [];
    const awaited = others.find((member) => member.isAwaited);
    troubles?.excuse(awaited !== undefined, now);
    return earliest(
      ...(troubles?.stuck() ?? [])
        .map(({ assessment }) => assessment.verdict.stuckAt)
        .filter((at) => !hasCome(at, now)),
    );
  }

  /** Whether every type is known, and has no policy that could say a revision. */
  private canHaveNoRevision(): boolean {
    const { engine } = this.shared.context;
    const kinds = this.trackers.flatMap((each) =>
      Array.from(each.feeds.values(), ({ resource }) => each.identityIn(resource, "")),
    );
    const areKnown =
      this.trackers.length > 0 && this.trackers.every(({ types }) => types.every(({ isRead }) => isRead));
    return areKnown && !kinds.some((kind) => engine.gives(kind, "revision"));
  }

  private steadySince(): Moment {
    const { total, changeable, disturbedAt } = this.ledger;
    const allFinal = total > 0 && changeable === 0;
    if (allFinal) return undefined;
    return this.shared.criteria.min === undefined ? disturbedAt : this.enoughSince;
  }

  private givesUpOnFailure(loading: boolean): GivingUp | undefined {
    const { min, failFast = true } = this.shared.criteria;
    const { total, failed, revisions } = this.ledger;
    if (!failFast || failed === 0) return undefined;
    // What has failed may be of the version that is being replaced.
    if (revisions.other > 0 || this.trackers.some(({ target }) => target.isBeingApplied)) return undefined;
    // Among everything, a failure may yet turn out to be superseded by an object that has not been read.
    if (this.shared.ownership && loading) return undefined;
    // Under `--min`, a selection may still grow, and named objects fail only once too few are left.
    const tooFewLeft = min !== undefined && this.named && this.complete && total - failed < min;
    const at = min === undefined ? this.ledger.firstFailure() : tooFewLeft ? this.ledger.lastFailure() : undefined;
    return at === undefined ? undefined : { at };
  }
}

/** The targets that name objects of one type in so many namespaces that one feed for the cluster is cheaper. */
function inManyNamespaces(targets: readonly FullTarget[]): Set<FullTarget> {
  const byType = new Map<string, FullTarget[]>();
  for (const target of targets) {
    const isPlainlyNamed = target.names && !target.selector && !target.fieldSelector;
    // Nobody expects a wait for some Secrets to read all the others.
    const isSecret = typeof target.type === "string" ? /^secrets?$/i.test(target.type) : target.type.kind === "Secret";
    if (isPlainlyNamed && !isSecret) cached(byType, JSON.stringify(target.type), () => []).push(target);
  }
  return new Set([...byType.values()].filter((ofType) => ofType.length > MOST_FEEDS).flat());
}

function inOrder({ target, members }: TargetTracker): Member[] {
  const places = new Map(target.names?.map((name, index) => [name, index]));
  const placeOf = (member: Member): number => places.get(member.assessment.verdict.name) ?? 0;
  return [...members]
    .sort(([aKey, a], [bKey, b]) => placeOf(a) - placeOf(b) || (aKey < bKey ? -1 : 1))
    .map(([, member]) => member);
}
