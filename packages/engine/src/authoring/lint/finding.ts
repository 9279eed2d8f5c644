import type { Diagnostic } from "@kready/basics";
import type { Path } from "../../load/locator.ts";

/** A finding at an offset in an expression's text. */
export interface Finding extends Pick<Diagnostic, "severity" | "code" | "message"> {
  readonly at: number;
}

/** A finding in the expression at `path` of a document. */
export type PlacedFinding = Finding & { readonly path: Path };
