/** A place in a file. Lines and columns start at 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** A mistake in a user's file or arguments. */
export interface Diagnostic extends Partial<Position> {
  readonly severity: "error" | "warning";
  /** A stable kebab-case name for the kind of mistake. */
  readonly code: string;
  readonly message: string;
  /** The file, as the host named it. */
  readonly source?: string;
}

/** Renders `file:line:column: message`, leaving out what is not known. */
export function formatDiagnostic({ source, line, column, message }: Diagnostic): string {
  const place = [source, line, column].filter((part) => part !== undefined).join(":");
  return place === "" ? message : `${place}: ${message}`;
}

/** An error diagnostic. */
export function mistake(code: string, message: string, place?: Partial<Position> & { source?: string }): Diagnostic {
  return { severity: "error", code, message, ...place };
}
