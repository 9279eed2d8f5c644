import type { JsonMap } from "@kready/basics";
import type { PolicyRule } from "@kready/engine/authoring";

/** How an example differs from an object that is ready. */
export interface Example {
  readonly name: string;
  readonly spec?: JsonMap;
  readonly status?: JsonMap;
  /** By their types. */
  readonly conditions?: Readonly<Record<string, { readonly status: string; readonly reason?: string }>>;
  /** The spec has changed since the status was written. */
  readonly stale?: boolean;
}

/** A rule that holds an object back, with an example that reaches it. */
export interface Objection {
  readonly rule: PolicyRule;
  readonly example: Example;
  /** What the author should know or check. */
  readonly note?: string;
}

/** One of the things that must all hold for Ready. None holds on an object with no status. */
export interface Sign {
  readonly when: string;
  /** A template that says how it stands. */
  readonly message: string;
  readonly met: Omit<Example, "name">;
  readonly unmet: Example;
  /** Set when nothing that was found backs it up. */
  readonly guess?: string;
}

/** The rules of a new policy. */
export interface Draft {
  readonly objections: readonly Objection[];
  readonly signs: readonly Sign[];
  /** The types of the conditions that must be true. The first speaks for the whole. */
  readonly required: readonly string[];
  /** What the kind can say that no rule speaks of, as sentences. */
  readonly gaps: readonly string[];
}

/** `SomeKind` as `some-kind`. */
export function kebab(word: string): string {
  return word
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, "$1$3-$2$4")
    .replace(/[^A-Za-z\d]+/g, "-")
    .replace(/-$/, "")
    .toLowerCase();
}

/** Words as a list in a sentence. */
export function quoted(words: readonly string[]): string {
  return words.map((word) => `"${word}"`).join(", ");
}
