/** Calls something soon after each request, but not too often. */
export interface Throttle {
  request(): void;
  cancel(): void;
}

const LEAST_PAUSE = 100;
/** Up to this pause, the calls take a fortieth of the time. Past it they take a tenth, so that news is not held long. */
const USUAL_MOST_PAUSE = 1000;

/** Throttles `call` by how long it takes, so that a large report cannot starve the wait. */
export function throttle(call: () => void): Throttle {
  let timer: NodeJS.Timeout | undefined;
  let notBefore = 0;
  const run = (): void => {
    timer = undefined;
    const start = performance.now();
    call();
    const end = performance.now();
    const work = end - start;
    notBefore = end + Math.max(LEAST_PAUSE, Math.min(work * 40, USUAL_MOST_PAUSE), work * 10);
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
