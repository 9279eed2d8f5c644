import type { Probe, ProbeResult } from "@kready/engine";
import type { Backend } from "../model/backend.ts";
import type { ServiceAddress } from "../model/service-address.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { describeError } from "../system/describe-error.ts";

/** What probes take from their host. */
export interface ProbeContext {
  readonly surroundings: Surroundings;
  /** Asks the cluster's API server. Rejects when it cannot be reached. */
  clusterGet(path: string, options: { signal: AbortSignal }): Promise<{ status: number; body: string }>;
  /** Chooses the Pod that is to answer for a Service. Rejects with why there is none. */
  findBackend(service: ServiceAddress, signal: AbortSignal): Promise<Backend>;
  /** The path of a talosconfig. The default is TALOSCONFIG, then `config` in TALOS_HOME or ~/.talos. */
  readonly talosconfig?: string;
  /** The text of a talosconfig, in place of a file. */
  readonly talosconfigRaw?: string;
  /** What has been read from pipes, by path. A pipe gives its text only once, so the probes of a wait share this. */
  readonly piped?: Map<string, string>;
}

/** A validated probe. The caller does the polling. */
export interface Prober {
  /** Asks once. Whatever goes wrong is a failing result, but for a UsageError from the cluster, which rejects. */
  attempt(signal: AbortSignal): Promise<ProbeResult>;
  /** Ends the attempts under way, with their sockets, timers and commands. */
  close(): void;
}

/**
 * What each probe's module makes. It settles promptly once `signal` aborts, with what it has learnt by then.
 * The signal also aborts after it has settled, so whatever is tied to the signal is released. A probe of a Service is
 * always given a `backend`.
 */
export type Attempt = (signal: AbortSignal, backend?: Backend) => Promise<ProbeResult>;

/** The probe of one type. */
export type ProbeOf<Type extends Probe["type"]> = Extract<Probe, { type: Type }>;

/** The most that is read of a probe's HTTP body or its command's output, past which its check fails. */
export const MAX_OUTPUT_BYTES = 10 * 2 ** 20;

/** The result of an attempt that got no answer from `subject`. */
export function failure(subject: string, error: unknown, signal: AbortSignal): ProbeResult {
  const unreachable = error instanceof Error && error.name === "ClusterError";
  return { ok: false, message: `${subject}: ${describeError(error, signal)}`, ...(unreachable && { unreachable }) };
}
