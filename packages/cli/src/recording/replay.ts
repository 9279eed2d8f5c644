import {
  type Change,
  createWait,
  createWatch,
  type Engine,
  planGate,
  type Report,
  type WaitEvent,
  type WaitStep,
} from "@kready/engine";
import { type Loop, reportOf } from "../model/loop.ts";
import { UsageError } from "../model/usage-error.ts";
import type { Step } from "./format.ts";
import { Playback } from "./playback.ts";
import { damaged, type Recording } from "./read-recording.ts";

/** Who follows a replay. */
export interface Audience {
  readonly signal?: AbortSignal;
  readonly onChange?: (change: Change) => void;
  /** Called after each recorded step. */
  readonly onStep?: () => void;
}

/** A recorded run, judged again. It takes only the time that the judging does. */
export class Replay {
  /** The time of the step that is under way. */
  now: number;
  /** The recording ended before these policies had come to an end. */
  ranOut = false;
  readonly playback: Playback;
  private readonly recording: Recording;
  private readonly engine: Engine;
  private last: WaitStep = { demands: [], wakeAt: Infinity };
  /** When the recorded loop asked to be woken. While the replay's asks the same, the recorded steps are all it needs. */
  private recordedWakeAt = Infinity;
  private context: string | undefined;

  constructor(recording: Recording, engine: Engine) {
    this.recording = recording;
    this.engine = engine;
    this.now = recording.head.began;
    this.playback = new Playback(recording.asked);
  }

  /** Rejects with a UsageError for a damaged line, and for what the run itself was refused for. */
  async run({ signal, onChange, onStep }: Audience): Promise<Report> {
    let at = 1;
    try {
      const loop = this.start(onChange);
      for await (const { step, line } of this.recording.steps()) {
        signal?.throwIfAborted();
        at = line;
        this.play(loop, step, line);
        onStep?.();
        if (this.last.outcome) break;
      }
      this.finish(loop);
      return reportOf(loop, this.context);
    } catch (error) {
      // The loop trusts its host, so what is of the wrong shape shows only here.
      throw error instanceof TypeError || error instanceof RangeError ? damaged(this.recording.path, at) : error;
    }
  }

  private start(onChange: Audience["onChange"]): Loop {
    const { head, path } = this.recording;
    const gate = head.gate && planGate(head.gate).plan;
    const create = head.command === "watch" ? createWatch : createWait;
    const { loop } = create({ ...head.wait, engine: this.engine, gate, onChange });
    if (!loop || (head.gate && !gate)) throw damaged(path, 1);
    return loop;
  }

  private play(loop: Loop, step: Step, line: number): void {
    const { time, added, confirmed = [], confirm = [], wakeAt = Infinity } = step;
    if (added) {
      this.now = time;
      this.playback.add(added);
      loop.add?.(added, time);
      return;
    }
    const { playback } = this;
    while (this.last.wakeAt !== this.recordedWakeAt && this.last.wakeAt < time)
      this.stepAlone(loop, [], this.last.wakeAt);
    if (this.last.outcome) return;
    for (const [id, askedAt] of confirmed) loop.confirmFeeds?.(askedAt, playback.idsOf(id));
    [this.now, this.recordedWakeAt, this.context] = [time, wakeAt, step.context ?? this.context];
    this.last = loop.step(playback.eventsOf(step), time);
    if (this.last.outcome) return;
    playback.advance(step, line);
    this.serve(
      loop,
      confirm.flatMap((id) => playback.idsOf(id)),
    );
    if (playback.due.length > 0) this.stepAlone(loop, [], time);
  }

  /** Takes steps that the recorded run did not. */
  private stepAlone(loop: Loop, events: readonly WaitEvent[], time: number): void {
    const { due } = this.playback;
    due.push(...events);
    this.now = Math.max(this.now, time);
    do {
      this.last = loop.step(due.splice(0), this.now);
      this.serve(loop, []);
    } while (due.length > 0 && !this.last.outcome);
  }

  /** A recording is all that there is to know, so a feed that the run did not have confirmed here is confirmed at once. */
  private serve(loop: Loop, beingConfirmed: readonly string[]): void {
    this.playback.serve(this.last);
    const unasked = this.last.confirm?.filter((id) => !beingConfirmed.includes(id)) ?? [];
    if (unasked.length === 0) return;
    loop.confirmFeeds?.(this.now, unasked);
    this.playback.due.push({ type: "tick" });
  }

  /** Nothing is known of the time after the recording, so none may pass for a hold or a deadline. */
  private finish(loop: Loop): void {
    const { errors } = this.recording.end ?? {};
    while (this.last.wakeAt <= this.now) this.stepAlone(loop, [], this.now);
    if (this.last.mistake) throw new UsageError([this.last.mistake]);
    if (this.last.outcome) return;
    if (errors) throw new UsageError(errors.join("; "));
    this.stepAlone(loop, [{ type: "interrupted" }], this.now);
    while (!this.last.outcome && Number.isFinite(this.last.wakeAt)) this.stepAlone(loop, [], this.last.wakeAt);
    this.ranOut = this.last.outcome === "interrupted";
  }
}
