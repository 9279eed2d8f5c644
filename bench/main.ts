// `npm run bench -- [PART…] [--against COMMIT] [--corpus FILE] [--runs N] [--save]`: measures each row beside its
// baseline, and prints a Markdown table. It exits with 1 if a row is slower than at that commit, or cannot be measured.
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildCommit, CURRENT } from "./builds.ts";
import { onPlane } from "./on-plane.ts";
import { bringUp } from "./parts/bring-up.ts";
import { churn } from "./parts/churn.ts";
import { contexts } from "./parts/contexts.ts";
import { evaluate } from "./parts/evaluate.ts";
import { files } from "./parts/files.ts";
import { live } from "./parts/live.ts";
import { provider } from "./parts/provider.ts";
import { pulled } from "./parts/pulled.ts";
import { recording } from "./parts/recording.ts";
import { rollout } from "./parts/rollout.ts";
import { services } from "./parts/services.ts";
import { startUp } from "./parts/start-up.ts";
import { stream } from "./parts/stream.ts";
import { watch } from "./parts/watch.ts";
import { workloads } from "./parts/workloads.ts";
import type { Part, Row } from "./row.ts";
import { saveFigures } from "./saved-figures.ts";
import { againstOf, cellsOf, headOf, lineOf } from "./table.ts";
import { type Turns, takeTurns } from "./take-turns.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    against: { type: "string" },
    corpus: { type: "string" },
    runs: { type: "string" },
    save: { type: "boolean" },
  },
});

const PARTS: Readonly<Record<string, Part>> = {
  live: onPlane(live),
  files,
  evaluate: evaluate(values.corpus),
  rollout: onPlane(rollout),
  services: onPlane(services),
  "start-up": startUp,
  pulled,
  stream,
  workloads: onPlane(workloads),
  recording: onPlane(recording),
  contexts: onPlane(contexts),
  "bring-up": onPlane(bringUp),
  churn: onPlane(churn),
  watch: onPlane(watch),
  provider,
};

/** Prints a row, and gives its cells and what is wrong with it. */
async function measure(row: Row, turns: Turns): Promise<{ cells: string[]; problem?: string }> {
  const result = await takeTurns(row, turns).catch((error: Error) => error);
  if (result instanceof Error) {
    console.log(lineOf([row.work, `**failed**: ${result.message}`]));
    return { cells: [row.work, "", "**failed**"], problem: `Failed: ${row.work}` };
  }
  const cells = cellsOf(row, result);
  console.log(lineOf([...cells, ...(turns.older ? [againstOf(result)] : [])]));
  const isSlower = !(result.against instanceof Error) && result.against.some((each) => each.isSlower);
  return { cells, problem: isSlower ? `Slower than ${values.against}: ${row.work}` : undefined };
}

const names = positionals.length > 0 ? positionals : Object.keys(PARTS);
if (names.some((name) => !PARTS[name])) throw new Error(`the parts are ${Object.keys(PARTS).join(", ")}`);
const mostRuns = Number(values.runs ?? Infinity);
if (!(mostRuns >= 1)) throw new Error("--runs takes a number above 0");
const older = values.against === undefined ? undefined : buildCommit(values.against);

const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, with Node ${process.versions.node}`;
console.log(`${machine}\n`);
console.log(headOf(values.against));
const [problems, durations]: [string[], string[]] = [[], []];
for (const name of names) {
  const [start, folder] = [performance.now(), mkdtempSync(join(tmpdir(), "kready-bench-"))];
  try {
    const rows: string[][] = [];
    for await (const row of (PARTS[name] as Part)(folder)) {
      const { cells, problem } = await measure(row, { current: CURRENT, older, mostRuns });
      rows.push(cells);
      if (problem) problems.push(problem);
    }
    if (values.save) saveFigures(name, { machine, rows });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  durations.push(`${name} ${((performance.now() - start) / 1000).toFixed(0)} s`);
}
console.log(`\nThe parts took: ${durations.join(", ")}.`);
for (const problem of problems) console.log(problem);
if (problems.length > 0) process.exitCode = 1;
