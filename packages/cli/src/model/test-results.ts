import type { Verdict } from "@kready/engine";

/** How one case of a policy test went. */
export interface CaseResult {
  readonly testCase: { readonly name: string; readonly expect: object };
  readonly source: string;
  readonly line?: number;
  readonly verdict: Verdict;
  /** Each expectation that the verdict does not meet. None when the case passes. */
  readonly mismatches: readonly { readonly field: string; readonly expected: string; readonly actual: string }[];
}

/** A rule or warning that no case reached. */
export interface UnreachedRule {
  readonly policy: string;
  readonly rule: string;
  readonly source: string;
  readonly line?: number;
}
