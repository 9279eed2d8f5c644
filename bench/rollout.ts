import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { ControlPlane } from "../test/support/control-plane.ts";
import { requireProgram } from "../test/support/programs.ts";
import { cpuOf, environmentIn, type Figure, inParallel, KREADY, time } from "./measure.ts";

const LABELS = { app: "web" };
const POD_SPEC = { containers: [{ name: "app", image: "shop/web:1", readinessProbe: { tcpSocket: { port: 80 } } }] };
const LONE_EVENTS = 60;
const PODS_A_SECOND = 50;

/** A Deployment whose controllers the benchmark plays. */
interface Rollout {
  setPod(index: number, ready: boolean): Promise<unknown>;
  setAvailable(count: number): Promise<unknown>;
  start(command: readonly string[]): ChildProcess;
}

async function createRollout(plane: ControlPlane, replicas: number): Promise<Rollout> {
  const namespace = `rollout-${replicas}`;
  const [apps, pods] = [`/apis/apps/v1/namespaces/${namespace}`, `/api/v1/namespaces/${namespace}/pods`];
  const spec = {
    replicas,
    selector: { matchLabels: LABELS },
    template: { metadata: { labels: LABELS }, spec: POD_SPEC },
  };
  const metadata = { name: "web", labels: LABELS, annotations: { "deployment.kubernetes.io/revision": "1" } };
  const ownedBy = ({
    apiVersion,
    kind,
    metadata: { name, uid },
  }: Awaited<ReturnType<ControlPlane["api"]>>): object => ({
    ...metadata,
    ownerReferences: [{ apiVersion, kind, name, uid, controller: true }],
  });
  await plane.api("POST", "/api/v1/namespaces", { metadata: { name: namespace } });
  const deployment = await plane.api("POST", `${apps}/deployments`, { metadata, spec });
  const set = await plane.api("POST", `${apps}/replicasets`, { metadata: ownedBy(deployment), spec });
  const rollout: Rollout = {
    setPod: (index, ready) =>
      plane.patchStatus(`${pods}/web-${index}`, {
        phase: "Running",
        conditions: [{ type: "Ready", status: ready ? "True" : "False" }],
        containerStatuses: [
          { name: "app", image: "shop/web:1", imageID: "", restartCount: 0, ready, state: { running: {} } },
        ],
      }),
    async setAvailable(count) {
      const counts = { observedGeneration: 1, replicas, readyReplicas: count, availableReplicas: count };
      await plane.patchStatus(`${apps}/replicasets/web`, counts);
      await plane.patchStatus(`${apps}/deployments/web`, { ...counts, updatedReplicas: replicas });
    },
    start: ([program = "", ...words]) =>
      spawn(program, [...words, "deploy/web", "-n", namespace, "--kubeconfig", plane.kubeconfig, "--timeout=10m"], {
        env: environmentIn(plane.dir),
        stdio: "ignore",
      }),
  };
  await inParallel(replicas, async (index) => {
    await plane.api("POST", pods, { metadata: { ...ownedBy(set), name: `web-${index}` }, spec: POD_SPEC });
    await rollout.setPod(index, false);
  });
  await rollout.setAvailable(0);
  return rollout;
}

/** The CPU time of one Pod's change, with a pause after each so that no two are judged together. */
async function loneEvents(rollouts: readonly Rollout[]): Promise<number[]> {
  const waits = rollouts.map((rollout) => rollout.start([...KREADY, "wait"]));
  const round = async (): Promise<number[]> => {
    const before = waits.map(({ pid }) => cpuOf(pid));
    for (let turn = 0; turn < LONE_EVENTS; turn++) {
      for (const rollout of rollouts) await rollout.setPod(Math.floor(turn / 2) % 10, turn % 2 === 0);
      await sleep(250);
    }
    return waits.map(({ pid }, index) => (cpuOf(pid) - (before[index] as number)) / LONE_EVENTS);
  };
  await sleep(5000);
  await round();
  return round().finally(() => waits.map((wait) => wait.kill("SIGKILL")));
}

/** Turns every Pod ready at a steady rate, and gives how long after kubectl the wait ends, and its CPU time for a Pod. */
async function wholeRollout(rollout: Rollout, replicas: number): Promise<{ lag: number; cpu: number }> {
  const ours = rollout.start([...KREADY, "wait"]);
  const kubectl = rollout.start([requireProgram("kubectl"), "rollout", "status"]);
  const ends = [ours, kubectl].map((child) =>
    once(child, "exit").then(([code]) => (code === 0 ? performance.now() : Number.NaN)),
  );
  await sleep(5000);
  const [began, cpuBefore] = [performance.now(), cpuOf(ours.pid)];
  let cpu = 0;
  for (let index = 0; index < replicas; index++) {
    await sleep(Math.max(0, began + (index * 1000) / PODS_A_SECOND - performance.now()));
    await rollout.setPod(index, true);
    cpu = (cpuOf(ours.pid) - cpuBefore) / replicas;
    if (index % 5 === 4) await rollout.setAvailable(index + 1);
  }
  const [ourEnd = 0, theirEnd = 0] = await Promise.all(ends);
  return { lag: ourEnd - theirEnd, cpu };
}

/** What the Pods of one large Deployment cost. */
export async function rollout(plane: ControlPlane): Promise<Figure[]> {
  const [small, large] = [await createRollout(plane, 10), await createRollout(plane, 1000)];
  const [few = 0, many = 0] = await loneEvents([small, large]);
  const { lag, cpu } = await wholeRollout(large, 1000);
  return [
    {
      work: "`wait`, a lone change of one Pod among 1,000 replicas",
      ours: `${many.toFixed(2)} ms of CPU (${(many / few).toFixed(2)} times)`,
      baseline: `among 10: ${few.toFixed(2)} ms`,
      target: "2 times",
      met: many <= 2 * few,
    },
    {
      work: `\`wait\`, 1,000 replicas that turn ready at ${PODS_A_SECOND} a second`,
      ours: `ends ${time(lag)} later, at ${cpu.toFixed(2)} ms of CPU a Pod`,
      baseline: "`kubectl rollout status`",
      target: "0.5 s; 3 ms",
      met: lag <= 500 && cpu < 3,
    },
  ];
}
