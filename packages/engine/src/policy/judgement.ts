import { asList, asMap, cached, type JsonMap } from "@kready/basics";
import { celError, isCelList, type Result } from "../expression/cel.ts";
import { Budget } from "../expression/compile.ts";
import type { Scope } from "../expression/scope.ts";
import { ObjectValue } from "../expression/values.ts";
import type { ReadOptions, RelatedQuery, Verdict } from "../model/verdict.ts";
import { freshnessOf } from "./generation.ts";
import { isSecret } from "./secrets.ts";
import { RelatedList, type Selection } from "./selection.ts";
import { Sums } from "./sums.ts";

/** What reading something showed, as bits. */
export const SAW = { stale: 1, current: 2, time: 4, unavailable: 8, required: 16, pending: 32 } as const;

/** In how many places a judgement keeps what it has computed. */
export const SLOTS = 16;

/** The options of the engine's own callers. */
export interface JudgeOptions extends ReadOptions {
  /** The object is judged only because another's warning reads it. */
  readonly forWarnings?: boolean;
  /** Nobody will read the warnings, or what is provisional. */
  readonly statusOnly?: boolean;
  /** The verdict on another object, where the caller keeps one. The same object must keep the same status. */
  readonly verdictOf?: (object: unknown, statusOnly: boolean) => Verdict | undefined;
  /** Where the selections of related objects are kept until this object's next judgement. */
  readonly selections?: Map<unknown, Selection<Judgement>>;
  /** Told how many steps a judgement took. */
  readonly charge?: (steps: number) => void;
}

/** What an expression read, beside the value that it gave. */
export interface Reads {
  saw: number;
  /** The last present condition. */
  condition: JsonMap | undefined;
  /** The related entries whose objects may be causes. */
  related: readonly RelatedList[] | undefined;
}

/** A result, with what was read for it alone. */
export interface Tracked<T> extends Reads {
  result: T;
}

/** What a judgement computes at most once: a variable or a related entry. */
export interface Definition {
  readonly name: string;
  /** Where a judgement keeps it: below `SLOTS`, and the same for few others. */
  readonly slot: number;
  compute(judgement: Judgement): Result;
}

/** A definition's value. It has no result while that is being computed. */
interface Memo extends Tracked<Result | undefined> {
  readonly definition: Definition | undefined;
  /** That of another definition with the same slot. */
  readonly next: Memo | undefined;
}

/** The state of judging one object: what its expressions run in. */
export class Judgement extends Budget implements Scope {
  readonly object: JsonMap;
  /** Its parts that are read most, or empty ones. */
  readonly metadata: JsonMap;
  readonly status: JsonMap;
  readonly conditions: readonly unknown[];
  readonly options: JudgeOptions;
  /** Which of the staleness guards are on. */
  staleness: "check" | "ready" | "ignore" = "check";
  /** The status is settled, and what is read from now on serves only the warnings. */
  forWarnings: boolean;
  /** What has been read since `track` last began. */
  reads: Reads = begun();
  /** The candidate of a related entry's `where`, or the object that `supersedes` is asked about. */
  item: unknown;
  /** Where that `where` notes what else it reads. */
  inputs: Selection<Judgement>["inputs"] | undefined;
  onRead: Scope["onRead"];
  wanted: RelatedQuery[] | undefined;
  unavailable: string[] | undefined;
  private readonly judgeRelated: (object: unknown) => Verdict;
  private readonly memos = new Array<Memo | undefined>(SLOTS);
  private listed: ReadonlySet<unknown> | undefined;
  private verdicts: Map<unknown, Verdict> | undefined;

  constructor(object: JsonMap, options: JudgeOptions, judgeRelated: (object: unknown) => Verdict) {
    super();
    this.object = object;
    this.metadata = asMap(object.metadata);
    this.status = asMap(object.status);
    this.conditions = conditionsOf(object);
    this.options = options;
    this.forWarnings = options.forWarnings ?? false;
    this.item = options.item;
    this.judgeRelated = judgeRelated;
  }

  get readsSecret(): boolean {
    return isSecret(this.object);
  }

  /** Sets the guards. A `match` has run with all of them on, so what it made of a stale condition is computed anew. */
  guardStaleness(staleness: Judgement["staleness"]): void {
    if (staleness !== this.staleness && this.reads.saw & SAW.stale) this.memos.fill(undefined);
    this.staleness = staleness;
  }

  /** Runs `compute`, and gives what it alone read. Those reads also count for whatever is being tracked around it. */
  track<T>(compute: (judgement: Judgement) => T): Tracked<T> {
    return this.trackInto(begun() as Tracked<unknown> as Tracked<T>, compute);
  }

  /** Computes a definition once. Each later read of it counts as reading what it read. */
  memo(definition: Definition): Result {
    const first = this.memos[definition.slot];
    let known = first;
    while (known && known.definition !== definition) known = known.next;
    if (known) {
      if (known.result === undefined) return celError(`${definition.name} depends on itself`);
      this.replay(known);
      return known.result;
    }
    const memo = begun(definition, first);
    this.memos[definition.slot] = memo;
    return this.trackInto(memo, definition.compute).result as Result;
  }

  /** The verdict on a related object. What it waits for, this one waits for too. */
  verdictOf(object: unknown): Verdict {
    const verdict = this.judgedOnce(object);
    this.waitFor(verdict);
    return verdict;
  }

  /** The sums of the verdicts on the objects in a list. Any other value has none. */
  sumsOf(list: Result): Sums {
    const sums = list instanceof RelatedList ? list.sums : new Sums();
    sums.update(list instanceof RelatedList ? list.items : this.objectsIn(list), (object) => this.judgedOnce(object));
    this.waitFor(sums.flagged);
    return sums;
  }

  want(...queries: RelatedQuery[]): void {
    this.wanted ??= [];
    this.wanted.push(...queries);
  }

  /** Notes how fresh a condition is against `generation`, and says whether it is stale. */
  noteFreshness(condition: JsonMap, generation: unknown): boolean {
    const freshness = this.staleness === "ignore" ? undefined : freshnessOf(condition.observedGeneration, generation);
    if (freshness) this.reads.saw |= SAW[freshness];
    return freshness === "stale";
  }

  /** A rule that goes through `status.conditions` by itself is held to the same guard as `condition()`. */
  onStatusRead(holder: unknown): void {
    this.listed ??= new Set(asList(this.status.conditions));
    if (this.listed.has(holder)) {
      this.noteFreshness(holder as JsonMap, this.metadata.generation);
    }
  }

  private trackInto<T>(tracked: Tracked<T>, compute: (judgement: Judgement) => T): Tracked<T> {
    const outer = this.reads;
    this.reads = tracked;
    try {
      tracked.result = compute(this);
      return tracked;
    } finally {
      this.reads = outer;
      this.replay(tracked);
    }
  }

  private judgedOnce(object: unknown): Verdict {
    this.verdicts ??= new Map();
    return cached(this.verdicts, object, () => this.judgeRelated(object));
  }

  private objectsIn(list: Result): unknown[] {
    if (!isCelList(list)) return [];
    this.spend(list.size);
    return [...list].flatMap((each) => (each instanceof ObjectValue ? [each.raw] : []));
  }

  private waitFor({ pending, readsTime }: { readonly pending?: unknown; readonly readsTime?: unknown }): void {
    this.reads.saw |= (pending ? SAW.pending : 0) | (readsTime ? SAW.time : 0);
  }

  private replay({ saw, condition, related }: Reads): void {
    const { reads } = this;
    reads.saw |= saw;
    if (condition) reads.condition = condition;
    if (!related || related === reads.related) return;
    reads.related = reads.related ? [...new Set([...reads.related, ...related])] : related;
  }
}

/** The conditions of an object, or of a part of its status. */
export function conditionsOf(holder: JsonMap): readonly unknown[] {
  return asList(asMap(holder.status).conditions ?? holder.conditions);
}

/** Nothing read yet. Every record of reads has this one shape, which keeps the code that handles them quick. */
function begun(definition?: Definition, next?: Memo): Memo {
  return { saw: 0, condition: undefined, related: undefined, result: undefined, definition, next };
}
