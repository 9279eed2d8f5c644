import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { builtinPolicies } from "@kready/policies";
import { buildCommand } from "../packages/cli/scripts/build-command.ts";
import { compare, type Figure, inScratch, KREADY, time } from "./measure.ts";
import { pod } from "./samples.ts";

/** The differences are a few milliseconds, and a shared machine's speed wanders by more. */
const RUNS = 201;

/** What one `check --local` costs over Node itself, and how much of that is the catalogue. */
export function startUp(): Promise<Figure[]> {
  return inScratch(async (folder) => {
    writeFileSync(join(folder, "pod.json"), JSON.stringify(pod(0)));
    const args = ["check", "--local", "-f", "pod.json"];
    const [ours, node] = await compare([...KREADY, ...args], [process.execPath, "-e", "0"], folder, RUNS);
    const [full, bare] = await compare(
      [...KREADY, ...args],
      [process.execPath, await buildBare(folder), ...args],
      folder,
      RUNS,
    );
    const [over, share] = [ours.milliseconds - node.milliseconds, full.milliseconds / bare.milliseconds - 1];
    return [
      {
        work: "`check --local`, one object",
        ours: `${time(ours.milliseconds)} (+${time(over)})`,
        baseline: `\`node -e 0\`: ${time(node.milliseconds)}`,
        target: "+120 ms",
        met: over <= 120,
      },
      {
        work: `The same, with all ${builtinPolicies.length} policies`,
        ours: `${time(full.milliseconds)} (${(100 * share).toFixed(1)}% more)`,
        baseline: `with the Pod's alone: ${time(bare.milliseconds)}`,
        target: "10% more",
        met: share <= 0.1,
      },
    ];
  });
}

/** The same command with no policy but the Pod's. */
async function buildBare(folder: string): Promise<string> {
  const policies = builtinPolicies.filter(({ metadata }) => metadata.name === "pod");
  const [stub, outdir] = [join(folder, "policies.js"), join(folder, "bare")];
  writeFileSync(stub, `export const builtinPolicies = ${JSON.stringify(policies)};`);
  const gates = fileURLToPath(new URL("../packages/policies/generated/gates.ts", import.meta.url));
  await buildCommand(outdir, { "@kready/policies": stub, "@kready/policies/gates": gates });
  return join(outdir, "bin.cjs");
}
