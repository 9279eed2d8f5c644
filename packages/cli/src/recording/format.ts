import type { JsonMap } from "@kready/basics";
import type { Demand, GateOptions, Policy, Report, WaitEvent, WaitOptions as WaitSpec } from "@kready/engine";
import type { WaitOptions } from "../model/options.ts";

// A recording is lines of JSON: a `Head`, a `Step` for each step of the loop, and an `End`.

/** The version of the format that this release writes. It reads every earlier one too. */
export const FORMAT_VERSION = 1;

/** How every recording begins. */
export const OPENING = '{"apiVersion":"kready/v1","kind":"Recording",';

/** What the run was asked. */
export interface Head {
  readonly apiVersion: "kready/v1";
  readonly kind: "Recording";
  readonly formatVersion: number;
  /** The release of kready that made it, whose built-in policies it used. */
  readonly release: string;
  readonly command: "check" | "wait" | "verify" | "watch";
  /** When the run began. Every time is in milliseconds since 1970. */
  readonly began: number;
  /** The options that bear only on how the result is shown. */
  readonly shown: Pick<WaitOptions, "allNamespaces" | "noWait">;
  readonly wait: Omit<WaitSpec, "engine" | "gate" | "onChange">;
  /** The layers of policies above the built-ins. */
  readonly policies: readonly (readonly Policy[])[];
  readonly gate?: GateOptions;
}

/** One step: what came in, and what the loop then asked for. Lists that are empty are left out. */
export interface Step {
  /** It comes first, so that the lines that have it can be found without parsing the others. */
  readonly demands?: readonly Demand[];
  readonly time: number;
  /** The objects of `--local`. A line that has them is no step of the loop. */
  readonly added?: readonly JsonMap[];
  /** The feeds that had been found current since the last step, each with when it was asked. */
  readonly confirmed?: readonly (readonly [id: string, askedAt: number])[];
  readonly events?: readonly WaitEvent[];
  readonly withdrawn?: readonly string[];
  readonly confirm?: readonly string[];
  readonly wakeAt?: number;
  /** The kubeconfig context, when it has become known. */
  readonly context?: string;
}

/** How the run ended. A recording without it has been cut short. */
export interface End {
  readonly end: true;
  readonly outcome?: Report["outcome"];
  /** The signal that interrupted it. */
  readonly signal?: string;
  /** What it was refused for, after it had begun. */
  readonly errors?: readonly string[];
}
