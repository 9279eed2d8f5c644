import { fieldAt } from "@kready/basics";
import { POLICY_FIELDS } from "../expression/vocabulary.ts";
import type { Path } from "./locator.ts";

/** An expression that a policy has beside its rules, and the variables that its field adds. */
interface FieldExpression {
  readonly path: Path;
  readonly source: unknown;
  readonly added: readonly string[];
}

/** The expressions in the `POLICY_FIELDS` of a policy's `spec`. A field may hold a list of them. */
export function fieldExpressionsOf(spec: unknown): FieldExpression[] {
  return Object.entries(POLICY_FIELDS).flatMap(([field, added]) => {
    const [path, written] = [["spec", ...field.split(".")], fieldAt(spec, field)];
    if (Array.isArray(written)) return written.map((source, index) => ({ path: [...path, index], source, added }));
    return written === undefined ? [] : [{ path, source: written, added }];
  });
}
