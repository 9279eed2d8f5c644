import type { Demand, Target, WaitEvent, WaitLoop } from "@kready/engine";
import { sharedController } from "../system/abort.ts";
import type { Host } from "./create-host.ts";

/** What one loop waits for. Most waits have one round; one for a Helm release starts afresh as that changes. */
export interface Round {
  readonly targets: readonly Target[];
  readonly failFast?: boolean;
  /** Aborts when the targets are no longer the right ones. */
  readonly superseded?: AbortSignal;
}

/** A wait's loop, or a watch's, which has no more than a step and a report. */
export type Loop = Pick<WaitLoop, "step" | "report"> & Partial<WaitLoop>;

/** How to drive a loop. */
export interface Driving extends Pick<Round, "superseded"> {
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
export async function drive(loop: Loop, host: Host, driving: Driving): Promise<"ended" | "superseded"> {
  const { once, signal, superseded, now, stepped } = driving;
  const served = new Map<string, AbortController>();
  let events: WaitEvent[] = [];
  let failure: { readonly error: unknown } | undefined;
  let confirming = false;
  let wake = (): void => {};

  function emit(event: WaitEvent): void {
    events.push(event);
    wake();
  }

  function fail(error: unknown): void {
    failure ??= { error };
    wake();
  }

  function serve(demand: Demand): void {
    const controller = sharedController();
    served.set(demand.id, controller);
    host.serve(demand, { emit, once, signal: controller.signal }).catch(fail);
  }

  function withdraw(id: string): void {
    served.get(id)?.abort();
    served.delete(id);
  }

  async function confirmFeeds(): Promise<void> {
    const asked = now();
    confirming = true;
    await host.confirmFeeds();
    confirming = false;
    loop.confirmFeeds?.(asked);
    emit({ type: "tick" });
  }

  function sleepUntil(time: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => wake(), Math.min(Math.ceil(time - now()), LONGEST_TIMER));
      wake = () => {
        wake = () => {};
        clearTimeout(timer);
        // Events that arrive together are judged together: a later one may undo an earlier.
        setImmediate(resolve);
      };
    });
  }

  const interrupt = (): void => emit({ type: "interrupted" });
  if (signal?.aborted) interrupt();
  signal?.addEventListener("abort", interrupt);
  superseded?.addEventListener("abort", () => emit({ type: "tick" }));
  try {
    while (!failure) {
      if (superseded?.aborted) return "superseded";
      const batch = events;
      events = [];
      const step = loop.step(batch, now());
      if (step.outcome) return "ended";
      for (const id of step.withdrawn ?? []) withdraw(id);
      for (const demand of step.demands) serve(demand);
      if (loop.awaitsConfirmation?.() && !confirming) confirmFeeds().catch(fail);
      stepped();
      if (events.length === 0) await sleepUntil(step.wakeAt);
    }
    throw failure.error;
  } finally {
    signal?.removeEventListener("abort", interrupt);
    for (const id of served.keys()) withdraw(id);
  }
}
