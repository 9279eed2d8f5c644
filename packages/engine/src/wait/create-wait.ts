import { type Diagnostic, mistake } from "@kready/basics";
import type { WaitLoop, WaitOptions } from "../model/wait.ts";
import { startWait } from "./start-wait.ts";

/** Makes the loop that `kready wait` runs, for a host to feed from its own informers. There is none with a mistake. */
export function createWait(options: WaitOptions): {
  readonly loop?: WaitLoop;
  readonly diagnostics: readonly Diagnostic[];
} {
  if (options.targets.length === 0 && !options.gate && !options.offline)
    return { diagnostics: [mistake("nothing-to-judge", "a wait needs a target")] };
  const started = startWait(options);
  return Array.isArray(started) ? { diagnostics: started } : { loop: started, diagnostics: [] };
}
