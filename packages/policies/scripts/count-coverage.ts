// `npm run coverage -- FOLDER`: how many of the kinds in a checkout of datreeio/CRDs-catalog have a policy.
import { coverageOf, type KindWithStatus, readKindsWithStatus } from "./coverage.ts";
import { readCatalog } from "./read-catalog.ts";

const LEAST_WITH_POLICY = 0.8;
const MOST_WITH_NEITHER = 0.03;
const GROUPS_SHOWN = 15;

function readKinds(folder: string | undefined): KindWithStatus[] {
  try {
    if (!folder) throw new Error("usage: npm run coverage -- SCHEMAS_FOLDER");
    const kinds = readKindsWithStatus(folder);
    if (kinds.length === 0) throw new Error(`${folder} has no GROUP/KIND_VERSION.json with a status`);
    return kinds;
  } catch (error) {
    console.error((error as Error).message);
    process.exit(2);
  }
}

function largestGroups(kinds: readonly KindWithStatus[]): string {
  const sizes = new Map<string, number>();
  for (const { group } of kinds) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  const largest = [...sizes].sort(([, a], [, b]) => b - a).slice(0, GROUPS_SHOWN);
  return largest.map(([group, size]) => `${String(size).padStart(5)}  ${group}`).join("\n");
}

const kinds = readKinds(process.argv[2]);
const policies = readCatalog().flatMap((file) => file.policies);
const { withPolicy, withFallbackOnly, withNeither } = coverageOf(kinds, policies);
const share = (some: readonly KindWithStatus[]): number => some.length / kinds.length;
const figure = (some: readonly KindWithStatus[]): string => `${some.length} (${(100 * share(some)).toFixed(1)}%)`;

console.log(`Kinds with a status: ${kinds.length}
With a policy: ${figure(withPolicy)}; the target is at least ${100 * LEAST_WITH_POLICY}%
With only a field that the fallback reads: ${figure(withFallbackOnly)}
With neither: ${figure(withNeither)}; the target is at most ${100 * MOST_WITH_NEITHER}%

The groups with the most kinds that have no policy:
${largestGroups([...withFallbackOnly, ...withNeither])}

The groups with the most kinds that have neither:
${largestGroups(withNeither)}`);
process.exitCode = share(withPolicy) >= LEAST_WITH_POLICY && share(withNeither) <= MOST_WITH_NEITHER ? 0 : 1;
