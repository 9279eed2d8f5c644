import type { Probe, ProbeResult } from "@kready/engine";
import { UsageError } from "../model/usage-error.ts";
import { scoped, sharedController } from "../system/abort.ts";
import { describeError } from "../system/describe-error.ts";
import type { Attempt, ProbeContext, Prober } from "./prober.ts";

export type { ProbeContext, Prober } from "./prober.ts";

/** The time limit of one attempt, in milliseconds, where the probe sets none. */
const DEFAULT_TIMEOUTS: Readonly<Record<Probe["type"], number>> = {
  // With etcd down, the server spends 2 s on each of two checks before it answers.
  apiServer: 8000,
  http: 5000,
  tcp: 5000,
  etcd: 5000,
  talos: 5000,
  exec: Number.POSITIVE_INFINITY,
};

/** A timer set for longer than this would fire at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

/** Loads the code for `probe`, and validates it. Rejects with a UsageError for what can never work. */
export async function createProber(probe: Probe, context: ProbeContext): Promise<Prober> {
  const timeout = probe.timeout ?? DEFAULT_TIMEOUTS[probe.type];
  if (!(timeout > 0)) throw new UsageError(`the ${probe.type} check's timeout must be above zero`);
  const run = await prepare(probe, context);
  const lifetime = sharedController();

  async function attempt(caller: AbortSignal): Promise<ProbeResult> {
    if (lifetime.signal.aborted || caller.aborted) return { ok: false, message: "stopped before it was asked" };
    const ending = new AbortController();
    const stop = (): void => ending.abort(new Error("stopped before an answer came"));
    const expire = (): void => ending.abort(new Error(`no answer within ${timeout / 1000}s`));
    const timer = timeout <= LONGEST_TIMER ? setTimeout(expire, timeout) : undefined;
    try {
      return await scoped([caller, lifetime.signal], (scope) => {
        scope.addEventListener("abort", stop);
        return scoped([ending.signal], run);
      });
    } catch (error) {
      if (error instanceof UsageError && probe.type === "apiServer") throw error;
      return { ok: false, message: describeError(error) };
    } finally {
      clearTimeout(timer);
    }
  }

  return { attempt, close: () => lifetime.abort() };
}

async function prepare(probe: Probe, context: ProbeContext): Promise<Attempt> {
  switch (probe.type) {
    case "apiServer":
      return (await import("./api-server-probe.ts")).apiServerProbe(context);
    case "http":
      return (await import("./http-probe.ts")).httpProbe(probe, context.surroundings);
    case "tcp":
      return (await import("./tcp-probe.ts")).tcpProbe(probe);
    case "etcd":
      return (await import("./etcd/etcd-probe.ts")).etcdProbe(probe, context.surroundings);
    case "talos":
      return (await import("./talos/talos-probe.ts")).talosProbe(probe, context);
    case "exec":
      return (await import("./exec-probe.ts")).execProbe(probe, context.surroundings);
  }
}
