import type { Engine } from "@kready/engine";
import { type CaseResult, runCases } from "./engine-tools.ts";
import type { Suite } from "./read-suites.ts";

/** Runs a suite. With a slip in `match`, the fallback would judge every case, and could pass them all in the policy's place. */
export function runSuite(engine: Engine, { test, beside }: Suite): CaseResult[] {
  const results = runCases(engine, test);
  const matching = beside.filter(({ spec }) => spec.match);
  const used = ({ verdict }: CaseResult): boolean =>
    beside.some(
      ({ metadata, origin }) =>
        verdict.source === origin.source ||
        (verdict.source !== "builtin" && verdict.trace?.rules.some(({ policy }) => policy === metadata.name)),
    );
  if (matching.length === 0 || results.some(used)) return results;
  const expected = matching.map(({ metadata }) => metadata.name).join(" or ");
  return results.map((result) => {
    const { policy, source } = result.verdict;
    const mismatch = { field: "policy", expected, actual: policy ? `${policy} (${source})` : "" };
    return { ...result, mismatches: [mismatch, ...result.mismatches] };
  });
}
