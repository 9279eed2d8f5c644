import type { Probe, ProbeDemand } from "@kready/engine";
import { serviceOf } from "../model/service-address.ts";
import type { Prober } from "../probes/prober.ts";
import { pauseUnlessAborted, scoped } from "../system/abort.ts";
import { LONGEST_TIMER } from "../system/longest-timer.ts";
import type { Serving } from "./host.ts";

/** A probe that is being asked again and again. */
export interface Polling {
  /** Resolves once it has stopped, and rejects with a UsageError. */
  readonly done: Promise<void>;
  /** Cuts the pause short, or leaves out the next if an attempt is under way. */
  askAgain(): void;
}

/** Asks until the signal aborts, or with `once` one time. */
export function pollProbe(prober: Prober, { id, probe }: ProbeDemand, { emit, signal, once, now }: Serving): Polling {
  const pause = Math.min(probe.interval ?? defaultInterval(probe), LONGEST_TIMER);
  let hurry = new AbortController();

  async function poll(): Promise<void> {
    while (!signal.aborted) {
      hurry = new AbortController();
      const askedAt = now?.();
      const result = await prober.attempt(signal);
      if (!signal.aborted) emit({ type: "probed", id, result, askedAt });
      if (once) return;
      await scoped([signal, hurry.signal], (either) => pauseUnlessAborted(pause, either));
    }
  }

  return { done: poll(), askAgain: () => hurry.abort() };
}

/** In milliseconds. A command or a port-forward is dearer than a request, and a metric changes only with a scrape. */
function defaultInterval(probe: Probe): number {
  if (probe.type === "prometheus") return 5000;
  return probe.type === "exec" || serviceOf(probe) ? 1000 : 500;
}
