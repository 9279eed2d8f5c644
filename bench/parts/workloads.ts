import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { ControlPlane } from "../../test/support/control-plane.ts";
import { addNamespace, countingRequests, inParallel } from "../on-plane.ts";
import { kready, kubectl, whileRunning } from "../processes.ts";
import type { Measure, Row } from "../row.ts";

const LONG_AGO = "2020-01-01T00:00:00Z";
const REVISION = { "deployment.kubernetes.io/revision": "1" };
const POD_SPEC = { containers: [{ name: "app", image: "shop/web:1" }] };

/** A Deployment with its ReplicaSet and Pod, as their controllers would leave them. It has no probe. */
async function addDeployment(
  plane: ControlPlane,
  { namespace, name, ready }: { namespace: string; name: string; ready: boolean },
): Promise<void> {
  const labels = { app: name };
  const spec = { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: POD_SPEC } };
  const up = Number(ready);
  const counts = { observedGeneration: 1, replicas: 1, readyReplicas: up, availableReplicas: up };
  const state = ready ? { running: { startedAt: LONG_AGO } } : { waiting: { reason: "ImagePullBackOff" } };
  const podStatus = {
    phase: ready ? "Running" : "Pending",
    conditions: [{ type: "Ready", status: ready ? "True" : "False", lastTransitionTime: LONG_AGO }],
    containerStatuses: [{ name: "app", image: "shop/web:1", imageID: "", restartCount: 0, ready, state }],
  };
  let ownerReferences: object[] = [];
  for (const [root, plural, body, status] of [
    ["/apis/apps/v1", "deployments", spec, { ...counts, updatedReplicas: 1 }],
    ["/apis/apps/v1", "replicasets", spec, counts],
    ["/api/v1", "pods", POD_SPEC, podStatus],
  ] as const) {
    const path = `${root}/namespaces/${namespace}/${plural}`;
    const made = await plane.api("POST", path, {
      metadata: { name, labels, annotations: REVISION, ownerReferences },
      spec: body,
    });
    await plane.patchStatus(`${path}/${name}`, status);
    ownerReferences = [
      { apiVersion: made.apiVersion, kind: made.kind, name, uid: made.metadata.uid, controller: true },
    ];
  }
}

/** Runs a wait that does not pass until it is idle, through a relay on loopback that counts bytes and connections. */
function relayed(plane: ControlPlane, words: string, folder: string): Measure {
  return async (build) => {
    const counts = { bytes: 0, connections: 0 };
    const relay = createServer((client) => {
      const server = connect(Number(new URL(plane.server).port), "127.0.0.1");
      counts.connections++;
      server.on("data", ({ length }) => {
        counts.bytes += length;
      });
      for (const socket of [client, server]) socket.on("error", () => {});
      client.pipe(server).pipe(client);
    });
    await once(relay.listen(0, "127.0.0.1"), "listening");
    const server = `--server=https://127.0.0.1:${(relay.address() as AddressInfo).port}`;
    return whileRunning([...build.kready, ...words.split(" "), server], { folder }, async (wait) => {
      await Promise.all([sleep(3000), wait.idle()]);
      return { ...counts, cpu: wait.cpu(), memory: wait.memory("VmHWM") };
    }).finally(() => relay.close());
  };
}

/** What reading the Pods of Deployments costs. */
export async function* workloads(plane: ControlPlane, folder: string): AsyncIterable<Row> {
  for (const count of [100, 1000]) {
    const namespace = `n${count}`;
    await addNamespace(plane, namespace);
    await inParallel(count, (index) => addDeployment(plane, { namespace, name: `web-${index}`, ready: true }));
  }
  const ready = (command: string): Row => ({
    work: `\`${command}\`, 1,000 ready Deployments with their Pods`,
    runs: 3,
    measure: countingRequests(plane, kready(`${command} deploy --all -n n1000`, folder)),
    tenth: kready(`${command} deploy --all -n n100`, folder),
  });
  const baseline = kubectl("get deploy,rs,pods -o json", "get deploy,rs,pods -o json -n n1000", folder);
  yield { ...ready("wait"), baseline, mostTimes: { time: 1 }, most: { requests: 12 } };
  yield ready("verify");

  await addNamespace(plane, "alone");
  for (const namespace of ["alone", "n1000"]) await addDeployment(plane, { namespace, name: "web", ready: false });
  yield {
    work: "`wait`, one unready Deployment beside those",
    runs: 1,
    measure: relayed(plane, "wait deploy/web -n n1000", folder),
    baseline: { name: "beside none", measure: relayed(plane, "wait deploy/web -n alone", folder) },
    mostTimes: { bytes: 1.2, memory: 1.2 },
  };

  const items: object[] = [];
  await inParallel(200, async (index) => {
    const metadata = { namespace: `team-${index}`, name: "web" };
    items.push({ apiVersion: "apps/v1", kind: "Deployment", metadata });
    await addNamespace(plane, metadata.namespace);
    await addDeployment(plane, { ...metadata, ready: false });
  });
  for (const count of [20, 200])
    writeFileSync(
      join(folder, `${count}.json`),
      JSON.stringify({ apiVersion: "v1", kind: "List", items: items.slice(0, count) }),
    );
  yield {
    work: "`wait -f`, an unready Deployment in each of 200 namespaces",
    runs: 1,
    measure: relayed(plane, "wait -f 200.json", folder),
    tenth: relayed(plane, "wait -f 20.json", folder),
    most: { connections: 20 },
  };
}
