import type { Probe, ProbeResult } from "@kready/engine";
import type { Surroundings } from "../model/surroundings.ts";

/** What probes take from their host. */
export interface ProbeContext {
  readonly surroundings: Surroundings;
  /** Asks the cluster's API server. Rejects when it cannot be reached. */
  clusterGet(path: string, options: { signal: AbortSignal }): Promise<{ status: number; body: string }>;
  /** The path of a talosconfig. The default is TALOSCONFIG, then `config` in TALOS_HOME or ~/.talos. */
  readonly talosconfig?: string;
  /** The text of a talosconfig, in place of a file. */
  readonly talosconfigRaw?: string;
  /** What has been read from pipes, by path. A pipe gives its text only once, so the probes of a wait share this. */
  readonly piped?: Map<string, string>;
}

/** A validated probe. The caller does the polling. */
export interface Prober {
  /** Asks once. Whatever goes wrong is a failing result, but for a UsageError from `clusterGet`, which rejects. */
  attempt(signal: AbortSignal): Promise<ProbeResult>;
  /** Ends the attempts under way, with their sockets, timers and commands. */
  close(): void;
}

/**
 * What each probe's module makes. It settles promptly once `signal` aborts, with what it has learnt by then.
 * The signal also aborts after it has settled, so whatever is tied to the signal is released.
 */
export type Attempt = (signal: AbortSignal) => Promise<ProbeResult>;

/** The probe of one type. */
export type ProbeOf<Type extends Probe["type"]> = Extract<Probe, { type: Type }>;

/** The most that is read of an HTTP body or a command's output. */
export const MAX_OUTPUT_BYTES = 10 * 2 ** 20;
