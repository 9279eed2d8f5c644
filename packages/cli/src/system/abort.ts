import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

/** An abort controller whose signal any number of requests may listen to. */
export function sharedController(): AbortController {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  return controller;
}

/** Runs `work` with a signal that aborts when any of `signals` does, and in any case once `work` has settled. */
export async function scoped<T>(
  signals: readonly AbortSignal[],
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const scope = sharedController();
  const abort = () => scope.abort(signals.find((signal) => signal.aborted)?.reason);
  for (const signal of signals) {
    setMaxListeners(0, signal);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
  }
  try {
    return await work(scope.signal);
  } finally {
    for (const signal of signals) signal.removeEventListener("abort", abort);
    scope.abort();
  }
}

/** Settles as `work` does, or rejects with the signal's reason as soon as it aborts. */
export function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** Resolves after so many milliseconds, or as soon as the signal aborts. */
export async function pauseUnlessAborted(milliseconds: number, signal: AbortSignal): Promise<void> {
  await sleep(milliseconds, undefined, { signal }).catch(() => undefined);
}
