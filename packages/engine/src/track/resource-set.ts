import { cached, groupOf, identityOf, type JsonMap, type Status, worse } from "@kready/basics";
import type { Assessment } from "../model/assessment.ts";
import type { ResourceReport } from "../model/documents.ts";
import type { FullTarget } from "../model/target.ts";
import type { Verdict } from "../model/verdict.ts";
import { foldOwned } from "../report/fold-owned.ts";
import { toRow } from "../report/to-row.ts";
import type { TrackContext } from "./context.ts";
import type { Criteria } from "./criteria.ts";
import { gapsOf } from "./gaps-of.ts";
import { Ledger } from "./ledger.ts";
import { Member, type Membership } from "./member.ts";
import type { Moment } from "./moments.ts";
import { Ownership } from "./ownership.ts";
import { MOST_FEEDS } from "./related/choose-extents.ts";
import { isLoading, isRead, isRefused, isUnknown, type Source } from "./source.ts";
import { type GivingUp, sooner, type Tally } from "./tally.ts";
import { TargetTracker } from "./target-tracker.ts";

/** What a set is made of. */
export interface SetOptions {
  readonly targets: readonly FullTarget[];
  readonly criteria: Criteria;
  readonly keepsObjects?: boolean;
  /** The objects are handed in through `add`, and there is no cluster. */
  readonly offline?: boolean;
}

/** The union of some targets, judged by one set of rules: a command's targets, or a gate's `resources` check. */
export class ResourceSet {
  readonly ledger = new Ledger();
  private readonly shared: Membership;
  private readonly members = new Map<string, Member>();
  private readonly given: Member[] = [];
  private readonly trackers: readonly TargetTracker[];
  /** Since when enough objects have passed, but for a list being refreshed. */
  private enoughSince: Moment;

  constructor(context: TrackContext, { targets, criteria, keepsObjects = false, offline = false }: SetOptions) {
    const ownership = targets.some(({ type }) => type === "*") ? new Ownership() : undefined;
    const set = {
      context,
      criteria,
      ledger: this.ledger,
      dirty: new Set<Member>(),
      timed: new Set<Member>(),
      keepsObjects,
      offline,
      ownership,
    };
    const widespread = inManyNamespaces(targets);
    this.shared = set;
    this.trackers = targets.map((target) => {
      const sharing = widespread.has(target) ? "cluster" : keepsObjects ? "shared" : "own";
      return new TargetTracker(target, { set, all: this.members, sharing });
    });
  }

  /** How many members' verdicts read the time. */
  get timed(): number {
    return this.shared.timed.size;
  }

  /** Whether every target has been read, so that the members are all there are. */
  get complete(): boolean {
    return this.sources().every(isRead);
  }

  /** Whether it passed at the last tally, but for a list being refreshed. */
  get passes(): boolean {
    return this.enoughSince !== undefined;
  }

  /** Whether every target gives names, so that no other object can join. */
  get named(): boolean {
    return this.trackers.every(({ target }) => target.names);
  }

  /** What the targets' `where` could not decide. */
  get problem(): string | undefined {
    return this.trackers.find((tracker) => tracker.problem)?.problem;
  }

  /** Adds objects that are each their own member, whatever their names. */
  add(objects: readonly JsonMap[]): void {
    const role = { selected: false };
    for (const object of objects) {
      const member = new Member(this.shared, role);
      member.update(object, true);
      this.given.push(member);
    }
  }

  /** Judges again the members whose related objects have changed and, with `timed`, those that read the time. */
  refresh(timed: boolean): void {
    const { dirty } = this.shared;
    if (timed) for (const member of this.shared.timed) dirty.add(member);
    for (const member of dirty) {
      // While its own feed is away it may be out of date, and says nothing beside fresher related objects.
      if (member.feed && member.feed.state !== "current") continue;
      dirty.delete(member);
      member.refresh();
    }
  }

  sources(): Source[] {
    return this.trackers.flatMap((tracker) => tracker.sources());
  }

  /** The APIs that a target may stand for too, but that could not be asked. */
  unreadApis(): string[] {
    return this.trackers.flatMap(({ types }) => types.flatMap(({ source }) => source.unread));
  }

  gaps(): Assessment[] {
    return this.trackers.flatMap(gapsOf);
  }

  tally(): Tally {
    const { criteria, context } = this.shared;
    const { total, ready, pending, absent, failed } = this.ledger;
    const sources = this.sources();
    const unreachable = sources.some(isUnknown);
    const loading = sources.some(isLoading);
    const { min } = criteria;
    const enough = min === undefined ? ready === total : ready >= min;
    const allFound = absent === 0 && this.gaps().every((gap) => gap.ready);
    const passes = enough && allFound && !unreachable;
    this.enoughSince = passes ? (this.enoughSince ?? context.exchange.now) : undefined;
    // Under `--min`, one that passes but waits for related objects may be among those that are needed.
    const unconfirmed = enough ? [...pending].filter(({ assessment }) => assessment.ready).length : 0;
    const spare = ready - (min ?? total);
    const holds = passes && !loading && unconfirmed <= spare;
    const connected = !unreachable;
    return {
      loading,
      holds,
      steadySince: this.steadySince(),
      settlesAt: holds ? this.ledger.settlesAt(spare) : undefined,
      failed: failed > 0 && !enough,
      givesUp: enough ? undefined : sooner(this.givesUpOnFailure(connected), this.givesUpOnTrouble(connected)),
      unreachable,
    };
  }

  /** When `--degraded-for` runs out. */
  givesUpOnTrouble(connected: boolean): GivingUp | undefined {
    const { degradedFor } = this.shared.criteria;
    const trouble = connected && degradedFor !== undefined ? this.ledger.firstTrouble() : undefined;
    return trouble && { at: trouble.since + (degradedFor as number), degraded: trouble.row };
  }

  /** The objects that are not ignored. Only a set that keeps its objects has them all. */
  objects(): JsonMap[] {
    return [...this.members.values()].flatMap(({ object, assessment }) =>
      object && !assessment.ignored ? [object] : [],
    );
  }

  /** The verdict on a member's object. */
  verdictOn(object: unknown): Verdict | undefined {
    const { apiVersion, kind, namespace = "", name } = identityOf(object);
    return this.members.get(`${groupOf(apiVersion)}/${kind}/${namespace}/${name}`)?.assessment.verdict;
  }

  /** The report's rows in the order of the targets, and the worst status among those that count. */
  report(): { rows: ResourceReport[]; status: Status } {
    const listed = new Set(this.given);
    for (const tracker of this.trackers)
      for (const member of inOrder(tracker)) if (!member.isHidden) listed.add(member);
    const members = [...listed];
    const gaps = this.gaps();
    const rows = this.shared.ownership
      ? foldOwned(members.map((member) => ({ ...member.lineage, row: member.row() })))
      : members.map((member) => member.row());
    let status: Status = this.sources().some(isRefused) ? "Unknown" : "Ready";
    for (const { verdict, ignored } of [...members.map((member) => member.assessment), ...gaps]) {
      if (!ignored) status = worse(status, verdict.status);
    }
    return { rows: rows.concat(gaps.map((gap) => toRow(gap))), status };
  }

  private steadySince(): Moment {
    const { total, changeable, disturbedAt } = this.ledger;
    const allFinal = total > 0 && changeable === 0;
    if (allFinal) return undefined;
    return this.shared.criteria.min === undefined ? disturbedAt : this.enoughSince;
  }

  private givesUpOnFailure(connected: boolean): GivingUp | undefined {
    const { min, failFast = true } = this.shared.criteria;
    const { total, failed } = this.ledger;
    if (!failFast || failed === 0) return undefined;
    // Among everything, a failure may yet turn out to be superseded by an object that has not been read.
    if (this.shared.ownership && this.sources().some(isLoading)) return undefined;
    // Under `--min`, a selection may still grow, and named objects fail only once too few are left.
    const tooFewLeft = min !== undefined && this.named && this.complete && total - failed < min;
    const at =
      min === undefined ? this.ledger.firstFailure(connected) : tooFewLeft ? this.ledger.lastFailure() : undefined;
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
