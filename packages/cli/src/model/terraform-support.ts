import type { Change, Report } from "@kready/engine";
import type { WaitOptions } from "./options.ts";
import type { OptionDiagnostic } from "./usage-error.ts";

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

/** What is known of a wait before it starts. */
export interface WaitOutline {
  /** Whether it would ask a Kubernetes API server. */
  readonly usesCluster: boolean;
  /** The names of the checks that the options leave in, and of those that they leave out. */
  readonly checks: readonly string[];
  readonly skipped: readonly string[];
}

/** A credential in an input that Terraform stores. */
export interface ExposedSecret {
  readonly key: "url" | "host" | "set";
  /** Which of `set` it is. */
  readonly param?: string;
}

/** What `kready terraform` knows of Terraform's inputs and outputs, for a provider to share. */
export interface TerraformSupport {
  /**
   * The options for some inputs, by their keys. Each value has its input's type, and `texts` may be one text. What is
   * null or empty is unset. Throws a UsageError.
   */
  readInputs(inputs: Readonly<Record<string, unknown>>, env: NonNullable<WaitOptions["env"]>): WaitOptions;
  /** A mistake with its place, as it is put to someone who gives inputs and no flags. */
  textOf(diagnostic: OptionDiagnostic): string;
  /** What a wait would do. It connects to nothing, and rejects with a UsageError. */
  outlineOf(options: WaitOptions): Promise<WaitOutline>;
  /** The credentials in URLs, and the params that the gate marks secret, if it can be planned. It connects to nothing. */
  exposedSecrets(options: WaitOptions): Promise<readonly ExposedSecret[]>;
  /** A hash of which cluster the options name, and of no credential. It reads no file. Throws a UsageError. */
  clusterDigestOf(options: WaitOptions): string;
  answerOf(report: Report, options: WaitOptions): Promise<TerraformAnswer>;
  /** Makes a function that puts a change in one line that is safe to print, if it is news. */
  createChangeLines(): (change: Change) => string | undefined;
}
