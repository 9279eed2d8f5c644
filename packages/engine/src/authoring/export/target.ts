import type { Status } from "@kready/basics";
import type { ResolvedPolicy } from "./resolve-policy.ts";
import type { Term } from "./term.ts";

/** A rule that the target can run. */
export interface CarriedRule {
  readonly name: string;
  readonly status: Status;
  readonly final: boolean;
  readonly when: Term;
  /** Literal text and expressions, in turn. Empty for the default message. */
  readonly message: readonly Term[];
}

/** As much of a policy as the target can run. */
export interface CarriedPolicy {
  readonly name: string;
  readonly staleness: ResolvedPolicy["staleness"];
  readonly rules: readonly CarriedRule[];
}

/** What judges the objects for which `test` is true: a policy, or else the reason why nothing can. */
export type Branch = { readonly test: Term } & ({ readonly policy: CarriedPolicy } | { readonly refusal: string });

/** One key of the target's configuration. The first branch whose test is true judges; the last one's always is. */
export interface Entry {
  readonly group: string;
  readonly kind: string;
  /** A version that the policy names. */
  readonly version?: string;
  readonly branches: readonly Branch[];
}

/** A tool to export to. Its checks throw `CannotCarry`. */
export interface ExportTarget {
  readonly title: string;
  /** Whether a key may stand for many groups. */
  readonly hasGroupPatterns: boolean;
  /** Whether a key may stand for every kind of a group. */
  readonly hasWholeGroups: boolean;
  /** Whether it takes null fields out of an object before its rules see it. */
  readonly dropsNulls: boolean;
  /** The `when` of a rule. */
  checkTest(test: Term): void;
  /** What a `match` entry asks of an object. */
  checkMatch(test: Term): void;
  /** Absent if the tool shows no messages. */
  checkMessage?(parts: readonly Term[]): void;
  /**
   * Gives what the tool will do otherwise than the policy says, if anything. `bare` is the rule that passes an object with
   * no status and an empty spec, if one does.
   */
  checkPolicy?(policy: CarriedPolicy, bare?: CarriedRule): string | undefined;
  /** The document, as data. */
  write(entries: readonly Entry[]): object;
}
