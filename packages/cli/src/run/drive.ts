import type { Demand, WaitEvent } from "@kready/engine";
import type { Loop } from "../model/loop.ts";
import { UsageError } from "../model/usage-error.ts";
import { sharedController } from "../system/abort.ts";
import { LONGEST_TIMER } from "../system/longest-timer.ts";
import type { Host } from "./host.ts";

/** How to drive a loop. */
export interface Driving {
  readonly once: boolean;
  readonly signal?: AbortSignal;
  /** Milliseconds since 1970, on a clock that never jumps. */
  now(): number;
  /** Called after each step that does not end the wait. */
  stepped(): void;
}

/** Steps a loop with its hosts' events and a real clock until it ends. Rejects with what a demand rejects with. */
export async function drive(loop: Loop, hostOf: (demand: Demand) => Host, driving: Driving): Promise<void> {
  const { once, signal, now, stepped } = driving;
  const served = new Map<string, { readonly host: Host; readonly controller: AbortController }>();
  let events: WaitEvent[] = [];
  let failure: { readonly error: unknown } | undefined;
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
    const [host, controller] = [hostOf(demand), sharedController()];
    served.set(demand.id, { host, controller });
    host.serve(demand, { emit, once, now, signal: controller.signal }).catch(fail);
  }

  function withdraw(id: string): void {
    served.get(id)?.controller.abort();
    served.delete(id);
  }

  async function confirm(id: string): Promise<void> {
    const asked = now();
    await served.get(id)?.host.confirm(id);
    loop.confirmFeeds?.(asked, [id]);
    emit({ type: "tick" });
  }

  function sleepUntil(time: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => wake(), Math.max(0, Math.min(Math.ceil(time - now()), LONGEST_TIMER)));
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
  try {
    while (!failure) {
      const batch = events;
      events = [];
      const step = loop.step(batch, now());
      if (step.mistake) throw new UsageError([step.mistake], "revision");
      if (step.outcome) return;
      for (const id of step.withdrawn ?? []) withdraw(id);
      for (const demand of step.demands) serve(demand);
      for (const id of step.confirm ?? []) confirm(id).catch(fail);
      for (const id of step.askAgain ?? []) served.get(id)?.host.askAgain(id);
      stepped();
      if (events.length === 0) await sleepUntil(step.wakeAt);
    }
    throw failure.error;
  } finally {
    signal?.removeEventListener("abort", interrupt);
    for (const id of served.keys()) withdraw(id);
  }
}
