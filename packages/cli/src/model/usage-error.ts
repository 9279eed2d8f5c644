import { type Diagnostic, formatDiagnostic, mistake } from "@kready/basics";

/** Bad usage, policy or input: what the command reports with exit code 2. */
export class UsageError extends Error {
  override readonly name = "UsageError";
  /** Every mistake that was found, with its file and line where it has one. */
  readonly diagnostics: readonly Diagnostic[];

  constructor(problem: string | readonly Diagnostic[]) {
    const diagnostics = typeof problem === "string" ? [mistake("usage", problem)] : problem;
    super(diagnostics.map(formatDiagnostic).join("\n"));
    this.diagnostics = diagnostics;
  }
}
