import type { TerraformSupport } from "kready";

/** What the provider has of its process. */
export interface Process {
  readonly env: Readonly<Record<string, string | undefined>>;
  /** Adds a line to TF_LOG. */
  log(message: string): void;
}

/** That, and what it shares with the module's command. */
export interface Host extends Process {
  readonly support: TerraformSupport;
}
