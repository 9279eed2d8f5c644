import { asList, asMap, type Identity, type JsonMap } from "@kready/basics";
import { celError, type Result } from "../expression/cel.ts";
import { Budget } from "../expression/compile.ts";
import type { Scope } from "../expression/scope.ts";
import type { EvaluateOptions, KindInfo, RelatedQuery, Verdict } from "../model/verdict.ts";
import { freshnessOf } from "./generation.ts";

/** What reading something showed, as bits. */
export const SAW = { stale: 1, current: 2, time: 4, unavailable: 8, required: 16, pending: 32 } as const;

/** The options of the engine's own callers. */
export interface JudgeOptions extends EvaluateOptions {
  /** What is known of a related object's kind. */
  readonly kindInfoOf?: (identity: Identity) => KindInfo | undefined;
  /** The object is judged only because another's warning reads it. */
  readonly forWarnings?: boolean;
  /** Nobody will read the warnings. */
  readonly statusOnly?: boolean;
}

/** What an expression read, beside the value that it gave. */
export interface Reads {
  saw: number;
  /** The last present condition. */
  condition?: JsonMap;
  /** The objects of each related entry. */
  related?: readonly (readonly unknown[])[];
}

/** The state of judging one object: what its expressions run in. */
export class Judgement extends Budget implements Scope {
  readonly object: JsonMap;
  readonly options: JudgeOptions;
  /** Which of the staleness guards are on. */
  staleness: "check" | "ready" | "ignore" = "check";
  /** The status is settled, and what is read from now on serves only the warnings. */
  forWarnings: boolean;
  /** What has been read since `track` last began. */
  reads: Reads = { saw: 0 };
  /** The candidate of a related entry's `where`. */
  item: unknown;
  onRead: Scope["onRead"];
  wanted: RelatedQuery[] | undefined;
  unavailable: string[] | undefined;
  private readonly judgeRelated: (object: unknown) => Verdict;
  private memos: Map<unknown, { result: Result; reads: Reads } | "under way"> | undefined;
  private conditions: ReadonlySet<unknown> | undefined;
  private verdicts: Map<unknown, Verdict> | undefined;

  constructor(object: JsonMap, options: JudgeOptions, judgeRelated: (object: unknown) => Verdict) {
    super();
    this.object = object;
    this.options = options;
    this.forWarnings = options.forWarnings ?? false;
    this.judgeRelated = judgeRelated;
  }

  /** Runs `compute`, and gives what it alone read. Those reads also count for whatever is being tracked around it. */
  track<T>(compute: (judgement: this) => T): { result: T; reads: Reads } {
    const outer = this.reads;
    const reads: Reads = { saw: 0 };
    this.reads = reads;
    try {
      return { result: compute(this), reads };
    } finally {
      this.reads = outer;
      this.replay(reads);
    }
  }

  /** Computes a variable or related entry once. Each later read of it counts as reading what it read. */
  memo(compute: (judgement: this) => Result, name: string): Result {
    this.memos ??= new Map();
    const known = this.memos.get(compute);
    if (known === "under way") return celError(`${name} depends on itself`);
    if (known) {
      this.replay(known.reads);
      return known.result;
    }
    this.memos.set(compute, "under way");
    const made = this.track(compute);
    this.memos.set(compute, made);
    return made.result;
  }

  /** The verdict on a related object. What it waits for, this one waits for too. */
  verdictOf(object: unknown): Verdict {
    this.verdicts ??= new Map();
    let verdict = this.verdicts.get(object);
    if (!verdict) {
      verdict = this.judgeRelated(object);
      this.verdicts.set(object, verdict);
      if (verdict.wanted) this.want(...verdict.wanted);
    }
    this.reads.saw |= (verdict.pending ? SAW.pending : 0) | (verdict.readsTime ? SAW.time : 0);
    return verdict;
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
    this.conditions ??= new Set(asList(asMap(this.object.status).conditions));
    if (this.conditions.has(holder)) {
      this.noteFreshness(holder as JsonMap, asMap(this.object.metadata).generation);
    }
  }

  private replay({ saw, condition, related }: Reads): void {
    const { reads } = this;
    reads.saw |= saw;
    if (condition) reads.condition = condition;
    if (related) reads.related = [...new Set([...(reads.related ?? []), ...related])];
  }
}
