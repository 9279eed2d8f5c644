import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { ControlPlane } from "../test/support/control-plane.ts";
import { populate, widgetsIn } from "./live.ts";
import { cpuOf, environmentIn, type Figure, KREADY, memoryOf } from "./measure.ts";
import { widget, widgetStatus } from "./samples.ts";

const EVENTS_PER_ROUND = 2000;
const ROUNDS = 4;

interface Cost {
  readonly microseconds: number;
  /** In MiB, after each round. */
  readonly memory: readonly number[];
}

interface RunningWait {
  /** The user and system time of all threads, in microseconds. */
  cpu(): number;
  /** In MiB. */
  memory(): number;
  stop(): void;
}

/** What a wait costs while statuses keep changing. It reads the process's figures from Linux's /proc. */
export async function churn(plane: ControlPlane): Promise<Figure[]> {
  const costs = await underChurn(plane, [500, 5000]);
  const describe = ({ microseconds, memory }: Cost): string =>
    `${microseconds.toFixed(0)} µs of CPU an event; ${memory.map((each) => each.toFixed(0)).join(", ")} MiB`;
  return ["`wait`", "`wait --gate`, a failing check"].map((what, index) => {
    const [small, large] = [costs[index], costs[index + 2]] as [Cost, Cost];
    const isFlat = (large.memory.at(-1) ?? 0) <= 1.1 * (large.memory[0] ?? 0);
    return {
      work: `${what} on 5,000 objects, over ${ROUNDS} rounds of 2,000 status writes`,
      ours: describe(large),
      baseline: `500 objects: ${describe(small)}`,
      target: "the same work (within 25%); flat memory (within 10%)",
      met: large.microseconds <= 1.25 * small.microseconds && isFlat,
    };
  });
}

/** The waits take turns write by write, so that a change in the machine's speed reaches all alike. */
async function underChurn(plane: ControlPlane, counts: readonly number[]): Promise<Cost[]> {
  const waits: RunningWait[] = [];
  const writers: (() => Promise<unknown>)[] = [];
  async function round(): Promise<void> {
    for (let event = 0; event < EVENTS_PER_ROUND; event++) for (const write of writers) await write();
  }
  try {
    for (const count of counts) {
      const namespace = `churn-${count}`;
      writers.push(await makeWidgets(plane, namespace, count));
      const check = { name: "widgets", resources: { type: "widgets", namespace } };
      const gate = {
        apiVersion: "kready/v1",
        kind: "HealthGate",
        metadata: { name: namespace },
        spec: { checks: [check] },
      };
      writeFileSync(join(plane.dir, `${namespace}.json`), JSON.stringify(gate));
      waits.push(startWait(plane, ["widgets", "--all", "-n", namespace]));
      waits.push(startWait(plane, ["--gate", join(plane.dir, `${namespace}.json`)]));
    }
    await sleep(2000);
    await round();
    const meters = waits.map((wait) => ({ wait, before: wait.cpu(), memory: [] as number[] }));
    for (let each = 0; each < ROUNDS; each++) {
      await round();
      for (const { wait, memory } of meters) memory.push(wait.memory());
    }
    const events = ROUNDS * EVENTS_PER_ROUND;
    return meters.map(({ wait, before, memory }) => ({ microseconds: (wait.cpu() - before) / events, memory }));
  } finally {
    for (const wait of waits) wait.stop();
  }
}

/** Makes widgets of which one is never ready, and gives what makes the next status write to the others. */
async function makeWidgets(plane: ControlPlane, namespace: string, count: number): Promise<() => Promise<unknown>> {
  await populate(plane, namespace, count - 1);
  await plane.api("POST", widgetsIn(namespace), widget(count, false));
  let written = 0;
  return () => {
    const path = `${widgetsIn(namespace)}/widget-${(written >> 1) % (count - 1)}`;
    const status = widgetStatus(written % 2 === 1, `Write ${written}`);
    written++;
    return plane.api("PATCH", path, { status });
  };
}

function startWait(plane: ControlPlane, subject: readonly string[]): RunningWait {
  const [node = "", ...script] = KREADY;
  const args = ["wait", ...subject, "--timeout=1h", "--kubeconfig", plane.kubeconfig];
  const child = spawn(node, [...script, ...args], { env: environmentIn(plane.dir), stdio: "ignore" });
  return {
    cpu: () => cpuOf(child.pid) * 1000,
    memory: () => memoryOf(child.pid, "VmRSS"),
    stop: () => child.kill(),
  };
}
