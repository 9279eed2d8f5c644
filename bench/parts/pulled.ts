import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { builtinPolicies } from "@kready/policies";
import { builtinTexts } from "@kready/policies/texts";
import { CURRENT } from "../builds.ts";
import { environmentIn, kready } from "../processes.ts";
import type { Row } from "../row.ts";
import { pod } from "../samples.ts";

const [POLICIES, RUNS] = [50, 51];

const CONFIG = `apiVersion: kready/v1
kind: Config
spec:
  sources:
    - {name: platform, git: platform, ref: main}
  requirePolicy: ["*.example.com"]
  defaults: {timeout: 15m, ignoreWarnings: [NoPods]}
`;

/** What a config and its pulled policies add to one `check --local`, whether or not one of them judges the object. */
export async function* pulled(folder: string): AsyncIterable<Row> {
  publish(join(folder, "platform"));
  mkdirSync(join(folder, ".kready"));
  writeFileSync(join(folder, ".kready/config.yaml"), CONFIG);
  await kready("pull", folder)(CURRENT);
  const status = { conditions: [{ type: "Ready", status: "True" }] };
  const custom = { apiVersion: "team0.example.com/v1", kind: "Widget", metadata: { name: "one" }, status };
  for (const [what, object] of Object.entries({ "a Pod": pod(0), "an object that one of them judges": custom })) {
    writeFileSync(join(folder, "object.json"), JSON.stringify(object));
    yield {
      work: `\`check --local\` with a config and ${POLICIES} pulled policies, of ${what}`,
      runs: RUNS,
      measure: kready("check --local -f object.json", folder),
      baseline: { name: "with none", measure: kready("check --local -f object.json --no-policy-folder", folder) },
      mostTimes: { time: 1.25 },
    };
  }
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
