/** Calls something soon after each request, but not too often. */
export interface Throttle {
  request(): void;
  cancel(): void;
}

const LEAST_PAUSE = 100;
/** The pause is this many times what the last call took, so that a large report cannot starve the wait. */
const PAUSE_PER_WORK = 40;

/** Throttles `call`. */
export function throttle(call: () => void): Throttle {
  let timer: NodeJS.Timeout | undefined;
  let notBefore = 0;
  const run = (): void => {
    timer = undefined;
    const start = performance.now();
    call();
    const end = performance.now();
    notBefore = end + Math.max(LEAST_PAUSE, (end - start) * PAUSE_PER_WORK);
  };
  return {
    request() {
      if (timer) return;
      const pause = notBefore - performance.now();
      if (pause > 0) timer = setTimeout(run, pause);
      else run();
    },
    cancel: () => clearTimeout(timer),
  };
}
