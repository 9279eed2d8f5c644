import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { ControlPlane } from "../test/support/control-plane.ts";
import { requireProgram } from "../test/support/programs.ts";
import { compare, environmentIn, type Figure, KREADY, median, runOnce, show, time } from "./measure.ts";
import { widget, widgetStatus } from "./samples.ts";

/** Where a namespace's widgets are. */
export const widgetsIn = (namespace: string): string => `/apis/example.com/v1/namespaces/${namespace}/widgets`;

/** Makes a namespace with this many ready widgets. */
export async function populate(plane: ControlPlane, namespace: string, count: number): Promise<void> {
  await plane.apply({ apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } });
  let next = 0;
  const worker = async (): Promise<void> => {
    while (next < count) await plane.api("POST", widgetsIn(namespace), widget(next++, true));
  };
  await Promise.all(Array.from({ length: 16 }, worker));
}

/** Builds the single executable in a folder, and gives its path. */
function buildExecutable(folder: string): string {
  const script = fileURLToPath(new URL("../packages/cli/scripts/build-executable.ts", import.meta.url));
  return execFileSync(process.execPath, [...process.execArgv, script, folder], {
    encoding: "utf8",
    stdio: "pipe",
  }).trim();
}

/** `check` and `wait` beside kubectl. */
export async function live(plane: ControlPlane): Promise<Figure[]> {
  const within = (namespace: string, program: readonly string[], words: string): string[] => [
    ...program,
    ...words.split(" "),
    ...["-n", namespace, "--kubeconfig", plane.kubeconfig],
  ];
  const kubectl = [requireProgram("kubectl")];
  for (const count of [1, 1000, 10_000]) await populate(plane, `n${count}`, count);

  const waitOne = [
    within("n1", KREADY, "wait widget/widget-0"),
    within("n1", kubectl, "wait widget/widget-0 --for=condition=Ready"),
  ] as const;
  const [one, kubectlOne] = await compare(...waitOne, plane.dir, 21);
  const waitSingle = within("n1", [buildExecutable(plane.dir)], "wait widget/widget-0");
  const [single, kubectlBesideSingle] = await compare(waitSingle, waitOne[1], plane.dir, 21);
  const latency = await exitLatencies(plane, waitOne);
  const waitAll = within("n1000", KREADY, "wait widgets --all");
  const [thousand, kubectlThousand] = await compare(
    waitAll,
    within("n1000", kubectl, "get widgets -o json"),
    plane.dir,
    11,
  );
  const before = plane.auditedRequests().length;
  await runOnce(waitAll, plane.dir);
  const requests = plane.auditedRequests().length - before;
  const [many, kubectlMany] = await compare(
    within("n10000", KREADY, "check widgets"),
    within("n10000", kubectl, "get widgets -o json"),
    plane.dir,
    3,
  );
  return [
    {
      work: "`wait`, one ready object",
      ours: `${show(one)} (${(one.milliseconds / kubectlOne.milliseconds).toFixed(2)} times)`,
      baseline: `\`kubectl wait\`: ${show(kubectlOne)}`,
      target: "1.2 times",
      met: one.milliseconds <= 1.2 * kubectlOne.milliseconds,
    },
    {
      work: "The same, as the single executable",
      ours: `${show(single)} (${(single.milliseconds / kubectlBesideSingle.milliseconds).toFixed(2)} times)`,
      baseline: `\`kubectl wait\`: ${show(kubectlBesideSingle)}`,
      target: "no slower",
      met: single.milliseconds <= kubectlBesideSingle.milliseconds,
    },
    {
      work: "`wait`, from sending the last status write to exit",
      ours: time(latency[0]),
      baseline: `\`kubectl wait\`: ${time(latency[1])}`,
      target: "50 ms",
      met: latency[0] <= 50,
    },
    {
      work: "`wait`, 1,000 ready objects",
      ours: `${show(thousand)}, ${requests} requests`,
      baseline: `\`kubectl get -o json\`: ${show(kubectlThousand)}`,
      target: "1.5 times; 6 requests",
      met: requests <= 6 && thousand.milliseconds <= 1.5 * kubectlThousand.milliseconds,
    },
    {
      work: "`check`, 10,000 live objects",
      ours: show(many),
      baseline: `\`kubectl get -o json\`: ${show(kubectlMany)}`,
      target: "no slower; less memory",
      met: many.milliseconds <= kubectlMany.milliseconds && many.mebibytes < kubectlMany.mebibytes,
    },
  ];
}

async function exitLatencies(plane: ControlPlane, commands: readonly [string[], string[]]): Promise<[number, number]> {
  const write = (ready: boolean): Promise<unknown> =>
    plane.api("PATCH", `${widgetsIn("n1")}/widget-0`, { status: widgetStatus(ready) });
  async function measure([program = "", ...args]: readonly string[]): Promise<number> {
    await write(false);
    const exit = once(spawn(program, args, { env: environmentIn(plane.dir), stdio: "ignore" }), "exit");
    await sleep(700);
    const start = performance.now();
    const [, [code]] = await Promise.all([write(true), exit]);
    if (code !== 0) throw new Error(`${program} exited with ${code}`);
    return performance.now() - start;
  }
  const pairs: [number, number][] = [];
  for (let run = 0; run < 11; run++) pairs.push([await measure(commands[0]), await measure(commands[1])]);
  return [median(pairs.map(([ours]) => ours)), median(pairs.map(([, theirs]) => theirs))];
}
