import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ControlPlane } from "../../test/support/control-plane.ts";
import { addWidgets, widgetsIn } from "../on-plane.ts";
import { whileRunning } from "../processes.ts";
import type { Measure, Row } from "../row.ts";
import { widget, widgetStatus } from "../samples.ts";

/** The status writes of a round. The first round is to warm up. */
const WRITES = 1000;

/** What a wait costs while statuses keep changing. */
export async function* churn(plane: ControlPlane, folder: string): AsyncIterable<Row> {
  for (const count of [500, 5000]) {
    const namespace = `n${count}`;
    await addWidgets(plane, namespace, count - 1);
    await plane.api("POST", widgetsIn(namespace), widget(count, false));
    const spec = { checks: [{ name: "widgets", resources: { type: "widgets", namespace } }] };
    const gate = { apiVersion: "kready/v1", kind: "HealthGate", metadata: { name: namespace }, spec };
    writeFileSync(join(folder, `${namespace}.json`), JSON.stringify(gate));
  }
  let written = 0;
  async function round(count: number): Promise<void> {
    for (const end = written + WRITES; written < end; written++) {
      const status = widgetStatus(written % 2 === 1, `Write ${written}`);
      await plane.api("PATCH", `${widgetsIn(`n${count}`)}/widget-${(written >> 1) % (count - 1)}`, { status });
    }
  }
  const underChurn =
    (count: number, subject: (namespace: string) => string): Measure =>
    ({ kready }) =>
      whileRunning([...kready, "wait", ...subject(`n${count}`).split(" ")], { folder }, async (wait) => {
        await wait.idle();
        await round(count);
        const [cpu, memory] = [wait.cpu(), wait.memory("VmRSS")];
        await round(count);
        const cpuEach = (wait.cpu() - cpu) / WRITES;
        return { cpuEach, cpu: wait.cpu(), memory: wait.memory("VmHWM"), growth: wait.memory("VmRSS") / memory };
      });
  const subjects = {
    "`wait`": (namespace: string) => `widgets --all -n ${namespace}`,
    "`wait --gate`, a failing check": (namespace: string) => `--gate ${namespace}.json`,
  };
  for (const [what, subject] of Object.entries(subjects)) {
    const tenth = underChurn(500, subject);
    yield {
      work: `${what} on 5,000 objects, over 1,000 status writes`,
      runs: 1,
      measure: underChurn(5000, subject),
      baseline: { name: "500 objects", measure: tenth },
      tenth,
      mostTimes: { cpuEach: 1.25 },
      most: { growth: 1.1 },
    };
  }
}
