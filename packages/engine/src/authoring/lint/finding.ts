import type { Diagnostic } from "@kready/basics";
import type { Path } from "../../load/locator.ts";

/** What lint reports beside the mistakes that loading refuses, such as bad syntax, unknown names, cycles and ties. */
export type LintCode =
  /** The kind's schema has no such field. It is only a warning if one of the policy's kinds has no schema. */
  | "unknown-field"
  /** A field, param, status or state is compared with a value that it never has. Most fields need a schema for this. */
  | "not-in-enum"
  /** A string is compared with a number or the like, or a `when` is not true or false. Most fields need a schema for this. */
  | "type-mismatch"
  /** `status.?phase == 'Up'` compares an optional, and is never true. */
  | "optional-compared"
  /** A case's `file` does not exist. */
  | "missing-file"
  /** A `when` reads a field that the schema has as optional. While it is absent, the rules stop with `FieldAbsent`. */
  | "unguarded-field"
  /** An earlier rule is true whenever this one is. */
  | "unreachable-rule"
  /** No rule, own or inherited, can give `Ready`. */
  | "never-ready"
  /** `filter(…).all(…)` is true when nothing passes the filter. */
  | "vacuous-all"
  /** A gate's `require` is true with no objects, and the check has no `allowEmpty`. */
  | "passes-empty"
  /** A gate's check has a `failWhen`, but is `optional`. */
  | "never-fails"
  /** A gate in `.kready/` has a built-in's name, so a run leaves it out. */
  | "builtin-name"
  /** With `--crd` or `--live`, no schema is of a kind that the policy matches. */
  | "no-schema"
  /** A policy or gate has the name of one that an earlier layer goes on extending. */
  | "unheeded-copy"
  /** A test's inline object has a bare `off`, `yes` or the like: text there, a boolean in a `file`. */
  | "ambiguous-word"
  /** A test expects a rule that no policy has. */
  | "unknown-rule"
  /** A test has no cases. */
  | "no-cases";

/** A finding at an offset in an expression's text. */
export interface Finding<Code extends string = LintCode> extends Pick<Diagnostic, "severity" | "message"> {
  readonly code: Code;
  readonly at: number;
}

/** A finding in the expression at `path` of a document. */
export type PlacedFinding = Finding & { readonly path: Path };
