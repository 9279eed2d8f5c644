import type { JsonMap } from "@kready/basics";
import type { Gate, GateCheck } from "./documents.ts";
import type { Probe } from "./probe.ts";

/** Which gate to run, and how. */
export interface GateOptions {
  /** The gates that can be named or extended, in layers, earliest first. */
  readonly layers: readonly (readonly Gate[])[];
  /** The gate to run: the one of this name in the latest layer. Without it, only `extraChecks` run. */
  readonly name?: string;
  /** The gate's params: typed values, or text as `--set` gives it. */
  readonly values?: JsonMap;
  /** Read only for a param that names its variable. */
  readonly env?: Readonly<Record<string, string | undefined>>;
  /** Only these checks, and what they need. */
  readonly only?: readonly string[];
  /** Not these checks, nor any that needs them. */
  readonly skip?: readonly string[];
  /** Checks to run beside the gate's own. They have no params, and `only` and `skip` leave them alone. */
  readonly extraChecks?: readonly GateCheck[];
}

/** A gate that is ready to run. Only `planGate` makes one. */
export interface GatePlan {
  /** Every check in order, with the probe that it will demand, or why the options leave it out. */
  readonly checks: readonly { readonly name: string; readonly probe?: Probe; readonly skipped?: string }[];
  /** The names of the params that the gate marks `secret`. */
  readonly secretParams: readonly string[];
  /** Options for a plan that judges the same answers alike, and that hold nothing that a probe sends and no secret. */
  portable(): GateOptions;
  /** A copy of a text, a report or a change, with the values of secret params hidden. */
  redact<T>(value: T): T;
}
