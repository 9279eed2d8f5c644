import { setTimeout as sleep } from "node:timers/promises";
import type { ControlPlane } from "../../test/support/control-plane.ts";
import { requireProgram } from "../../test/support/programs.ts";
import { addNamespace, inParallel } from "../on-plane.ts";
import { whileRunning } from "../processes.ts";
import type { Measure, Row } from "../row.ts";

const LABELS = { app: "web" };
const POD_SPEC = { containers: [{ name: "app", image: "shop/web:1", readinessProbe: { tcpSocket: { port: 80 } } }] };
const LONE_CHANGES = 20;
const PODS_A_SECOND = 50;

/** A Deployment whose controllers the benchmark plays. */
interface Rollout {
  readonly replicas: number;
  /** The words that name it. */
  readonly target: readonly string[];
  setPod(index: number, ready: boolean): Promise<unknown>;
  setAvailable(count: number): Promise<unknown>;
  /** Makes every Pod unready. */
  reset(): Promise<unknown>;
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
  await addNamespace(plane, namespace);
  const deployment = await plane.api("POST", `${apps}/deployments`, { metadata, spec });
  const set = await plane.api("POST", `${apps}/replicasets`, { metadata: ownedBy(deployment), spec });
  const rollout: Rollout = {
    replicas,
    target: ["deploy/web", "-n", namespace, "--timeout=2m"],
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
    async reset() {
      await inParallel(replicas, (index) => rollout.setPod(index, false));
      await rollout.setAvailable(0);
    },
  };
  await inParallel(replicas, (index) =>
    plane.api("POST", pods, { metadata: { ...ownedBy(set), name: `web-${index}` }, spec: POD_SPEC }),
  );
  return rollout;
}

/** The CPU time of one Pod's change, with a pause after each so that no two are judged together. */
function loneChanges(rollout: Rollout, folder: string): Measure {
  async function round(pause: number): Promise<void> {
    for (let change = 0; change < LONE_CHANGES; change++) {
      await rollout.setPod(change >> 1, change % 2 === 0);
      await sleep(pause);
    }
  }
  return async ({ kready }) => {
    await rollout.reset();
    return whileRunning([...kready, "wait", ...rollout.target], { folder }, async (wait) => {
      await wait.idle();
      await round(50);
      await wait.idle();
      const before = wait.cpu();
      await round(250);
      return { cpuEach: (wait.cpu() - before) / LONE_CHANGES };
    });
  };
}

/** Turns every Pod ready at a steady rate, under a wait and `kubectl rollout status` side by side. */
function wholeRollout(rollout: Rollout, folder: string): Measure {
  async function play(): Promise<void> {
    const began = performance.now();
    for (let index = 0; index < rollout.replicas; index++) {
      await sleep(Math.max(0, began + (index * 1000) / PODS_A_SECOND - performance.now()));
      await rollout.setPod(index, true);
      if (index % 5 === 4) await rollout.setAvailable(index + 1);
    }
  }
  return async ({ kready }) => {
    await rollout.reset();
    return whileRunning([requireProgram("kubectl"), "rollout", "status", ...rollout.target], { folder }, (kubectl) =>
      whileRunning([...kready, "wait", ...rollout.target], { folder }, async (wait) => {
        await wait.idle();
        const before = wait.cpu();
        const [{ cpu, memory }] = await Promise.all([wait.last(), play()]);
        const lag = (await wait.ended) - (await kubectl.ended);
        return { lag, cpuEach: (cpu - before) / rollout.replicas, cpu, memory };
      }),
    );
  };
}

/** What the Pods of one large Deployment cost. */
export async function* rollout(plane: ControlPlane, folder: string): AsyncIterable<Row> {
  const large = await createRollout(plane, 1000);
  yield {
    work: `The end of a rollout of 1,000 replicas, whose Pods turn ready at ${PODS_A_SECOND} a second`,
    runs: 1,
    measure: wholeRollout(large, folder),
    tenth: wholeRollout(await createRollout(plane, 100), folder),
    baseline: { name: "`kubectl rollout status`" },
    most: { lag: 500, cpuEach: 3 },
  };
  yield {
    work: "`wait`, a lone change of one Pod among 1,000 replicas",
    runs: 1,
    measure: loneChanges(large, folder),
    baseline: { name: "among 10", measure: loneChanges(await createRollout(plane, 10), folder) },
    mostTimes: { cpuEach: 2 },
  };
}
