import { setTimeout as sleep } from "node:timers/promises";
import { cached } from "@kready/basics";

/**
 * Runs renderings one at a time, and rests after each for as long as it took, so that the watch keeps half of the
 * processor. All who ask for a page before its turn get the same rendering, so none gets one older than their request.
 */
export function shareRenderings<T>(): (page: string, render: () => Promise<T>) => Promise<T> {
  const waiting = new Map<string, Promise<T>>();
  let rested: Promise<unknown> = Promise.resolve();
  return (page, render) =>
    cached(waiting, page, () => {
      let start = 0;
      const turn = rested.then(() => {
        waiting.delete(page);
        start = performance.now();
        return render();
      });
      const rest = (): Promise<void> => sleep(performance.now() - start, undefined, { ref: false });
      rested = turn.then(rest, rest);
      return turn;
    });
}
