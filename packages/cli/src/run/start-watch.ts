import type { Change, Report } from "@kready/engine";
import type { WatchOptions } from "../model/options.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { scoped } from "../system/abort.ts";
import { createChangeQueue } from "./change-queue.ts";
import { run } from "./run.ts";

/** The changes of a watch. It starts with the loop over it, and ends when that is left or the `signal` aborts. */
export interface Watch extends AsyncIterable<Change> {
  /** How things stand now, once the watch has started. */
  report(): Report | undefined;
}

/** Turns a run's calls into an iterable. */
export function startWatch(options: WatchOptions, surroundings: Surroundings): Watch {
  let peek: (() => Report | undefined) | undefined;

  async function* changes(): AsyncGenerator<Change> {
    const queue = createChangeQueue();
    const left = new AbortController();
    const following = {
      onChange: queue.add,
      onStart(report: typeof peek) {
        peek = report;
      },
    };
    const signals = [left.signal, ...(options.signal ? [options.signal] : [])];
    const ended = scoped(signals, (signal) => run("watch", { ...options, ...following, signal }, surroundings)).then(
      queue.end,
      (error) => queue.changes.destroy(error),
    );
    try {
      yield* queue.changes;
    } finally {
      left.abort();
      await ended;
    }
  }

  const iterator = changes();
  return { report: () => peek?.(), [Symbol.asyncIterator]: () => iterator };
}
