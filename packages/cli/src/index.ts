import type { Change, Report } from "@kready/engine";
import type { Draft } from "./model/draft.ts";
import { OPTIONS, type OptionDeclaration } from "./model/option-table.ts";
import type { CheckOptions, VerifyOptions, WaitOptions, WatchOptions } from "./model/options.ts";
import type { Surroundings } from "./model/surroundings.ts";
import { TERRAFORM_INPUTS, type TerraformInput } from "./model/terraform-inputs.ts";
import type { TerraformSupport } from "./model/terraform-support.ts";
import { type OptionDiagnostic, UsageError } from "./model/usage-error.ts";
import { assertReady } from "./output/assert-ready.ts";
import { formatReport, type ReportFormat } from "./output/format-report.ts";
import { run, validate } from "./run/run.ts";
import { startWatch, type Watch } from "./run/start-watch.ts";

export type {
  Change,
  CheckOptions,
  OptionDeclaration,
  OptionDiagnostic,
  Report,
  ReportFormat,
  TerraformInput,
  TerraformSupport,
  VerifyOptions,
  WaitOptions,
  Watch,
  WatchOptions,
};
export { assertReady, formatReport, UsageError };

/**
 * Every option that is data, with its type, help, flag and Terraform key, for a host that offers them under its own
 * names.
 */
export const optionDeclarations: Readonly<Record<string, OptionDeclaration>> = OPTIONS;

/**
 * The options that the Terraform provider and module take, each with its `role`: `subject`, `tuning` or `connection`.
 */
export const terraformInputs: readonly TerraformInput[] = TERRAFORM_INPUTS;

/** Judges once. Any outcome resolves; only bad options, policies or input reject, with a `UsageError`. */
export function check(options: CheckOptions = {}): Promise<Report> {
  return run("check", options, surroundingsOf(options));
}

/** Judges until everything is ready, something fails or the timeout passes. It settles as `check` does. */
export function wait(options: WaitOptions): Promise<Report> {
  return run("wait", options, surroundingsOf(options));
}

/** Waits for a deploy, which `command` may make, and gives up once that is stuck. It settles as `check` does. */
export function verify(options: VerifyOptions): Promise<Report> {
  return run("verify", options, surroundingsOf(options));
}

/** Follows with no end, and gives each change. The loop over it throws a `UsageError` where `check` would reject. */
export function watch(options: WatchOptions = {}): Watch {
  return startWatch(options, surroundingsOf(options));
}

/**
 * What `wait` would refuse these options for, or nothing. It reads policies, gates and values, but no manifest and no
 * kubeconfig, and connects to nothing. It stops at the first option that has a mistake.
 *
 * `unknown` names the options that are not known yet, each of which is left out or holds the items that are known.
 * Nothing that those could mend is reported.
 */
export function validateOptions(
  options: WaitOptions,
  unknown: readonly (keyof WaitOptions)[] = [],
): Promise<readonly OptionDiagnostic[]> {
  const draft: Draft = { ...options, unknown };
  return validate(draft, surroundingsOf(options));
}

/** Loads what a Terraform provider shares with `kready terraform`: reading inputs, and wording a failure. */
export async function loadTerraformSupport(): Promise<TerraformSupport> {
  return (await import("./commands/terraform/create-support.ts")).createSupport(surroundingsOf);
}

function surroundingsOf({ cwd = process.cwd(), env = process.env }: CheckOptions): Surroundings {
  return { cwd, env, uid: process.geteuid?.(), stdin: () => process.stdin };
}
