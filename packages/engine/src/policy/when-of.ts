import type { PolicyRule } from "../model/documents.ts";

/** All that a rule tests, as one expression: its `is` and its `when`. Absent for a rule that is always true. */
export function whenOf({ is, when }: PolicyRule): string | undefined {
  const written = when === undefined ? undefined : String(when);
  if (is === undefined) return written;
  const words = typeof is === "string" ? `word == ${JSON.stringify(is)}` : `word in ${JSON.stringify(is)}`;
  // The line break ends a comment, if the expression closes with one.
  return written === undefined ? words : `${words} && (${written}${written.includes("//") ? "\n" : ""})`;
}
