import { setMaxListeners } from "node:events";
import type { WaitEvent, WaitLoop } from "@kready/engine";
import type { Host } from "./create-host.ts";

/** How to drive a loop. */
export interface Driving {
  readonly once: boolean;
  readonly signal?: AbortSignal;
  /** Milliseconds since 1970. */
  now(): number;
  /** Called after each step that does not end the wait. */
  stepped(): void;
}

/** The longest that a timer can be set for. */
const LONGEST_TIMER = 2 ** 31 - 1;

/** Steps a loop with a host's events and a real clock until it ends. Rejects with what a demand rejects with. */
export async function drive(loop: WaitLoop, host: Host, { once, signal, now, stepped }: Driving): Promise<void> {
  const demands = new AbortController();
  setMaxListeners(0, demands.signal);
  let events: WaitEvent[] = [];
  let failure: { readonly error: unknown } | undefined;
  let wake = (): void => {};
  const emit = (event: WaitEvent): void => {
    events.push(event);
    wake();
  };
  const fail = (error: unknown): void => {
    failure ??= { error };
    wake();
  };
  let confirming = false;
  const confirmFeeds = async (): Promise<void> => {
    const asked = now();
    confirming = true;
    await (await host.cluster())?.confirmFeeds();
    confirming = false;
    loop.confirmFeeds(asked);
    emit({ type: "tick" });
  };
  const interrupt = (): void => emit({ type: "interrupted" });
  if (signal?.aborted) interrupt();
  signal?.addEventListener("abort", interrupt);
  try {
    while (!failure) {
      const batch = events;
      events = [];
      const step = loop.step(batch, now());
      if (step.outcome) return;
      for (const demand of step.demands) host.serve(demand, { emit, once, signal: demands.signal }).catch(fail);
      if (loop.awaitsConfirmation() && !confirming) confirmFeeds().catch(fail);
      stepped();
      if (events.length > 0) continue;
      await new Promise<void>((resolve) => {
        const timer = setTimeout(() => wake(), Math.min(Math.ceil(step.wakeAt - now()), LONGEST_TIMER));
        wake = () => {
          wake = () => {};
          clearTimeout(timer);
          // Events that arrive together are judged together: a later one may undo an earlier.
          setImmediate(resolve);
        };
      });
    }
    throw failure.error;
  } finally {
    signal?.removeEventListener("abort", interrupt);
    demands.abort();
  }
}
