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
  /** The check of a gate that it is about. */
  readonly check?: string;
  /** The param of a gate whose value is wrong or missing. */
  readonly param?: string;
  /** For a missing param, the environment variable that could give its value. */
  readonly variable?: string;
}

/** Renders `file:line:column: message`, leaving out what is not known. */
export function formatDiagnostic({ source, line, column, message }: Diagnostic): string {
  const place = [source, line, column].filter((part) => part !== undefined).join(":");
  return place === "" ? message : `${place}: ${message}`;
}

/** What a diagnostic may say of where a mistake is. */
export type Whereabouts = Omit<Diagnostic, "severity" | "code" | "message">;

/** An error diagnostic. */
export function mistake(code: string, message: string, place?: Whereabouts): Diagnostic {
  return { severity: "error", code, message, ...place };
}
