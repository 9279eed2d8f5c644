import { cached, identityOf } from "@kready/basics";
import type { Assessment } from "../model/assessment.ts";
import type { Change } from "../model/change.ts";
import type { ContainerLog, ResourceReport } from "../model/documents.ts";
import type { Verdict } from "../model/verdict.ts";
import type { Explain } from "../report/to-row.ts";
import { FEW } from "../store/backlog.ts";
import type { Entry } from "../store/entry.ts";
import { release } from "../store/reader.ts";
import type { Store } from "../store/store.ts";
import type { Verdicts } from "../store/verdicts.ts";
import { Explanation, type Run } from "./explanation.ts";
import { Logs } from "./logs.ts";
import { Memory } from "./memory.ts";

/** An object that is in the way. */
export interface Blocker {
  readonly assessment: Assessment;
  readonly entry: Entry | undefined;
}

/** What an explainer works with. Without `logLines`, no log is read. */
export interface Explaining {
  readonly store: Store;
  readonly verdicts: Verdicts;
  readonly logLines?: number;
  /** What was wrong is kept after it has gone. */
  readonly remembers?: boolean;
  readonly tell?: (change: Change) => void;
}

/** A run whose log belongs in the row of `shownOn`, under `owner`. */
interface Culprit {
  readonly run: Run;
  readonly owner: Blocker;
  readonly shownOn: Entry;
}

/** The most logs that are read for a report. */
const MOST_LOGS = 20;

const startExplanation = (entry: Entry): Explanation => new Explanation(entry);

/** Finds what explains the objects that are in the way and their causes. None of its demands holds up a verdict. */
export class Explainer {
  private readonly setting: Explaining;
  private readonly logs: Logs<Blocker> | undefined;
  private readonly explanations = new Map<Entry, Explanation>();
  private readonly memory = new Memory<Blocker>();
  private round = 0;
  private blockers: readonly Blocker[] = [];
  /** One for each cause, crashes first. */
  private culprits: readonly Culprit[] = [];
  /** What has been told of the Events under each blocker. */
  private told = new Map<Blocker, Set<string>>();

  constructor(setting: Explaining) {
    this.setting = setting;
    const tellLog = ({ object, ended }: Run, log: ContainerLog): unknown =>
      ended && setting.tell?.({ type: "log", object, log });
    this.logs = setting.logLines ? new Logs(setting.store.exchange, setting.logLines, tellLog) : undefined;
  }

  get hasMany(): boolean {
    return this.explanations.size + this.blockers.length > FEW;
  }

  get isPending(): boolean {
    return [...this.explanations.values()].some(({ isPending }) => isPending);
  }

  get isReadingLogs(): boolean {
    return !!this.logs?.isReading;
  }

  /** Explains these, and nothing else any more. */
  explain(inTheWay: readonly Blocker[]): void {
    // One that has had no full verdict yet may well turn out to pass.
    const blockers = inTheWay.filter((blocker) => !blocker.assessment.pending || this.told.has(blocker));
    const { store, verdicts } = this.setting;
    const round = ++this.round;
    const culprits = new Map<string, Culprit>();
    this.blockers = blockers;
    this.told = new Map(blockers.map((blocker) => [blocker, this.told.get(blocker) ?? new Set()]));
    const visit = (owner: Blocker, entry: Entry, shownOn: Entry): void => {
      const explanation = cached(this.explanations, entry, startExplanation);
      explanation.round = round;
      if (!store.exchange.backlog.isFull && explanation.refresh(verdicts)) this.tellEvents(owner, entry, explanation);
      for (const run of explanation.runs) {
        if (run.ended || entry === shownOn) cached(culprits, run.cause, () => ({ run, owner, shownOn }));
      }
    };
    const visitCauses = (owner: Blocker, causes: readonly Verdict[]): void => {
      for (const cause of causes) {
        const entry = store.entryOf.get(cause);
        if (entry) visit(owner, entry, entry);
        if (cause.causes) visitCauses(owner, cause.causes);
      }
    };
    for (const blocker of blockers) {
      const { entry, assessment } = blocker;
      if (!entry) continue;
      visit(blocker, entry, entry);
      visitCauses(blocker, assessment.verdict.causes ?? []);
      // A part whose warning is in the way is Ready, and so is no cause and has no row.
      for (const { from } of (assessment.blockedByWarnings && assessment.warnings) || []) {
        const part = from && store.entryOf.get(from);
        if (part) visit(blocker, part, entry);
      }
    }
    for (const explanation of this.explanations.values()) {
      if (explanation.round !== round && this.explanations.delete(explanation.entry)) release(explanation);
    }
    this.culprits = [...culprits.values()].sort((a, b) => Number(b.run.ended) - Number(a.run.ended));
    this.logs?.follow(this.culprits.slice(0, MOST_LOGS));
    if (this.setting.remembers) this.memory.note(blockers, this.findings(false).explain);
  }

  /** What was wrong and no longer shows, with the logs that were read of it. */
  earlier(): ResourceReport[] {
    return this.memory.gone(this.blockers).map(([blocker, row]) => {
      const logs = this.logs?.allOf(blocker) ?? [];
      return logs.length > 0 ? { ...row, logs } : row;
    });
  }

  /** What a report gains. With `inFull`, that is logs and notes too. */
  findings(inFull: boolean): { explain: Explain; notes: string[] } {
    const entries = new Map(this.blockers.map(({ assessment, entry }) => [assessment.verdict, entry]));
    const logs = inFull ? this.logsByEntry() : undefined;
    const explain: Explain = (verdict, row) => {
      const entry = this.setting.store.entryOf.get(verdict) ?? entries.get(verdict);
      const { events = [], causes = [] } = (entry && this.explanations.get(entry)) ?? {};
      const more = causes.map((cause): ResourceReport => ({ ...cause, status: row.status }));
      return {
        ...row,
        ...(more.length > 0 && { causes: [...(row.causes ?? []), ...more] }),
        ...(events.length > 0 && { events: [...events] }),
        ...(logs?.has(entry) && { logs: logs.get(entry) }),
      };
    };
    return { explain, notes: inFull ? this.notes() : [] };
  }

  private logsByEntry(): Map<Entry | undefined, ContainerLog[]> {
    const byEntry = new Map<Entry | undefined, ContainerLog[]>();
    const add = (entry: Entry | undefined, log?: ContainerLog): unknown =>
      log && cached(byEntry, entry, () => []).push(log);
    for (const { run, shownOn } of this.culprits.slice(0, MOST_LOGS)) add(shownOn, this.logs?.of(run).log);
    // What has failed and has no Pod left still has the logs that were read of them.
    const explained = new Set(this.culprits.map(({ owner }) => owner));
    for (const blocker of this.blockers) {
      if (blocker.assessment.verdict.status !== "Failed" || explained.has(blocker)) continue;
      for (const log of this.logs?.allOf(blocker) ?? []) add(blocker.entry, log);
    }
    return byEntry;
  }

  private notes(): string[] {
    const { logs, culprits } = this;
    const notes = [...this.explanations.values()].flatMap(({ errors }) => errors).slice(0, MOST_LOGS);
    if (!logs && culprits[0]?.run.ended) notes.push("A container has crashed; add --logs to see its last lines");
    if (!logs) return notes;
    for (const { run } of culprits.slice(0, MOST_LOGS)) {
      const { log, problem = "no answer in time" } = logs.of(run);
      if (!log) notes.push(`The log of container ${run.container} in pod/${run.pod} could not be read: ${problem}`);
    }
    if (culprits.length > MOST_LOGS) notes.push(`The logs of ${culprits.length - MOST_LOGS} more causes are left out`);
    return notes;
  }

  private tellEvents(owner: Blocker, entry: Entry, { events }: Explanation): void {
    const object = identityOf(entry.object);
    const told = this.told.get(owner);
    for (const event of events) {
      // A hundred Pods of one workload that say the same thing are one piece of news.
      const key = `${event.reason} ${event.message.replaceAll(object.name, "").replace(/[\da-f.:-]{8,}/g, "")}`;
      if (!told?.has(key)) this.setting.tell?.({ type: "event", object, event });
      told?.add(key);
    }
  }
}
