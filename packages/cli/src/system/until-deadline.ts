import { UsageError } from "../model/usage-error.ts";
import { untilAborted } from "./abort.ts";
import { LONGEST_TIMER } from "./longest-timer.ts";

/** Aborts after so many milliseconds, or with `signal`. */
export function deadlineSignal(left: number, signal?: AbortSignal): AbortSignal {
  const timeout = AbortSignal.timeout(Math.ceil(Math.max(0, Math.min(left, LONGEST_TIMER))));
  return signal ? AbortSignal.any([timeout, signal]) : timeout;
}

/** Standard input that never ends must not outlast the deadline, or a signal. */
export async function* untilDeadline(
  chunks: AsyncIterable<Uint8Array>,
  left: number,
  signal?: AbortSignal,
): AsyncIterable<Uint8Array> {
  const stop = deadlineSignal(left, signal);
  const iterator = chunks[Symbol.asyncIterator]();
  for (;;) {
    const next = await untilAborted(iterator.next(), stop).catch((error) => {
      throw stop.aborted ? new UsageError("standard input did not end in time") : error;
    });
    if (next.done) return;
    yield next.value;
  }
}
