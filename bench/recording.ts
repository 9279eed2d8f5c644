import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { asList, asMap } from "@kready/basics";
import type { ControlPlane } from "../test/support/control-plane.ts";
import { compare, type Figure, inParallel, KREADY, runOnce, show, time } from "./measure.ts";
import { pod } from "./samples.ts";

const PODS = 1000;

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
export async function recording(plane: ControlPlane): Promise<Figure[]> {
  const pods = "/api/v1/namespaces/default/pods";
  await inParallel(PODS, async (index) => {
    const { spec, status } = pod(index);
    await plane.api("POST", pods, { metadata: { name: `web-${index}` }, spec });
    await plane.patchStatus(`${pods}/web-${index}`, asMap(status));
  });
  const path = join(plane.dir, "run.jsonl");
  const wait = [...KREADY, "wait", "pods", "--all", "--settle=0", "--kubeconfig", plane.kubeconfig];
  const [recorded, plain] = await compare([...wait, "--record", path], wait, plane.dir, 21);
  const [short, long] = [lengthen(path, 10), lengthen(path, 100)];
  const replay = (file: string): ReturnType<typeof runOnce> => runOnce([...KREADY, "replay", file], plane.dir);
  const [few, many] = [await replay(short), await replay(long)];
  const sizeOf = (file: string): string => `${(statSync(file).size / 1e6).toFixed(0)} MB`;
  const added = recorded.cpu / plain.cpu - 1;
  return [
    {
      work: "`wait --record`, 1,000 ready Pods",
      ours: `${time(recorded.cpu)} of CPU (${(100 * added).toFixed(0)}% more)`,
      baseline: `without it: ${time(plain.cpu)}`,
      target: "20% more",
      met: added <= 0.2,
    },
    {
      work: `\`replay\`, 100,000 changes of those Pods (${sizeOf(long)})`,
      ours: show(many),
      baseline: `10,000 (${sizeOf(short)}): ${show(few)}`,
      target: "no more memory",
      met: many.mebibytes <= 1.2 * few.mebibytes,
    },
  ];
}
