// `npm run exports [-- --compare [CORPUS]]`: counts the add-on policies that export. With --compare it also runs the exports
// on the catalogue's cases, and on CORPUS, which has one JSON object a line with an `id` and an `object`.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { exportPolicies } from "@kready/engine";
import { judgesKubernetesKinds } from "../packages/cli/src/commands/export/kubernetes-groups.ts";
import { startControlPlane } from "../test/support/control-plane.ts";
import {
  type Case,
  type Comparison,
  catalogue,
  compareWithArgoCd,
  compareWithFlux,
  describeDifference,
  faultsIn,
} from "../test/support/exports/compare.ts";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { compare: { type: "boolean" } } });
const { policies, cases } = catalogue();
const addOns = policies
  .filter((each) => each.spec.match && !judgesKubernetesKinds(each))
  .map(({ metadata }) => metadata.name);

for (const [target, wholeGroups] of [["argocd"], ["flux"], ["flux", true]] as const) {
  const { exported } = exportPolicies({ target, layers: [policies], names: addOns, wholeGroups });
  const count = addOns.filter((name) => exported.includes(name)).length;
  console.log(
    `${target}${wholeGroups ? " --whole-groups" : ""}: ${count} of ${addOns.length} add-on policies export (${((100 * count) / addOns.length).toFixed(1)}%)`,
  );
}

function readCorpus(path: string): Case[] {
  const lines = readFileSync(path, "utf8").split("\n");
  return lines.filter((line) => line.trim() !== "").map((line) => ({ ...JSON.parse(line), now: new Date() }));
}

function report(title: string, comparisons: readonly Comparison[]): void {
  const differing = comparisons.filter(({ cause }) => cause);
  for (const each of differing) console.error(describeDifference(each));
  console.log(`${title}: ${comparisons.length - differing.length} of ${comparisons.length} answers are the same`);
  for (const cause of new Set(["false pass", ...differing.map((each) => each.cause)])) {
    console.log(`  ${cause}: ${differing.filter((each) => each.cause === cause).length}`);
  }
  if (comparisons.length === 0 || faultsIn(comparisons).length > 0) process.exitCode = 1;
}

if (values.compare) {
  const sets = Object.entries({ catalogue: cases, ...(positionals[0] && { corpus: readCorpus(positionals[0]) }) });
  for (const [name, set] of sets) report(`argocd, ${name}`, compareWithArgoCd([policies], set));
  const plane = await startControlPlane();
  try {
    const all = await compareWithFlux(
      plane,
      [policies],
      sets.flatMap(([, set]) => set),
    );
    for (const [name, set] of sets) {
      const ids = new Set(set.map(({ id }) => id));
      report(
        `flux, ${name}`,
        all.filter(({ id }) => ids.has(id)),
      );
    }
  } finally {
    await plane.stop();
  }
}
