import type { Demand, GatePlan, WaitEvent } from "@kready/engine";

/** Answers a wait's demands from a cluster and from probes. Each is loaded only once something needs it. */
export interface Host {
  /** Makes every probe of a gate, so that one that can never work is refused before any runs. */
  prepare(gate: GatePlan | undefined): Promise<void>;
  serve(demand: Demand, serving: Serving): Promise<void>;
  /** Resolves once the feed of a demand has shown that it is still current, or has been lost. */
  confirm(id: string): Promise<void>;
  /** Has the probe of a demand begin its next attempt at once. */
  askAgain(id: string): void;
  /** The kubeconfig context, once the cluster has been asked. */
  context(): string | undefined;
  close(): Promise<void>;
}

/** Where a demand's events go, and for how long. */
export interface Serving {
  emit(event: WaitEvent): void;
  readonly signal: AbortSignal;
  readonly once: boolean;
  /** The loop's clock. */
  now?(): number;
}
