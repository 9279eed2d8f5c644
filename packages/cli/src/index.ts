import type { Report } from "@kready/engine";
import type { CheckOptions, WaitOptions } from "./model/options.ts";
import type { Surroundings } from "./model/surroundings.ts";
import { UsageError } from "./model/usage-error.ts";
import { run } from "./run/run.ts";

export type { CheckOptions, Report, WaitOptions };
export { UsageError };

/** Judges once. Any outcome resolves; only bad options, policies or input reject, with a `UsageError`. */
export function check(options: CheckOptions = {}): Promise<Report> {
  return run("check", options, surroundingsOf(options));
}

/** Judges until everything is ready, something fails or the timeout passes. It settles as `check` does. */
export function wait(options: WaitOptions): Promise<Report> {
  return run("wait", options, surroundingsOf(options));
}

function surroundingsOf({ cwd = process.cwd(), env = process.env }: CheckOptions): Surroundings {
  return { cwd, env, stdin: () => process.stdin };
}
