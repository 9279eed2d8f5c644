import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { ControlPlane } from "../../test/support/control-plane.ts";
import { requireProgram } from "../../test/support/programs.ts";
import { oncePerBuild } from "../builds.ts";
import { addWidgets, countingRequests, widgetsIn } from "../on-plane.ts";
import { kready, kubectl, runOnce, whileRunning } from "../processes.ts";
import type { Row, Sample } from "../row.ts";
import { widgetStatus } from "../samples.ts";

const WAIT_ONE = "wait widget/widget-0 -n n1";
const KUBECTL_WAIT = `${WAIT_ONE} --for=condition=Ready`;

/** `check`, `wait` and `verify` on custom objects, beside kubectl. */
export async function* live(plane: ControlPlane, folder: string): AsyncIterable<Row> {
  for (const count of [1, 100, 1000]) await addWidgets(plane, `n${count}`, count);
  const kubectlWait = kubectl("wait", KUBECTL_WAIT, folder);
  const kubectlGet = (count: number) => kubectl("get -o json", `get widgets -o json -n n${count}`, folder);
  const all = (command: string, count: number) => kready(`${command} widgets --all -n n${count}`, folder);

  yield {
    work: "`wait`, one ready object",
    runs: 21,
    measure: kready(WAIT_ONE, folder),
    baseline: kubectlWait,
    mostTimes: { time: 1.1 },
  };
  yield {
    work: "`wait`, 1,000 ready custom objects",
    runs: 11,
    measure: countingRequests(plane, all("wait", 1000)),
    tenth: all("wait", 100),
    baseline: kubectlGet(1000),
    mostTimes: { time: 0.8 },
    most: { requests: 6 },
  };

  const executableOf = oncePerBuild(({ root }) => {
    const script = [
      ...process.execArgv,
      "packages/cli/scripts/build-executable.ts",
      mkdtempSync(join(folder, "build-")),
    ];
    return execFileSync(process.execPath, script, { cwd: root, encoding: "utf8", stdio: "pipe" }).trim();
  });
  yield {
    work: "`wait`, one ready object, as the single executable",
    runs: 11,
    measure: async (build) => runOnce([executableOf(build), ...WAIT_ONE.split(" ")], folder),
    baseline: kubectlWait,
    mostTimes: { time: 1 },
  };

  async function untilExit(command: readonly string[]): Promise<Sample> {
    const write = (ready: boolean) =>
      plane.api("PATCH", `${widgetsIn("n1")}/widget-0`, { status: widgetStatus(ready) });
    await write(false);
    return whileRunning(command, { folder }, async ({ ended }) => {
      await sleep(700);
      const start = performance.now();
      const [, end] = await Promise.all([write(true), ended]);
      return { time: end - start };
    });
  }
  yield {
    work: "`wait`, from sending the last status write to exit",
    runs: 5,
    measure: (build) => untilExit([...build.kready, ...WAIT_ONE.split(" ")]),
    baseline: { ...kubectlWait, measure: () => untilExit([requireProgram("kubectl"), ...KUBECTL_WAIT.split(" ")]) },
    most: { time: 50 },
  };

  await addWidgets(plane, "n10000", 10_000);
  const atScale = (command: string): Row => ({
    work: `\`${command}\`, 10,000 ready custom objects`,
    runs: 3,
    measure: all(command, 10_000),
    tenth: all(command, 1000),
  });
  yield { ...atScale("check"), baseline: kubectlGet(10_000), mostTimes: { time: 1, memory: 1 } };
  yield atScale("wait");
  yield atScale("verify");
}
