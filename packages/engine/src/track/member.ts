import { asMap, asText, type Identity, type JsonMap, qualifiedName, type Status } from "@kready/basics";
import type { Assessment } from "../model/assessment.ts";
import type { ResourceReport } from "../model/documents.ts";
import { toRow, toUnreadRow } from "../report/to-row.ts";
import { assess, assessAbsent, type Role } from "./assess.ts";
import type { TrackContext } from "./context.ts";
import type { Criteria } from "./criteria.ts";
import type { Entry, Ledger } from "./ledger.ts";
import { hasCome, type Moment } from "./moments.ts";
import { type Lineage, lineageOf, type Ownership, type Relative } from "./ownership.ts";
import { type Dependant, release } from "./related/dependant.ts";
import { endOfHolds, type Holds, updateHolds } from "./settling.ts";
import type { Source } from "./source.ts";

/** What the members of one set share. */
export interface Membership {
  readonly context: TrackContext;
  readonly criteria: Criteria;
  readonly ledger: Ledger;
  /** The members to judge again before the next decision. */
  readonly dirty: Set<Member>;
  /** The members whose verdict read the time. */
  readonly timed: Set<Member>;
  /** A gate's `require` may read every object. */
  readonly keepsObjects: boolean;
  /** Related objects cannot be had. */
  readonly offline: boolean;
  /** Only a set of everything in a namespace minds who owns whom. */
  readonly ownership?: Ownership;
}

/** One object in a set, from when it is first seen or missed until it leaves. */
export class Member implements Entry, Dependant, Relative {
  assessment!: Assessment;
  /** Kept only while it may have to be judged again. */
  object: JsonMap | undefined;
  lineage: Lineage | undefined;
  subscriptions: Dependant["subscriptions"];
  /** How many targets hold it. */
  holders = 0;
  /** Where it last came from. */
  feed: Source | undefined;
  private readonly set: Membership;
  private readonly role: Role;
  private uid = "";
  private resourceVersion = "";
  /** When it took its present status. */
  private since = 0;
  private counted = false;
  /** It was there when the wait looked, and its first full verdict is still to come. */
  private found = false;
  private superseded = false;
  private holds: Holds | undefined;
  private told: { readonly status: Status; readonly gist: string } | undefined;

  constructor(set: Membership, role: Role) {
    this.set = set;
    this.role = role;
  }

  get settlesAt(): Moment {
    return endOfHolds(this.holds);
  }

  get isFinal(): boolean {
    return !!this.assessment.verdict.final;
  }

  get excusesLastRun(): boolean {
    const { status, warnings = [] } = this.assessment.verdict;
    return status === "Ready" && warnings.some(({ reason }) => reason === "LastRunFailed");
  }

  /** Whether a report leaves it out. */
  get isHidden(): boolean {
    const { ignored } = this.assessment;
    return ignored === "superseded" || (ignored === "replaced" && !!this.set.ownership);
  }

  /** Whether its verdict stands although the object is gone. A watch has no end at which to report it. */
  get outlivesObject(): boolean {
    const { context, criteria } = this.set;
    return this.isFinal && !this.assessment.ignored && !criteria.deleted && context.mode !== "watch";
  }

  row(): ResourceReport {
    const isUnread = this.set.context.mode === "watch" && this.feed?.state === "forbidden";
    return isUnread ? toUnreadRow(this.lastSeen(), "Forbidden") : this.lastSeen();
  }

  private lastSeen(): ResourceReport {
    const { mode, exchange } = this.set.context;
    const settling = this.assessment.ready && this.settlesAt !== undefined && !hasCome(this.settlesAt, exchange.now);
    return toRow(this.assessment, { since: mode === "look" ? undefined : this.since, settling });
  }

  invalidate(): void {
    this.set.dirty.add(this);
  }

  /** Takes the object's new state. `listed` says that it came from a list, not as a change. */
  update(object: JsonMap, listed: boolean): void {
    const metadata = asMap(object.metadata);
    if (this.uid && metadata.uid !== this.uid) {
      // For kubectl too, a named object is deleted once another has its name.
      if (this.set.criteria.deleted && !this.role.selected) {
        this.miss(this.assessment.verdict);
        return;
      }
      const message = `${qualifiedName(this.assessment.verdict)} was replaced by a new object of the same name`;
      this.set.context.tell?.({ type: "notice", message });
      this.uncount();
    }
    if (!this.counted) this.found = listed;
    const unchanged = this.counted && metadata.resourceVersion === this.resourceVersion;
    this.uid = asText(metadata.uid);
    if (this.set.context.mode !== "look") this.resourceVersion = asText(metadata.resourceVersion);
    this.judge(object, unchanged);
    this.setLineage(this.set.ownership && lineageOf(object));
  }

  /** Judges the kept object again. */
  refresh(): void {
    if (this.object) this.judge(this.object, true);
    if (this.excusesLastRun) this.setLineage(this.lineage);
  }

  supersede(): void {
    if (this.superseded) return;
    this.superseded = true;
    this.letGoOfObject();
    this.take(this.assessment);
  }

  /** The object does not exist. */
  miss({ apiVersion, kind, namespace, name }: Identity, excused = false): void {
    this.letGoOfObject();
    this.holds = undefined;
    this.resourceVersion = "";
    const role = { ...this.role, ignored: this.role.ignored || excused };
    this.take(assessAbsent({ apiVersion, kind, namespace, name }, this.set.criteria, role));
  }

  /** Leaves the set. */
  leave(): void {
    this.tellRemoval();
    this.uncount();
  }

  private uncount(): void {
    this.letGoOfObject();
    this.setLineage(undefined);
    if (this.counted) this.set.ledger.forget(this, this.set.context.exchange.now);
    this.counted = false;
    this.superseded = false;
    this.holds = undefined;
  }

  private letGoOfObject(): void {
    release(this);
    this.set.timed.delete(this);
    this.set.dirty.delete(this);
    this.object = undefined;
  }

  private setLineage(lineage: Lineage | undefined): void {
    if (this.lineage) this.set.ownership?.remove(this, this.lineage);
    this.lineage = lineage;
    if (lineage) this.set.ownership?.add(this, lineage);
  }

  /** `unchanged` says that this very state of the object has been judged before. */
  private judge(object: JsonMap, unchanged: boolean): void {
    if (this.superseded) return;
    const { context, criteria, keepsObjects, timed, offline, ledger } = this.set;
    const { exchange, related, settle, trace, mode } = context;
    const { type } = this.role;
    const assessment = assess(object, criteria, this.role, {
      now: new Date(exchange.now),
      kindInfo: type && { ...type.kindInfo, plural: type.plural },
      related: offline ? undefined : related.lookupFor(this),
      kindInfoOf: related.kindInfoOf,
      provisional: settle > 0,
      trace,
    });
    const isTimed = assessment.readsTime && mode !== "look";
    if (isTimed) timed.add(this);
    else timed.delete(this);
    this.object = keepsObjects || isTimed || this.subscriptions ? object : undefined;
    // While related objects are away, the last full verdict is the best there is. It neither passes nor fails.
    if (assessment.pending && unchanged && !this.assessment.pending) {
      ledger.pending.add(this);
      return;
    }
    if (!assessment.pending) this.updateHolds(assessment);
    this.take(assessment);
  }

  private updateHolds({ verdict }: Assessment): void {
    const { exchange, settle } = this.set.context;
    const sighting = { now: exchange.now, settle, witnessed: !this.found };
    this.holds = verdict.provisional && updateHolds(this.holds, verdict.provisional, sighting);
  }

  private take(assessment: Assessment): void {
    const { context, ledger } = this.set;
    const { now } = context.exchange;
    const before = this.counted ? this.assessment : undefined;
    this.assessment = this.superseded
      ? { verdict: assessment.verdict, ready: true, ignored: "superseded" }
      : assessment;
    this.counted = true;
    if (before?.verdict.status !== assessment.verdict.status) this.since = now;
    ledger.record(this, before, { now, found: this.found });
    if (this.assessment.pending) return;
    this.found = false;
    if (this.isHidden) this.tellRemoval();
    else this.tellChange();
  }

  private tellChange(): void {
    const { tell } = this.set.context;
    if (!tell) return;
    const [before, gist] = [this.told, gistOf(this.assessment)];
    if (gist === before?.gist) return;
    this.told = { status: this.assessment.verdict.status, gist };
    tell({ type: "resource", resource: this.lastSeen(), ...(before && { previous: before.status }) });
  }

  private tellRemoval(): void {
    if (this.told) this.set.context.tell?.({ type: "removed", resource: this.lastSeen() });
    this.told = undefined;
  }
}

/** All of an assessment whose change is worth telling. */
function gistOf({ verdict, ready, unmet, warnings }: Assessment): string {
  const causes = verdict.causes?.map((cause) => `${cause.name} ${cause.reason}`);
  return [
    verdict.status,
    verdict.reason,
    verdict.message,
    ready,
    unmet,
    causes,
    warnings?.map(({ message }) => message),
  ].join("\n");
}
