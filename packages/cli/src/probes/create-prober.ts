import type { Probe, ProbeResult } from "@kready/engine";
import type { Backend } from "../model/backend.ts";
import { type ServiceAddress, serviceOf } from "../model/service-address.ts";
import { UsageError } from "../model/usage-error.ts";
import { scoped, sharedController } from "../system/abort.ts";
import { describeError } from "../system/describe-error.ts";
import { LONGEST_TIMER } from "../system/longest-timer.ts";
import { askService } from "./ask-service.ts";
import type { Attempt, ProbeContext, Prober } from "./prober.ts";

export type { ProbeContext, Prober } from "./prober.ts";

/** The time limit of one attempt, in milliseconds, where the probe sets none. */
const DEFAULT_TIMEOUTS: Readonly<Record<Probe["type"], number>> = {
  // With etcd down, the server spends 2 s on each of two checks before it answers.
  apiServer: 8000,
  http: 5000,
  tcp: 5000,
  prometheus: 10_000,
  etcd: 5000,
  talos: 5000,
  exec: Number.POSITIVE_INFINITY,
};

/** Loads the code for `probe`, and validates it. Rejects with a UsageError for what can never work. */
export async function createProber(probe: Probe, context: ProbeContext): Promise<Prober> {
  const timeout = probe.timeout ?? DEFAULT_TIMEOUTS[probe.type];
  if (!(timeout > 0)) throw new UsageError(`the ${probe.type} check's timeout must be above zero`);
  const service = serviceOf(probe);
  const run = await prepare(probe, context, service);
  const lifetime = sharedController();

  async function ask(caller: AbortSignal, backend?: Backend): Promise<ProbeResult> {
    if (lifetime.signal.aborted || caller.aborted) return { ok: false, message: "stopped before it was asked" };
    const ending = new AbortController();
    const stop = (): void => ending.abort(new Error("stopped before an answer came"));
    const expire = (): void => ending.abort(new Error(`no answer within ${timeout / 1000}s`));
    const timer = timeout <= LONGEST_TIMER ? setTimeout(expire, timeout) : undefined;
    try {
      return await scoped([caller, lifetime.signal], (scope) => {
        scope.addEventListener("abort", stop);
        return scoped([ending.signal], (signal) => run(signal, backend));
      });
    } catch (error) {
      if (error instanceof UsageError && probe.type === "apiServer") throw error;
      return { ok: false, message: describeError(error) };
    } finally {
      clearTimeout(timer);
    }
  }

  /** Finding a Pod is a read like any other, which may wait for a login. The time limit is for the Pod's answer. */
  function attempt(caller: AbortSignal): Promise<ProbeResult> {
    if (!service) return ask(caller);
    return scoped([caller, lifetime.signal], (signal) =>
      askService(service, (backend) => ask(signal, backend), { ...context, signal }),
    );
  }

  return { attempt, close: () => lifetime.abort() };
}

async function prepare(probe: Probe, context: ProbeContext, service?: ServiceAddress): Promise<Attempt> {
  switch (probe.type) {
    case "apiServer":
      return (await import("./api-server-probe.ts")).apiServerProbe(context);
    case "http":
      return (await import("./http-probe.ts")).httpProbe(probe, context.surroundings, service);
    case "prometheus":
      return (await import("./prometheus-probe.ts")).prometheusProbe(probe, context.surroundings, service);
    case "tcp":
      return (await import("./tcp-probe.ts")).tcpProbe(probe, service);
    case "etcd":
      return (await import("./etcd/etcd-probe.ts")).etcdProbe(probe, context.surroundings);
    case "talos":
      return (await import("./talos/talos-probe.ts")).talosProbe(probe, context);
    case "exec":
      return (await import("./exec-probe.ts")).execProbe(probe, context.surroundings);
  }
}
