import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { asList, asMap } from "@kready/basics";
import type { ControlPlane } from "../../test/support/control-plane.ts";
import { CURRENT } from "../builds.ts";
import { addNamespace, inParallel } from "../on-plane.ts";
import { kready } from "../processes.ts";
import type { Row } from "../row.ts";
import { pod } from "../samples.ts";

/** The same recording, in which every Pod changes so many times before the list is complete. */
function lengthen(path: string, rounds: number): string {
  const lines = readFileSync(path, "utf8").trim().split("\n");
  const last = lines.findLastIndex((line) => line.includes('"type":"objects"'));
  const steps = lines.slice(1, last + 1).map((line) => JSON.parse(line));
  const lists = steps.flatMap((step) => asList(step.events).map(asMap)).filter(({ type }) => type === "objects");
  const { time: now, wakeAt } = steps.at(-2);
  const changes = Array.from({ length: rounds }, (_, round) =>
    lists.flatMap((event) =>
      asList(event.objects).map((object) => {
        const metadata = { ...asMap(asMap(object).metadata), resourceVersion: `${1e9 + round}` };
        return JSON.stringify({ time: now, wakeAt, events: [{ ...event, objects: [{ ...asMap(object), metadata }] }] });
      }),
    ),
  );
  writeFileSync(`${path}.${rounds}`, `${lines.toSpliced(last, 0, changes.flat().join("\n")).join("\n")}\n`);
  return `${path}.${rounds}`;
}

/** What it costs to record a wait, and to replay ever longer recordings. */
export async function* recording(plane: ControlPlane, folder: string): AsyncIterable<Row> {
  for (const count of [100, 1000]) {
    const pods = `/api/v1/namespaces/n${count}/pods`;
    await addNamespace(plane, `n${count}`);
    await inParallel(count, async (index) => {
      const { spec, status } = pod(index);
      await plane.api("POST", pods, { metadata: { name: `web-${index}` }, spec });
      await plane.patchStatus(`${pods}/web-${index}`, asMap(status));
    });
  }
  const wait = (count: number, more = "") => kready(`wait pods --all --settle=0 -n n${count}${more}`, folder);
  const recorded = wait(1000, " --record run.jsonl");
  yield {
    work: "`wait --record`, 1,000 ready Pods",
    runs: 7,
    measure: recorded,
    tenth: wait(100, " --record run.jsonl"),
    baseline: { name: "without it", measure: wait(1000) },
    mostTimes: { cpu: 1.2 },
  };
  await recorded(CURRENT);
  const replay = (rounds: number) => kready(`replay ${lengthen(join(folder, "run.jsonl"), rounds)}`, folder);
  yield {
    work: "`replay`, 50,000 changes of those Pods",
    runs: 1,
    measure: replay(50),
    baseline: { name: "10,000", measure: replay(10) },
    mostTimes: { memory: 1.2 },
  };
}
