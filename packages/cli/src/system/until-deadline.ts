import { UsageError } from "../model/usage-error.ts";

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
  let refuse = (): void => {};
  stop.addEventListener("abort", () => refuse());
  for (;;) {
    const next = await new Promise<IteratorResult<Uint8Array>>((resolve, reject) => {
      refuse = () => reject(new UsageError("standard input did not end in time"));
      if (stop.aborted) refuse();
      iterator.next().then(resolve, reject);
    });
    if (next.done) return;
    yield next.value;
  }
}
