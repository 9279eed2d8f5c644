import { cached, identityOf, LIMITS } from "@kready/basics";
import type { ResourceType } from "../model/demand.ts";
import type { Asked, Judge, PolicyField, Reading, Verdict } from "../model/verdict.ts";
import type { JudgeOptions } from "../policy/judgement.ts";
import type { Entry } from "./entry.ts";
import { Holds, isHold } from "./holds.ts";
import { earliest, type Moment } from "./moments.ts";
import { type Reader, release, subscribe } from "./reader.ts";
import type { Store } from "./store.ts";

/** How the objects of one cluster are judged. */
export interface JudgingTerms {
  readonly engine: Judge;
  /** For how many milliseconds a provisional Ready is held. With 0, none is looked for. */
  readonly settle: number;
  readonly asked?: Asked;
  /** Somebody minds when an object gets stuck. */
  readonly mindsStuck?: boolean;
  /** Warnings decide what passes. */
  readonly strict?: boolean;
  /** Related objects cannot be had. */
  readonly offline?: boolean;
  /** The host has given no time. */
  readonly isTimeless?: boolean;
  readonly trace?: boolean;
}

/** Where the objects are, and their related objects. */
export type Objects = Pick<Store, "exchange" | "entryOf" | "lookUp">;

/** Who reads a policy's field, and why. */
export interface Question {
  readonly reader: Reader;
  /** What passes depends on the answer. */
  readonly decides: boolean;
  readonly item?: unknown;
}

/** Options that are filled in where they are used. To copy them for each judgement would take as long as some do. */
type Options = { -readonly [Key in keyof JudgeOptions]: JudgeOptions[Key] };

/** One verdict for each object in a store. It is made when it is first read, and kept until what it read changes. */
export class Verdicts {
  /** The readers that time alone could change. */
  readonly timed = new Set<Reader>();
  private readonly store: Objects;
  private readonly terms: JudgingTerms;
  private readonly holds: Holds;
  private readonly kindInfos = new Map<ResourceType, JudgeOptions["kindInfo"]>();
  /** The entries that are being judged, each for the one before it. */
  private readonly chain: Entry[] = [];
  /** How often a chain has been cut short, because it was too long or led back to itself. */
  private cuts = 0;
  /** How many stand-ins have been given, for want of time. */
  private standIns = 0;

  constructor(store: Objects, terms: JudgingTerms) {
    this.store = store;
    this.terms = terms;
    this.holds = new Holds(store.exchange, terms.settle);
  }

  of(entry: Entry, statusOnly = false): Verdict {
    if (entry.verdict && (statusOnly || entry.isWantedInFull)) return entry.verdict;
    const { backlog } = this.store.exchange;
    entry.isJudged = true;
    if (this.chain.length >= LIMITS.relatedDepth || this.chain.includes(entry)) {
      this.cuts++;
      const alone: JudgeOptions = { ...this.optionsFor(entry), verdictOf: undefined, statusOnly };
      return this.terms.engine.evaluate(entry.object, alone);
    }
    const owner = this.chain.at(-1);
    if (!owner || backlog.allows(owner)) return this.judge(entry, statusOnly);
    this.standIns++;
    // Those who were given the stand-in are judged again once the real verdict is there.
    backlog.add(() => {
      entry.invalidate();
      // A second overrun shows that this is no use: parts that read their owner lose their verdicts along with its.
      if (entry.feeds.length > 0 && backlog.overrunsOf(owner) < 2) this.of(entry, statusOnly);
    });
    return { ...identityOf(entry.object), status: "Progressing", reason: "NotJudged", message: "", pending: true };
  }

  /** What is known beside an object, short of its related objects. */
  optionsFor({ type }: Entry): Options {
    const { exchange } = this.store;
    return {
      now: this.terms.isTimeless ? undefined : exchange.serverTime,
      kindInfo: type && cached(this.kindInfos, type, () => ({ ...type.kindInfo, plural: type.plural })),
      asked: this.terms.asked,
      trace: this.terms.trace,
      charge: exchange.backlog.charge,
      verdictOf: this.verdictOf,
      related: undefined,
      item: undefined,
      provisional: undefined,
      statusOnly: undefined,
      selections: undefined,
    };
  }

  /** Reads a field of an object's policy. The reader is told when the answer may have changed. */
  read(entry: Entry, field: PolicyField, { reader, decides, item }: Question): Reading | undefined {
    const options = this.optionsFor(entry);
    options.related = this.lookupFor(reader, () => decides);
    options.item = item;
    const reading = this.terms.engine.read(entry.object, field, options);
    if (reading) entry.watch(reader);
    return reading;
  }

  private readonly verdictOf: JudgeOptions["verdictOf"] = (object, statusOnly) => {
    const entry = this.store.entryOf.get(object as object);
    return entry && this.of(entry, statusOnly);
  };

  private lookupFor(reader: Reader, decides: (forWarnings?: boolean) => boolean): JudgeOptions["related"] {
    return this.terms.offline ? undefined : (query) => this.store.lookUp(query, reader, decides(query.forWarnings));
  }

  private judge(entry: Entry, statusOnly: boolean): Verdict {
    const { engine, settle, strict = false, offline } = this.terms;
    if (!statusOnly && !entry.isWantedInFull) [entry.isWantedInFull, entry.selections] = [true, undefined];
    const { selections = new Map() } = entry;
    const { cuts, standIns } = this;
    release(entry);
    this.chain.push(entry);
    const options = this.optionsFor(entry);
    options.related = this.lookupFor(entry, (forWarnings) => strict || !forWarnings);
    options.provisional = settle > 0;
    options.statusOnly = !entry.isWantedInFull;
    options.selections = selections;
    const verdict = this.withStuckTime(this.withHolds(engine.evaluate(entry.object, options), entry), entry);
    this.chain.pop();
    if (this.standIns !== standIns) this.store.exchange.backlog.noteOverrun(entry);
    if (verdict.readsTime) subscribe(entry, this.timed);
    // Where a chain is cut depends on where it starts, so only its first verdict is that object's own.
    const isWhole = this.cuts === cuts;
    entry.verdict = isWhole || this.chain.length === 0 ? verdict : undefined;
    entry.selections = isWhole && selections.size > 0 ? selections : undefined;
    if (!offline) this.store.entryOf.set(verdict, entry);
    return verdict;
  }

  /** What is on its way gets stuck once its rule has been true for too long, or one of its causes has got stuck. */
  private withStuckTime(verdict: Verdict, entry: Entry): Verdict {
    const { status, rule, stuckAfter, pending, causes = [] } = verdict;
    if (!this.terms.mindsStuck || pending) return verdict;
    // Only the time in which the rule sets a limit counts: a probe's does not run while the image is pulled.
    if (stuckAfter === undefined) entry.ruled = undefined;
    else if (!entry.ruled || entry.ruled.rule !== rule) entry.ruled = { rule, since: this.store.exchange.now };
    let stuckAt: Moment = entry.ruled && entry.ruled.since + (stuckAfter ?? 0);
    for (const cause of causes) stuckAt = earliest(stuckAt, cause.stuckAt);
    return status === "Progressing" && stuckAt !== undefined ? { ...verdict, stuckAt } : verdict;
  }

  /** Gives what is provisional in the object itself its time. A hold that was known keeps the time that it had. */
  private withHolds(verdict: Verdict, entry: Entry): Verdict {
    if (!entry.isWantedInFull || verdict.pending || this.terms.settle === 0) return verdict;
    const { provisional = [] } = verdict;
    const own = provisional.filter((each) => !isHold(each));
    const report = this.terms.engine.read(entry.object, "provisional.report", this.optionsFor(entry));
    this.holds.update(entry, own, report?.value);
    entry.isWitnessed = true;
    return own.length === 0 ? verdict : { ...verdict, provisional: [...entry.holds, ...provisional.filter(isHold)] };
  }
}
