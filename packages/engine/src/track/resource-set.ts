import { groupOf, identityOf, type JsonMap, type Status, worse } from "@kready/basics";
import type { ResourceReport } from "../model/documents.ts";
import type { FullTarget } from "../model/target.ts";
import type { Verdict } from "../model/verdict.ts";
import { foldOwned, outdated } from "../report/fold-owned.ts";
import { toRow } from "../report/to-row.ts";
import type { Tally } from "../wait/decide.ts";
import type { Criteria } from "./assess.ts";
import type { WaitContext } from "./context.ts";
import { Ledger } from "./ledger.ts";
import { Member, type Membership } from "./member.ts";
import type { Source } from "./sources.ts";
import { TargetWatch } from "./target-watch.ts";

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
  private readonly watches: readonly TargetWatch[];
  private enoughSince: number | undefined;

  constructor(context: WaitContext, { targets, criteria, keepsObjects = false, offline = false }: SetOptions) {
    this.shared = { context, criteria, ledger: this.ledger, dirty: new Set(), timed: new Set(), keepsObjects, offline };
    this.watches = targets.map((target) => new TargetWatch(target, this.shared, this.members));
  }

  get readsTime(): boolean {
    return this.shared.timed.size > 0;
  }

  /** Whether every target has been read, so that the members are all there are. */
  get complete(): boolean {
    return this.sources().every(({ state }) => state === "current" || state === "reloading");
  }

  /** Whether it passed at the last tally, but for a list being refreshed. */
  get passes(): boolean {
    return this.enoughSince !== undefined;
  }

  /** Whether every target gives names, so that no other object can join. */
  get named(): boolean {
    return this.watches.every(({ target }) => target.names);
  }

  /** Adds objects that are each their own member, whatever their names. */
  add(objects: readonly JsonMap[]): void {
    const standing = { selected: false };
    for (const object of objects) {
      const member = new Member(this.shared, standing);
      member.update(object, true);
      this.given.push(member);
    }
  }

  /** Judges again the members whose related objects have changed and, with `timed`, those that read the time. */
  settle(timed: boolean): void {
    const { dirty } = this.shared;
    if (timed) for (const member of this.shared.timed) dirty.add(member);
    for (const member of dirty) {
      dirty.delete(member);
      member.refresh();
    }
    const everything = this.everything();
    if (!everything || this.sources().some(({ state }) => state === "loading")) return;
    const stale = outdated([...everything.members.values()]);
    for (const [key, member] of everything.members) if (stale.has(member)) everything.drop(key);
  }

  sources(): Source[] {
    return this.watches.flatMap((watch) => watch.sources());
  }

  /** What the targets' `where` could not decide. */
  problem(): string | undefined {
    return this.watches.find((watch) => watch.problem)?.problem;
  }

  tally(): Tally {
    const { criteria, context } = this.shared;
    const { total, ready, pending, absent, failed, changeable, disturbedAt } = this.ledger;
    const states = new Set(this.sources().map(({ state }) => state));
    const unreachable = states.has("unreachable") || states.has("forbidden") || states.has("loading");
    const loading = states.has("loading") || states.has("reloading");
    const matched = absent === 0 && this.watches.every((watch) => watch.gaps().every((gap) => gap.ready));
    const enough = criteria.min === undefined ? ready === total && pending === 0 : ready >= criteria.min;
    const holds = enough && matched && !unreachable && !loading;
    this.enoughSince = enough && matched && !unreachable ? (this.enoughSince ?? context.now) : undefined;
    const steadySince = criteria.min === undefined ? disturbedAt : (this.enoughSince ?? context.now);
    return {
      loading: loading || pending > 0,
      holds,
      steadySince: changeable === 0 && total > 0 ? -Infinity : steadySince,
      failed: failed > 0 && !enough,
      givesUpAt: enough ? Infinity : Math.min(this.failsAt(!unreachable), this.degradesAt(!unreachable)),
      unreachable,
    };
  }

  /** When `--degraded-for` runs out. */
  degradesAt(connected: boolean): number {
    const { degradedFor } = this.shared.criteria;
    return connected && degradedFor !== undefined ? this.ledger.firstDegraded() + degradedFor : Infinity;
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
    for (const watch of this.watches) for (const member of inOrder(watch)) listed.add(member);
    const members = [...listed];
    const gaps = this.watches.flatMap((watch) => watch.gaps());
    const { once } = this.shared.context;
    const rows = this.everything()
      ? foldOwned(members)
      : members.map(({ assessment, since }) => toRow(assessment, once ? undefined : since));
    let status: Status = this.sources().some(({ state }) => /unreachable|forbidden/.test(state)) ? "Unknown" : "Ready";
    for (const { verdict, ignored } of [...members.map((member) => member.assessment), ...gaps]) {
      if (!ignored) status = worse(status, verdict.status);
    }
    return { rows: rows.concat(gaps.map((gap) => toRow(gap))), status };
  }

  private everything(): TargetWatch | undefined {
    return this.watches.find(({ target }) => target.type === "*");
  }

  /** Under `--min`, a selection may still grow, and named objects fail only once too few are left. */
  private failsAt(connected: boolean): number {
    const { min, failFast = true } = this.shared.criteria;
    const { total, failed } = this.ledger;
    if (!failFast || failed === 0) return Infinity;
    if (min === undefined) return this.ledger.firstFailure(connected);
    return this.named && this.complete && total - failed < min ? this.ledger.lastFailure() : Infinity;
  }
}

function inOrder({ target, members }: TargetWatch): Member[] {
  const places = new Map(target.names?.map((name, index) => [name, index]));
  const placeOf = (member: Member): number => places.get(member.assessment.verdict.name) ?? 0;
  return [...members]
    .sort(([aKey, a], [bKey, b]) => placeOf(a) - placeOf(b) || (aKey < bKey ? -1 : 1))
    .map(([, member]) => member);
}
