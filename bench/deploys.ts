// `npm run deploys [-- NAME…]`: makes each deploy of the tests on the real node with Helm, and prints which of kready,
// kubectl and Helm passed it. It also renews the recordings that the quick tests replay.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { asMap, identityOf, type JsonMap } from "@kready/basics";
import type { WaitEvent } from "@kready/engine";
import { openCluster } from "../packages/cli/src/cluster/open-cluster.ts";
import { WORKLOAD_KINDS } from "../test/support/kinds.ts";
import { DEPLOYS, type Deploy, STARVED } from "../test/support/node/deploys.ts";
import { saveRecording, type Write } from "../test/support/node/recording.ts";
import { startRealCluster } from "../test/support/node/start-node.ts";
import {
  type Apply,
  outputOf,
  startWaiter,
  type Trial,
  tryDeploy,
  type Waiter,
} from "../test/support/node/try-deploy.ts";
import { requireProgram } from "../test/support/programs.ts";

/** More than two deploys at once starve the node's one emulated processor. */
const AT_ONCE = 2;
const names = process.argv.slice(2);
const plane = await startRealCluster();
const recorder = openCluster({ kubeconfig: plane.kubeconfig }, { env: {}, cwd: plane.dir, stdin: () => process.stdin });
const writes: Write[] = [];

function record(event: WaitEvent): void {
  const objects = event.type === "objects" ? event.objects : event.type === "deleted" ? [event.object] : [];
  const deleted = event.type === "deleted" || undefined;
  for (const object of objects.filter(matters)) writes.push({ at: Date.now(), object, deleted });
}

/** Helm keeps its releases in Secrets, and every namespace has a ConfigMap with the cluster's authority. */
function matters(object: JsonMap): boolean {
  return object.kind !== "Secret" && object.type !== "Normal" && identityOf(object).name !== "kube-root-ca.crt";
}

/** Helm applies the objects and waits for them, and kubectl waits beside it. */
function withHelm({ name }: Deploy): Apply {
  const helm = (...flags: string[]): Waiter =>
    startWaiter(plane, requireProgram("helm"), [
      "upgrade",
      "--install",
      "web",
      `./${name}`,
      "-n",
      name,
      "--timeout=4m",
      ...flags,
    ]);
  let earlier: readonly object[] = [];
  return async (objects, stage) => {
    // What came before stays in the chart, unless this replaces it.
    const kept = earlier.filter((old) => !objects.some((each) => identityOf(each).kind === identityOf(old).kind));
    earlier = [...kept, ...objects];
    mkdirSync(join(plane.dir, name, "templates"), { recursive: true });
    writeFileSync(join(plane.dir, name, "Chart.yaml"), "{apiVersion: v2, name: web, version: 1.0.0}");
    writeFileSync(
      join(plane.dir, name, "templates/all.yaml"),
      earlier.map((each) => JSON.stringify(each)).join("\n---\n"),
    );
    if (stage === "before") return helm().done.then(() => []);
    const kind = earlier.map((each) => identityOf(each).kind).find((each) => /Deployment|Set|Job/.test(each));
    const seen = writes.length;
    const release = objects.length > 0 ? [helm("--wait", "--wait-for-jobs")] : [];
    const isApplied = ({ object }: Write): boolean => object.kind === kind && identityOf(object).namespace === name;
    while (release.length > 0 && !writes.slice(seen).some(isApplied)) await sleep(20);
    const words = kind === "Job" ? ["wait", "--for=condition=Complete"] : ["rollout", "status"];
    return [
      startWaiter(plane, requireProgram("kubectl"), [...words, `${kind}/web`, "-n", name, "--timeout=4m"]),
      ...release,
    ];
  };
}

/** The first write that shows a deploy's fault. */
function evidenceOf({ fault, name }: Deploy): Write | undefined {
  return writes.find(
    ({ object }) => identityOf(object).namespace === name && fault?.evidence.test(JSON.stringify(object)),
  );
}

/** From when the cluster first showed the fault, or from the start of the wait if that is later, to when kready said the cause. */
function delayOf(deploy: Deploy, { strict, startedAt }: Trial): string {
  const said = strict.pieces.find(({ text }) => deploy.fault?.progress.test(text));
  const known = evidenceOf(deploy);
  return said && known ? `${(Math.max(0, said.at - Math.max(known.at, startedAt)) / 1000).toFixed(1)} s` : "";
}

async function rowOf(deploy: Deploy): Promise<string> {
  const trial = await tryDeploy(plane, deploy, withHelm(deploy));
  const { began, plain, strict, others } = trial;
  // A wait that passed has ended before the fault showed, and the recording must have it.
  while (deploy.fault && !evidenceOf(deploy)) await sleep(200);
  const own = writes.filter(({ object }) => asMap(object.metadata).namespace === deploy.name);
  saveRecording(deploy.name, {
    began,
    lasted: Date.now() - began,
    writes: own.map((each) => ({ ...each, at: each.at - began })),
  });
  await plane.api("DELETE", `/api/v1/namespaces/${deploy.name}`);
  if (deploy.neighbours) await plane.kubectl(["delete", "namespace", `${deploy.name}-neighbours`, "--timeout=5m"]);
  console.error(`--- ${deploy.what}\n${outputOf(strict)}`);
  const cell = (waiter?: Waiter): string => {
    if (!waiter) return "n/a";
    if (waiter.code !== 0) return "stops";
    return deploy.fault ? "**passes**" : "passes";
  };
  return `| ${[deploy.what, ...[strict, plain, others[0], others[1]].map(cell), delayOf(deploy, trial)].join(" | ")} |`;
}

try {
  const { signal } = new AbortController();
  for (const resource of WORKLOAD_KINDS) {
    void recorder.serve({ kind: "feed", id: resource.plural, resource }, { emit: record, signal, once: false });
  }
  await plane.addCni();
  await plane.kubectl(["wait", "node/localhost", "--for=condition=Ready", "--timeout=2m"]);
  const chosen = [...DEPLOYS, ...STARVED].filter(({ name }) => names.length === 0 || names.includes(name));
  const rows = new Map<Deploy, string>();
  const queue = chosen.filter(({ neighbours }) => !neighbours).values();
  const work = async (): Promise<void> => {
    for (const deploy of queue) rows.set(deploy, await rowOf(deploy));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  for (const deploy of chosen.filter(({ neighbours }) => neighbours)) rows.set(deploy, await rowOf(deploy));
  console.log(
    "| Deploy | `wait --strict` | `wait` | kubectl | `helm --wait` | Cause said after |\n|---|---|---|---|---|---|",
  );
  console.log(chosen.map((deploy) => rows.get(deploy)).join("\n"));
} finally {
  recorder.close();
  await plane.stop();
}
