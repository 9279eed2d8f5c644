import type { Diagnostic } from "../model/diagnostic.ts";
import { mistake } from "../model/diagnostic.ts";
import type { PassRules, Target } from "../model/target.ts";
import type { Engine } from "../policy/create-engine.ts";
import { startWait, type WaitLoop } from "./start-wait.ts";

/** What to wait for. Times are in milliseconds. */
export interface WaitOptions extends PassRules {
  readonly engine: Engine;
  readonly targets: readonly Target[];
  /** Counted from the first step. */
  readonly timeout: number;
}

/** Makes the loop that `kready wait` runs, for a host to feed from its own informers. There is none with a mistake. */
export function createWait(options: WaitOptions): {
  readonly loop?: WaitLoop;
  readonly diagnostics: readonly Diagnostic[];
} {
  if (options.targets.length === 0) return { diagnostics: [mistake("nothing-to-judge", "a wait needs a target")] };
  const started = startWait(options);
  return Array.isArray(started)
    ? { diagnostics: started }
    : { loop: { step: started.step, report: started.report }, diagnostics: [] };
}
