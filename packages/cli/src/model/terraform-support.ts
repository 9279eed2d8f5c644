import type { Report } from "@kready/engine";
import type { Change } from "./change.ts";
import type { WaitOptions } from "./options.ts";

/** A report as Terraform's outputs and errors put it. Its text is safe to print. */
export interface TerraformAnswer {
  /** One line, with what is in the way. It holds no time and no log. */
  readonly message: string;
  /** All that is in the way, with its causes, events and logs. */
  readonly reason: readonly string[];
  /** The warnings of what passes. */
  readonly warnings: readonly string[];
  /** Each check that the options leave in. One that the cluster turns out not to need is true. */
  readonly checks: Readonly<Record<string, boolean>>;
  readonly skipped: readonly string[];
}

/** What `kready terraform` knows of Terraform's inputs and outputs, for a provider to share. */
export interface TerraformSupport {
  /** The options that a query's keys stand for. Throws a UsageError. */
  optionsOf(query: Readonly<Record<string, unknown>>, env: NonNullable<WaitOptions["env"]>): WaitOptions;
  /** A message with each flag in it replaced by its key. */
  inQueryTerms(message: string): string;
  /** Whether a wait would ask a Kubernetes API server. Rejects with a UsageError. */
  usesCluster(options: WaitOptions): Promise<boolean>;
  /** A hash of which cluster the options name, and of no credential. It reads no file. Throws a UsageError. */
  clusterDigestOf(options: WaitOptions): string;
  answerOf(report: Report, options: WaitOptions): Promise<TerraformAnswer>;
  /** Makes a function that puts a change in one line, if it is news. */
  createChangeLines(): (change: Change) => string | undefined;
}
