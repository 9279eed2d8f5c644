import { type Diagnostic, formatDiagnostic, mistake } from "@kready/basics";

/** A mistake in the options, or in a file that one of them names. */
export interface OptionDiagnostic extends Diagnostic {
  /** The option that it is about, by its name in the library, where that is known. */
  readonly option?: string;
}

/** Bad usage, policy or input: what the command reports with exit code 2. */
export class UsageError extends Error {
  override readonly name = "UsageError";
  /** Every mistake that was found, with its file and line where it has one. */
  readonly diagnostics: readonly OptionDiagnostic[];

  /** `option` is for the mistakes that do not name their own. */
  constructor(problem: string | readonly OptionDiagnostic[], option?: string) {
    const diagnostics = typeof problem === "string" ? [mistake("usage", problem)] : problem;
    super(diagnostics.map(formatDiagnostic).join("\n"));
    this.diagnostics = option ? diagnostics.map((each) => ({ option, ...each })) : diagnostics;
  }
}

/** For `catch`: throws the error again, and if it is a UsageError, as one about this option. */
export function about(option: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof UsageError ? new UsageError(error.diagnostics, option) : error;
  };
}
