import { ClusterError } from "../cluster-error.ts";
import { IDLE_TIMEOUT, LEAST_PROGRESS } from "../limits.ts";

/** The deadline of one request. */
export interface RequestTimer {
  received(bytes: number): void;
  stop(): void;
}

/** Gives up on a request that makes no progress for `idleTimeout`, or that has taken longer than any should. */
export function requestTimer(idleTimeout: number, destination: string, fail: (error: Error) => void): RequestTimer {
  const start = performance.now();
  let [total, counted, allowed] = [0, 0, idleTimeout];
  const giveUp = (): void => {
    const part = total === 0 ? "" : `, but for its first ${total === 1 ? "byte" : `${total} bytes`}`;
    const message = `no answer from ${destination} within ${Math.round(allowed) / 1000} s${part}`;
    fail(new ClusterError("unreachable", message, { timedOut: true }));
  };
  let timer: NodeJS.Timeout | undefined = setTimeout(giveUp, idleTimeout);
  return {
    received(bytes) {
      total += bytes;
      if (!timer || total - counted < LEAST_PROGRESS) return;
      counted = total;
      const elapsed = performance.now() - start;
      allowed = Math.min(elapsed + idleTimeout, Math.max(idleTimeout, IDLE_TIMEOUT.most));
      clearTimeout(timer);
      timer = setTimeout(giveUp, Math.max(0, allowed - elapsed));
    },
    stop() {
      clearTimeout(timer);
      timer = undefined;
    },
  };
}
