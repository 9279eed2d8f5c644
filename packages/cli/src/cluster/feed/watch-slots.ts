import { MAX_WATCHES } from "../limits.ts";

/** Keeps a cluster's watches, each of which holds a connection, within what a process may have open. */
export interface WatchSlots {
  /** Whether a feed may watch until its signal aborts. One that may not counts as polling until then. */
  take(signal: AbortSignal): boolean;
  /** How many feeds poll for want of a slot. */
  polling(): number;
}

/** The slots of one cluster. */
export function createWatchSlots(most: number = MAX_WATCHES): WatchSlots {
  const counts = { watching: 0, polling: 0 };
  return {
    take(signal) {
      const way = counts.watching < most ? "watching" : "polling";
      counts[way]++;
      signal.addEventListener("abort", () => counts[way]--, { once: true });
      return way === "watching";
    },
    polling: () => counts.polling,
  };
}
