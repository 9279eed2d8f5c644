import { UsageError } from "../model/usage-error.ts";
import { untilAborted } from "./abort.ts";

/** Standard input that never ends must not outlast the deadline, or a signal. */
export async function* untilDeadline(
  chunks: AsyncIterable<Uint8Array>,
  left: number,
  signal?: AbortSignal,
): AsyncIterable<Uint8Array> {
  const stop = AbortSignal.any([
    AbortSignal.timeout(Math.ceil(Math.min(left, 2 ** 31 - 1))),
    ...(signal ? [signal] : []),
  ]);
  const iterator = chunks[Symbol.asyncIterator]();
  for (;;) {
    const next = await untilAborted(iterator.next(), stop).catch((error) => {
      throw stop.aborted ? new UsageError("standard input did not end in time") : error;
    });
    if (next.done) return;
    yield next.value;
  }
}
