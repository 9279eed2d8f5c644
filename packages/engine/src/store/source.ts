import type { LossCause } from "../model/demand.ts";
import { invalidate, type Reader, subscribe } from "./reader.ts";

/** `reloading` is a fresh list of a feed that was current. */
export type SourceState = "loading" | "reloading" | "current" | LossCause;

/** Told when a source's loss begins, changes or ends. */
export type LossListener = (source: Source, before: Pick<Source, "state" | "message">) => void;

/** A type or a feed that the host was asked for: how its answer stands, and who reads it. The host's word is final. */
export class Source {
  state: SourceState = "loading";
  /** Why it is lost, if it is. */
  message = "";
  /** It has had an answer other than an outage, so a verdict may rest on it. */
  wasAnswered = false;
  readonly readers = new Set<Reader>();
  /** The readers for whom it decides what passes, and does not only explain or warn. */
  readonly deciders = new Set<Reader>();
  /** Those of them that would miss it if it were forbidden or not there. */
  readonly dependants = new Set<Reader>();
  private readonly unanswered = new Set<Reader>();
  private readonly onLoss: LossListener | undefined;

  constructor(onLoss?: LossListener) {
    this.onLoss = onLoss;
  }

  /** All of it has been read, though a fresh list may be under way. */
  get isRead(): boolean {
    return this.state === "current" || this.state === "reloading";
  }

  /** The cluster is down, or refuses. */
  get isRefused(): boolean {
    return this.state === "unreachable" || this.state === "forbidden";
  }

  /** Nothing is known of it, not even that it is missing. */
  get isUnknown(): boolean {
    return this.isRefused || this.state === "loading";
  }

  /** Whether its loss is worth a notice. */
  get isLossNews(): boolean {
    return (this.state === "unreachable" ? this.deciders : this.dependants).size > 0;
  }

  join(reader: Reader, decides: boolean, isOptional = false): void {
    subscribe(reader, this.readers);
    if (decides) subscribe(reader, this.deciders);
    if (decides && !isOptional) subscribe(reader, this.dependants);
    if (!this.isRead) subscribe(reader, this.unanswered);
  }

  /** An outage or a fresh list changes no verdict. Only an answer does. */
  protected enter(state: SourceState, message = ""): void {
    const before = { state: this.state, message: this.message };
    this.state = state;
    this.message = message;
    this.wasAnswered ||= state !== "loading" && state !== "unreachable";
    if (message !== before.message) this.onLoss?.(this, before);
    if (state === before.state) return;
    if (state === "current") invalidate(this.unanswered);
    if (state === "forbidden" || state === "missing") invalidate(this.readers);
  }
}
