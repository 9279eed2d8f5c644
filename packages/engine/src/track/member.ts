import { asMap, asText, type Identity, qualifiedName } from "@kready/basics";
import type { Assessment } from "../model/assessment.ts";
import type { ResourceReport } from "../model/documents.ts";
import type { PolicyField, Verdict } from "../model/verdict.ts";
import { EMPTY, type Mapped, remap } from "../policy/remap.ts";
import { type Explain, toCause, toRow, toUnreadRow } from "../report/to-row.ts";
import type { Entry } from "../store/entry.ts";
import { hasCome } from "../store/moments.ts";
import { type Reader, release, subscribe } from "../store/reader.ts";
import type { Source } from "../store/source.ts";
import { assess, assessAbsent } from "./assess.ts";
import type { TrackContext } from "./context.ts";
import type { Criteria } from "./criteria.ts";
import type { Counted, Ledger } from "./ledger.ts";
import { type Ownership, ownerOf } from "./ownership.ts";
import type { Role } from "./role.ts";
import { stuckTimeOf, type Troubles } from "./troubles.ts";

/** What the members of one set share. */
export interface Membership {
  readonly context: TrackContext;
  readonly criteria: Criteria;
  readonly ledger: Ledger<Member>;
  /** Absent without `--degraded-for`. */
  readonly troubles?: Troubles<Member>;
  /** The members to assess again before the next decision. */
  readonly dirty: Set<Member>;
  /** Only a set of everything in a namespace minds who owns whom. */
  readonly ownership?: Ownership;
}

/** One object in a set, from when it is first seen or missed until it leaves. */
export class Member implements Counted, Reader {
  assessment!: Assessment;
  role: Role;
  /** Absent while there is no such object. */
  entry: Entry | undefined;
  uid = "";
  /** The uid of its owner, in a set that minds. */
  owner = "";
  subscriptions: Reader["subscriptions"];
  /** How many targets have it. */
  targets = 0;
  /** Where it last came from. */
  feed: Source | undefined;
  private readonly set: Membership;
  /** The version of the entry that was last assessed. */
  private version: number | undefined;
  /** When it took its present status. */
  private since = 0;
  private isCounted = false;
  /** It was there when the wait looked, and its first full verdict is still to come. */
  private wasFound = false;
  private told: Assessment | undefined;
  private causes: Mapped<Verdict, ResourceReport> | undefined;
  private isPrerequisite: boolean | undefined;
  /** When it was found to have ended already, before the command that makes the deploy. That ending is not the deploy's. */
  private endedBefore: string | undefined;

  constructor(set: Membership, role: Role) {
    this.set = set;
    this.role = role;
  }

  get isUpToDate(): boolean {
    return this.feed?.isRead !== false && !this.set.ledger.pending.has(this);
  }

  /** Whether a report leaves it out. */
  get isHidden(): boolean {
    const { ignored } = this.assessment;
    return ignored === "superseded" || (ignored === "replaced" && !!this.set.ownership);
  }

  /** Whether its verdict stands although the object is gone. A watch has no end at which to report it. */
  get outlivesObject(): boolean {
    const { context, criteria } = this.set;
    const { verdict, ignored } = this.assessment;
    return !!verdict.final && !this.endedBefore && !ignored && !criteria.deleted && context.mode !== "watch";
  }

  /** Whether it is on its way, so that others may be failing only for want of it. */
  get isAwaited(): boolean {
    const { now } = this.set.context.exchange;
    const { status, causes = [] } = this.assessment.verdict;
    const isComing = (status === "Progressing" || status === "NotFound") && causes[0]?.status !== "Degraded";
    if (!isComing || hasCome(stuckTimeOf(this.assessment, now), now)) return false;
    // What is stuck may be of the version that this one has yet to replace.
    if (this.assessment.revision === "other") return true;
    this.isPrerequisite ??= this.read("prerequisite") !== false;
    return this.isPrerequisite;
  }

  /** The same for members that have one topmost owner in the set. */
  get root(): unknown {
    return this.set.ownership?.rootOf(this.uid) ?? this;
  }

  row(explain?: Explain): ResourceReport {
    const isUnread = this.set.context.mode === "watch" && this.feed?.state === "forbidden";
    return isUnread ? toUnreadRow(this.lastSeen(), "Forbidden") : this.lastSeen(explain);
  }

  invalidate(): void {
    this.set.dirty.add(this);
  }

  /** Takes the object's new state. `listed` says that it came from a list, not as a change. */
  update(entry: Entry, listed: boolean): void {
    const uid = asText(asMap(entry.object.metadata).uid);
    if (this.uid && uid !== this.uid) {
      // For kubectl too, a named object is deleted once another has its name.
      if (this.set.criteria.deleted && !this.role.selected) {
        this.miss(this.assessment.verdict);
        return;
      }
      const message = `${qualifiedName(this.assessment.verdict)} was replaced by a new object of the same name`;
      this.set.context.tell?.({ type: "notice", message });
      this.uncount();
    }
    if (!this.isCounted) this.wasFound = listed;
    if (uid !== this.uid) this.endedBefore = undefined;
    if (entry !== this.entry) this.version = undefined;
    [this.entry, this.uid] = [entry, uid];
    this.set.ownership?.add(uid, entry);
    this.judge(entry);
  }

  /** Assesses it again, since something that it read has changed. */
  refresh(): void {
    if (this.entry) this.update(this.entry, false);
    else this.miss(this.assessment.verdict);
  }

  /** The object does not exist. */
  miss({ apiVersion, kind, namespace, name }: Identity): void {
    this.letGoOfObject();
    const { context, criteria } = this.set;
    const { declared, type, ignored, mayBeAbsent } = this.role;
    const ending =
      declared && (() => declared.ending({ type, namespace, reader: this, after: this.endedBefore }, context));
    if (!this.isCounted) this.wasFound = true;
    const role = { ...this.role, ignored: ignored || mayBeAbsent };
    this.take(assessAbsent({ apiVersion, kind, namespace, name }, criteria, role, ending));
  }

  /** Leaves the set. */
  leave(): void {
    this.tellRemoval();
    this.uncount();
  }

  /** Keeps its assessment as it is for good. */
  letGoOfObject(): void {
    release(this);
    this.set.dirty.delete(this);
    this.set.ownership?.remove(this.uid);
    this.entry = undefined;
  }

  private uncount(): void {
    this.letGoOfObject();
    if (this.isCounted) this.set.ledger.forget(this, this.set.context.exchange.now);
    this.set.troubles?.forget(this);
    this.isCounted = false;
  }

  private judge(entry: Entry): void {
    const { context, criteria, ledger, dirty } = this.set;
    const before = this.isCounted ? this.assessment : undefined;
    release(this);
    dirty.delete(this);
    if (before?.ignored === "superseded") return;
    entry.watch(this);
    const assessment = this.besideOwner(assess({ entry, role: this.role, reader: this }, criteria, context), entry);
    if (assessment.readsTime) subscribe(this, context.verdicts.timed);
    const isUnchanged = entry.version === this.version;
    this.version = entry.version;
    // While related objects are away, the last full verdict is the best there is. It neither passes nor fails.
    if (assessment.pending && isUnchanged && before && !before.pending) ledger.pending.add(this);
    else this.take(assessment);
  }

  /** Among everything, an object says nothing of its own once the policy of its owner `supersedes` it. */
  private besideOwner(assessment: Assessment, { object }: Entry): Assessment {
    const { ownership, context } = this.set;
    this.owner = ownership ? ownerOf(object) : "";
    const owner = this.owner ? ownership?.find(this.owner, this) : undefined;
    const reading = owner && context.verdicts.read(owner, "supersedes", { reader: this, decides: true, item: object });
    if (reading?.pending) return { ...assessment, pending: true, failed: false };
    return reading?.value === true ? { verdict: assessment.verdict, ready: true, ignored: "superseded" } : assessment;
  }

  private take(assessment: Assessment): void {
    const { exchange, isApplying } = this.set.context;
    const { now } = exchange;
    const before = this.isCounted ? this.assessment : undefined;
    this.assessment = assessment;
    this.isPrerequisite = undefined;
    this.isCounted = true;
    if (before?.verdict.status !== assessment.verdict.status) this.since = now;
    this.set.ledger.record(this, before, { now, found: this.wasFound });
    const progressOf = this.set.context.verifies ? () => Number(this.read("progress") ?? 0) : undefined;
    this.set.troubles?.record(this, assessment, now, progressOf);
    if (assessment.pending) return;
    if (this.wasFound && assessment.verdict.final && isApplying()) this.endedBefore = exchange.serverTime.toISOString();
    this.wasFound = false;
    if (this.isHidden) this.tellRemoval();
    else this.tellChange();
  }

  private read(field: PolicyField): unknown {
    return this.entry && this.set.context.verdicts.read(this.entry, field, { reader: this, decides: false })?.value;
  }

  private lastSeen(explain?: Explain): ResourceReport {
    const { mode, exchange } = this.set.context;
    const { verdict, ready, settlesAt = 0 } = this.assessment;
    const since = mode === "look" ? undefined : this.since + exchange.clockOffset;
    // One cause among a thousand changes at a time, and the rest keep their rows.
    this.causes = verdict.causes && !explain ? remap(verdict.causes, this.causes ?? EMPTY, toCause) : undefined;
    const causes = this.causes?.results.slice();
    return toRow(this.assessment, { since, settling: ready && settlesAt > exchange.now, explain, causes });
  }

  private tellChange(): void {
    const { tell } = this.set.context;
    const before = this.told;
    if (!tell) return;
    this.told = this.assessment;
    if (before && readsAlike(before, this.assessment)) return;
    tell({ type: "resource", resource: this.lastSeen(), ...(before && { previous: before.verdict.status }) });
  }

  private tellRemoval(): void {
    if (this.told) this.set.context.tell?.({ type: "removed", resource: this.lastSeen() });
    this.told = undefined;
  }
}

/** Whether two assessments agree in all whose change is worth telling. */
function readsAlike(a: Assessment, b: Assessment): boolean {
  const wordsOf = ({ verdict, ready, unmet, warnings }: Assessment): string =>
    [verdict.status, verdict.reason, verdict.message, ready, unmet, warnings?.map(({ message }) => message)].join("\n");
  const [causes = [], others = []] = [a.verdict.causes, b.verdict.causes];
  const isSame = (cause: Verdict, other?: Verdict): boolean =>
    cause === other || (cause.name === other?.name && cause.reason === other.reason);
  return wordsOf(a) === wordsOf(b) && causes.length === others.length && causes.every((c, i) => isSame(c, others[i]));
}
