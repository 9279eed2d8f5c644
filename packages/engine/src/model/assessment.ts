import type { Verdict, Warning } from "./verdict.ts";

/** A verdict, and what it means under the rules of a wait. */
export interface Assessment {
  readonly verdict: Verdict;
  readonly ready: boolean;
  /** It blocks, and waiting will not help. */
  readonly failed?: boolean;
  /** Whether it passes depends on related objects that are still to come. */
  readonly pending?: boolean;
  /** Time alone could change it. */
  readonly readsTime?: boolean;
  /** When its provisional Ready will have proved itself. */
  readonly settlesAt?: number;
  /** The `--for` or `--require` that does not hold, and what was found. */
  readonly unmet?: string;
  /** Under `--revision`, where its policy has one. */
  readonly revision?: "wanted" | "other";
  /** Those that are not silenced. */
  readonly warnings?: readonly Warning[];
  /** Only its warnings keep it from passing. */
  readonly blockedByWarnings?: boolean;
  /**
   * Why it never blocks: the user asked; its policy says that it has been replaced; or, among
   * everything in a namespace, another object answers for it.
   */
  readonly ignored?: "asked" | "replaced" | "superseded";
}
