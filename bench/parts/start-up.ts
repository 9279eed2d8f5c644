import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtinPolicies } from "@kready/policies";
import { buildCommand } from "../../packages/cli/scripts/build-command.ts";
import { CURRENT } from "../builds.ts";
import { kready, runOnce } from "../processes.ts";
import type { Row } from "../row.ts";
import { pod } from "../samples.ts";

const CHECK = "check --local -f pod.json";

/** The differences are a few milliseconds, and a shared machine's speed wanders by more. */
const RUNS = 41;

/** What one `check --local` costs over Node itself, and how much of that is the catalogue. */
export async function* startUp(folder: string): AsyncIterable<Row> {
  writeFileSync(join(folder, "pod.json"), JSON.stringify(pod(0)));
  yield {
    work: "`check --local`, one object",
    runs: RUNS,
    measure: kready(CHECK, folder),
    baseline: { name: "`node -e 0`", measure: () => runOnce([process.execPath, "-e", "0"], folder) },
    mostAbove: { time: 120 },
  };
  const bare = [process.execPath, await buildBare(folder), ...CHECK.split(" ")];
  yield {
    work: `\`check --local\`, one object, with all ${builtinPolicies.length} policies`,
    runs: RUNS,
    measure: kready(CHECK, folder),
    baseline: { name: "with the Pod's alone", measure: () => runOnce(bare, folder) },
    mostTimes: { time: 1.1 },
  };
}

/** The same command with no policy but the Pod's, and those that it extends. */
async function buildBare(folder: string): Promise<string> {
  const chainOf = (name: string | undefined): typeof builtinPolicies =>
    builtinPolicies
      .filter(({ metadata }) => metadata.name === name)
      .flatMap((each) => [each, ...chainOf(each.spec.extends)]);
  const policies = chainOf("pod");
  const [stub, outdir] = [join(folder, "policies.js"), join(folder, "bare")];
  writeFileSync(stub, `export const builtinPolicies = ${JSON.stringify(policies)};`);
  const gates = join(CURRENT.root, "packages/policies/generated/gates.ts");
  await buildCommand(outdir, { "@kready/policies": stub, "@kready/policies/gates": gates });
  return join(outdir, "bin.cjs");
}
