import { isDeepStrictEqual } from "node:util";
import type { Diagnostic } from "@kready/basics";
import type { Verdict } from "@kready/engine";
import { readObjects } from "../../input/read-objects.ts";
import { layerOf } from "../../model/layer.ts";
import type { Surroundings } from "../../model/surroundings.ts";
import { UsageError } from "../../model/usage-error.ts";
import { requirePolicy } from "../../run/folder/require-policy.ts";
import { BUILTIN, linkLayers } from "../../run/load-layers.ts";
import { type CaseResult, runCases } from "../engine-tools.ts";
import { suitesIn } from "../read-suites.ts";
import type { Folder } from "./find-folder.ts";
import { type LoadedCopy, runningLayerOf } from "./try-sources.ts";

/** A line for each policy and gate that differs between two copies of a source. A new comment is no difference. */
export function changedDocuments(before: LoadedCopy | undefined, after: LoadedCopy): string[] {
  const specsOf = (source: LoadedCopy | undefined): Map<string, object> => {
    const { policies, gates } = layerOf(source?.files ?? []);
    return new Map<string, object>([
      ...policies.map(({ metadata, spec }) => [`policy ${metadata.name}`, spec] as const),
      ...gates.map(({ metadata, spec }) => [`gate ${metadata.name}`, spec] as const),
    ]);
  };
  const [old, now] = [specsOf(before), specsOf(after)];
  return [...new Set([...now.keys(), ...old.keys()])]
    .filter((name) => !isDeepStrictEqual(old.get(name), now.get(name)))
    .map((name) => `${!old.has(name) ? "added" : now.has(name) ? "changed" : "removed"} ${name}`);
}

/** What the new copies make of the folder's own cases, as lines. Throws a UsageError for a case that cannot be read. */
export async function changedVerdicts(
  { own, config }: Folder,
  copies: { readonly before: readonly LoadedCopy[]; readonly after: readonly LoadedCopy[] },
  surroundings: Surroundings,
): Promise<string[]> {
  const problems: Diagnostic[] = [];
  const suites = await suitesIn(own, {
    cwd: surroundings.cwd,
    problems,
    open: (path) => readObjects([path], surroundings),
  });
  if (problems.length > 0) throw new UsageError(problems);
  function resultsUnder(sources: readonly LoadedCopy[]): CaseResult[] {
    const engine = linkLayers([
      BUILTIN,
      ...sources.map(({ layer }) => layer),
      runningLayerOf(own),
      ...requirePolicy(config),
    ]);
    return suites.flatMap(({ test }) => runCases(engine, test));
  }
  const [before, after] = [resultsUnder(copies.before), resultsUnder(copies.after)];
  const lines = after.flatMap((now, index) => {
    const old = before[index] as CaseResult;
    const [was, is] = [describe(old.verdict), describe(now.verdict)];
    const fails = now.mismatches.length > 0;
    if (was === is && fails === old.mismatches.length > 0) return [];
    const change = was === is ? `is still ${is}` : `was ${was}, and is now ${is}`;
    return `  ${now.source}:${now.line}: "${now.testCase.name}" ${change}${fails ? "; the case fails" : ""}`;
  });
  if (after.length === 0) return [];
  return [`Cases of this repository with another verdict: ${lines.length} of ${after.length}`, ...lines];
}

function describe({ status, reason, warnings = [] }: Verdict): string {
  return `${status} (${[reason, ...warnings.map(({ name }) => `warning ${name}`)].join(", ")})`;
}
