import { sharedController, untilAborted } from "../system/abort.ts";

/**
 * Lets callers that overlap share one run of `task`, with the first caller's argument.
 * A caller's signal rejects that caller alone; the run is aborted once no caller is left.
 */
export function sharedTask<T, A = void>(
  task: (signal: AbortSignal, argument: A) => Promise<T>,
): (signal: AbortSignal, argument: A) => Promise<T> {
  let current: { controller: AbortController; result: Promise<T>; callers: number } | undefined;
  return async (signal, argument) => {
    signal.throwIfAborted();
    if (current === undefined) {
      const controller = sharedController();
      const result = task(controller.signal, argument).finally(() => {
        if (current?.controller === controller) current = undefined;
      });
      current = { controller, result, callers: 0 };
    }
    const run = current;
    run.callers++;
    try {
      return await untilAborted(run.result, signal);
    } finally {
      if (--run.callers === 0) {
        if (current === run) current = undefined;
        run.controller.abort();
      }
    }
  };
}
