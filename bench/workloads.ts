import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { ControlPlane } from "../test/support/control-plane.ts";
import { requireProgram } from "../test/support/programs.ts";
import { compare, environmentIn, type Figure, inParallel, KREADY, runOnce, show } from "./measure.ts";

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

/** Runs a wait that does not pass for 3 s through a relay on loopback, which counts its bytes and connections. */
async function meter(
  plane: ControlPlane,
  words: string,
): Promise<{ bytes: number; connections: number; mebibytes: number }> {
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
  const connection = [
    "--kubeconfig",
    plane.kubeconfig,
    `--server=https://127.0.0.1:${(relay.address() as AddressInfo).port}`,
  ];
  const [node = "", ...script] = KREADY;
  const child = spawn(node, [...script, ...words.split(" "), ...connection], {
    cwd: plane.dir,
    env: environmentIn(plane.dir),
    stdio: "ignore",
  });
  await sleep(3000);
  const mebibytes = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1]) / 1024;
  child.kill("SIGKILL");
  relay.close();
  return { ...counts, mebibytes };
}

/** What reading the Pods of Deployments costs. */
export async function workloads(plane: ControlPlane): Promise<Figure[]> {
  const addNamespace = (name: string): Promise<unknown> =>
    plane.api("POST", "/api/v1/namespaces", { metadata: { name } });
  for (const namespace of ["alone", "crowded", "many"]) await addNamespace(namespace);

  await inParallel(1000, (index) => addDeployment(plane, { namespace: "many", name: `web-${index}`, ready: true }));
  const inMany = ["-n", "many", "--kubeconfig", plane.kubeconfig];
  const waitAll = [...KREADY, "wait", "deploy", "--all", ...inMany];
  const [ours, kubectl] = await compare(
    waitAll,
    [requireProgram("kubectl"), "get", "deploy,rs,pods", "-o", "json", ...inMany],
    plane.dir,
    5,
  );
  const before = plane.auditedRequests().length;
  await runOnce(waitAll, plane.dir);
  const requests = plane.auditedRequests().length - before;

  const items: object[] = [];
  await inParallel(200, (index) => addNamespace(`team-${index}`));
  await inParallel(1000, async (index) => {
    const metadata = { namespace: `team-${index % 200}`, name: `web-${index}` };
    items.push({ apiVersion: "apps/v1", kind: "Deployment", metadata });
    await addDeployment(plane, { ...metadata, ready: false });
  });
  writeFileSync(join(plane.dir, "teams.json"), JSON.stringify({ apiVersion: "v1", kind: "List", items }));
  const spread = await meter(plane, "wait -f teams.json");

  for (const namespace of ["alone", "crowded"]) await addDeployment(plane, { namespace, name: "web", ready: false });
  await inParallel(5000, (index) =>
    plane.api("POST", "/api/v1/namespaces/crowded/pods", { metadata: { name: `other-${index}` }, spec: POD_SPEC }),
  );
  const [alone, crowded] = [
    await meter(plane, "wait deploy/web -n alone"),
    await meter(plane, "wait deploy/web -n crowded"),
  ];
  const describe = ({ bytes, mebibytes }: typeof alone): string =>
    `${(bytes / 1000).toFixed(0)} kB, ${mebibytes.toFixed(0)} MiB`;
  return [
    {
      work: "`wait`, 1,000 ready Deployments with their Pods",
      ours: `${show(ours)}, ${requests} requests`,
      baseline: `\`kubectl get deploy,rs,pods -o json\`: ${show(kubectl)}`,
      target: "no slower; 12 requests",
      met: requests <= 12 && ours.milliseconds <= kubectl.milliseconds,
    },
    {
      work: "`wait`, one unready Deployment beside 5,000 other Pods",
      ours: describe(crowded),
      baseline: `beside none: ${describe(alone)}`,
      target: "within 20%",
      met: crowded.bytes <= 1.2 * alone.bytes && crowded.mebibytes <= 1.2 * alone.mebibytes,
    },
    {
      work: "`wait -f`, 1,000 unready Deployments in 200 namespaces",
      ours: `${spread.connections} connections`,
      baseline: "",
      target: "20 connections",
      met: spread.connections <= 20,
    },
  ];
}
