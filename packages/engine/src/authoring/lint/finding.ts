import type { Diagnostic } from "@kready/basics";

/** A finding at an offset in an expression's text. */
export interface Finding extends Pick<Diagnostic, "severity" | "code" | "message"> {
  readonly at: number;
}
