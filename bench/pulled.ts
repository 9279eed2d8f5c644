import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtinPolicies } from "@kready/policies";
import { builtinTexts } from "@kready/policies/texts";
import { compare, environmentIn, type Figure, inScratch, KREADY, runOnce, time } from "./measure.ts";
import { pod } from "./samples.ts";

const [POLICIES, RUNS] = [50, 31];

const CONFIG = `apiVersion: kready/v1
kind: Config
spec:
  sources:
    - {name: platform, git: platform, ref: main}
  requirePolicy: ["*.example.com"]
  defaults: {timeout: 15m, ignoreWarnings: [NoPods]}
`;

/** What a config and its pulled policies add to one `check --local`, whether or not one of them judges the object. */
export function pulled(): Promise<Figure[]> {
  return inScratch(async (folder) => {
    publish(join(folder, "platform"));
    mkdirSync(join(folder, ".kready"));
    writeFileSync(join(folder, ".kready/config.yaml"), CONFIG);
    await runOnce([...KREADY, "pull"], folder);
    const status = { conditions: [{ type: "Ready", status: "True" }] };
    const custom = { apiVersion: "team0.example.com/v1", kind: "Widget", metadata: { name: "one" }, status };
    const objects = { "`check --local` of a Pod": pod(0), "The same of an object that one of them judges": custom };
    const figures: Figure[] = [];
    for (const [work, object] of Object.entries(objects)) {
      writeFileSync(join(folder, "object.json"), JSON.stringify(object));
      const command = [...KREADY, "check", "--local", "-f", "object.json"];
      const [ours, none] = await compare(command, [...command, "--no-policy-folder"], folder, RUNS);
      const share = ours.milliseconds / none.milliseconds - 1;
      figures.push({
        work: figures.length === 0 ? `${work}, with a config and ${POLICIES} pulled policies` : work,
        ours: `${time(ours.milliseconds)} (${(100 * share).toFixed(0)}% more), ${time(ours.cpu)} of CPU`,
        baseline: `with none: ${time(none.milliseconds)}, ${time(none.cpu)} of CPU`,
        target: "25% more",
        met: share <= 0.25,
      });
    }
    return figures;
  });
}

/** A repository of policies from all over the catalogue, each for a group of its own. The first passes a true Ready. */
function publish(folder: string): void {
  const matching = builtinPolicies.filter(({ spec }) => spec.match && spec.rules).map(({ metadata }) => metadata.name);
  mkdirSync(folder);
  for (let index = 0; index < POLICIES; index++) {
    const name = index === 0 ? "ready-condition" : matching[Math.floor((index * matching.length) / POLICIES)];
    const text = (builtinTexts[`HealthPolicy/${name}`] as string)
      .replace(/^ {2}name: .*/m, `  name: team${index}`)
      .replace(/^ {2}match:.*\n( {4}.*\n)*/m, "")
      .replace(/^spec:\n/m, `spec:\n  match: [{group: team${index}.example.com, kind: Widget}]\n`);
    writeFileSync(join(folder, `team${index}.yaml`), text);
  }
  const author = ["-c", "user.name=bench", "-c", "user.email=bench@example.com"];
  for (const args of [
    ["init", "-q", "-b", "main"],
    ["add", "."],
    [...author, "commit", "-q", "-m", "Publish"],
  ]) {
    execFileSync("git", args, { cwd: folder, env: environmentIn(folder) });
  }
}
