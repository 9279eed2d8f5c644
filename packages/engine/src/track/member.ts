import { asMap, asText, type Identity, type JsonMap, qualifiedName } from "@kready/basics";
import { toRow } from "../report/to-row.ts";
import { type Assessment, assess, assessAbsent, type Criteria, ownerOf, type Standing } from "./assess.ts";
import type { WaitContext } from "./context.ts";
import type { Entry, Ledger } from "./ledger.ts";
import { type Dependant, release } from "./related-store.ts";

/** What the members of one set share. */
export interface Membership {
  readonly context: WaitContext;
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
}

/** One object in a set, from when it is first seen or missed until it leaves. */
export class Member implements Entry, Dependant {
  assessment!: Assessment;
  since = 0;
  uid: string | undefined;
  object: JsonMap | undefined;
  owner: string | undefined;
  created: string | undefined;
  subscriptions: Dependant["subscriptions"];
  /** How many targets hold it. */
  holders = 0;
  private readonly set: Membership;
  private readonly standing: Standing;
  private counted = false;
  /** It was there when the wait looked, and its first full verdict is still to come. */
  private found = false;

  constructor(set: Membership, standing: Standing) {
    this.set = set;
    this.standing = standing;
  }

  invalidate(): void {
    this.set.dirty.add(this);
  }

  /** Takes the object's new state. `listed` says that it came from a list, not as a change. */
  update(object: JsonMap, listed: boolean): void {
    const { uid, creationTimestamp } = asMap(object.metadata);
    if (this.uid && uid !== this.uid) {
      // For kubectl too, a named object is deleted once another has its name.
      if (this.set.criteria.deleted && !this.standing.selected) {
        this.miss(this.assessment.verdict);
        return;
      }
      const message = `${qualifiedName(this.assessment.verdict)} was replaced by a new object of the same name`;
      this.set.context.tell?.({ type: "notice", message });
      this.leave();
    }
    if (!this.counted) this.found = listed;
    this.uid = asText(uid);
    if (this.set.context.once) [this.owner, this.created] = [asText(ownerOf(object)?.uid), asText(creationTimestamp)];
    this.judge(object);
  }

  /** Judges the kept object again. */
  refresh(): void {
    if (this.object) this.judge(this.object);
  }

  /** Whether its verdict stands although the object is gone. */
  outlivesObject(): boolean {
    const { verdict, ignored } = this.assessment;
    return !!verdict.final && !ignored && !this.set.criteria.deleted;
  }

  /** The object does not exist. */
  miss({ apiVersion, kind, namespace, name }: Identity, excused = false): void {
    this.detach();
    const standing = { ...this.standing, ignored: this.standing.ignored || excused };
    this.take(assessAbsent({ apiVersion, kind, namespace, name }, this.set.criteria, standing));
  }

  /** Stops counting. */
  leave(): void {
    this.detach();
    if (this.counted) this.set.ledger.forget(this, this.set.context.now);
    this.counted = false;
  }

  private detach(): void {
    release(this);
    this.set.timed.delete(this);
    this.set.dirty.delete(this);
    this.object = undefined;
  }

  private judge(object: JsonMap): void {
    const { context, criteria, keepsObjects, timed, offline } = this.set;
    const assessment = assess(object, criteria, this.standing, {
      now: new Date(context.now),
      kindInfo: this.standing.type?.kindInfo,
      related: offline ? undefined : context.related.lookupFor(this),
      kindInfoOf: context.related.kindInfoOf,
    });
    const again = assessment.readsTime && !context.once;
    if (again) timed.add(this);
    else timed.delete(this);
    this.object = keepsObjects || again || this.subscriptions ? object : undefined;
    this.take(assessment);
  }

  private take(assessment: Assessment): void {
    const { context, ledger } = this.set;
    const before = this.counted ? this.assessment : undefined;
    this.assessment = assessment;
    this.counted = true;
    if (before?.verdict.status !== assessment.verdict.status) this.since = context.now;
    ledger.record(this, before, { now: context.now, found: this.found });
    if (assessment.verdict.pending) return;
    this.found = false;
    if (context.tell && (!before || gist(before) !== gist(assessment))) {
      context.tell({ type: "resource", resource: toRow(assessment, this.since) });
    }
  }
}

function gist({ verdict, ready, unmet }: Assessment): string {
  const causes = verdict.causes?.map((cause) => `${cause.name} ${cause.reason}`);
  return [verdict.status, verdict.reason, verdict.message, ready, unmet, causes].join("\n");
}
