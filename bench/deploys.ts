// `npm run deploys [-- NAME…]`: makes each deploy of the tests on the real node with Helm, and saves what kready,
// kubectl and Helm made of it, and when, for `npm run generate`. It fails if a replay differs from its run. It also
// renews the recordings that the quick tests replay.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { identityOf, type JsonMap } from "@kready/basics";
import type { WaitEvent } from "@kready/engine";
import { openCluster } from "../packages/cli/src/cluster/open-cluster.ts";
import { DEPLOY_KINDS } from "../test/support/kinds.ts";
import { STARVED } from "../test/support/node/crashing-deploys.ts";
import type { Deploy } from "../test/support/node/deploy.ts";
import { DEPLOYS } from "../test/support/node/deploys.ts";
import { saveRecording, type Write } from "../test/support/node/recording.ts";
import { startRealCluster } from "../test/support/node/start-node.ts";
import { type Apply, type Trial, tryDeploy } from "../test/support/node/try-deploy.ts";
import { outputOf, startWaiter, type Waiter } from "../test/support/node/waiter.ts";
import { requireProgram } from "../test/support/programs.ts";
import { type DeployResult, type Ending, saveResults } from "./deploy-results.ts";

/** More deploys at once starve the node's one emulated processor. On a slow machine, give `--at-once 2`. */
const AT_ONCE = "3";
/** A little past a Deployment's own deadline, at which kubectl gives up. */
const LONGEST = 630_000;
/** The recording goes on for so long, for a replay that starts later than the run did. */
const AFTERMATH = 5000;
/** How kubectl waits for what has no rollout. */
const KUBECTL: Readonly<Record<string, string[]>> = {
  Job: ["wait", "--for=condition=Complete", "--timeout=5m"],
  CronJob: ["get"],
};
/** Events that no policy reads. */
const ROUTINE = /^(Scheduled|Pulled|Created|Started|SuccessfulCreate|SuccessfulDelete|ScalingReplicaSet)$/;

const { values, positionals: names } = parseArgs({
  allowPositionals: true,
  options: { "at-once": { type: "string", default: AT_ONCE } },
});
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
  return !/^(sh\.helm\.|kube-root-ca)/.test(identityOf(object).name) && !ROUTINE.test(`${object.reason}`);
}

/** Helm applies the objects and waits for them, and kubectl waits beside it. */
function withHelm({ name }: Deploy): Apply {
  const helm = (...flags: string[]): Waiter =>
    startWaiter(plane, requireProgram("helm"), ["upgrade", "--install", "web", `./${name}`, "-n", name, ...flags]);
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
    const words = KUBECTL[`${kind}`] ?? ["rollout", "status"];
    const kubectl = startWaiter(plane, requireProgram("kubectl"), [...words, `${kind}/web`, "-n", name]);
    return [kubectl, ...release];
  };
}

/** Lets a deploy run until its waiters have ended, or until `verify` has where it would burden the node. */
async function finish({ fault, idle }: Deploy, { began, verify, wait, others }: Trial): Promise<void> {
  await verify.done;
  const awaited = fault ? (idle ? others : []) : [wait, ...others];
  if (fault) void wait.stop();
  const limit = sleep(Math.max(0, began + LONGEST - Date.now()), 0, { ref: false });
  await Promise.race([Promise.all(awaited.map(({ done }) => done)), limit]);
  await Promise.all([wait, ...others].map((waiter) => waiter.stop()));
}

function save({ name }: Deploy, { began, verify }: Trial): void {
  const end = Math.min(Date.now(), (verify.endedAt ?? Infinity) + AFTERMATH);
  const isOwn = ({ object }: Write): boolean => (identityOf(object).namespace || identityOf(object).name) === name;
  const own = writes.filter((write) => isOwn(write) && write.at <= end);
  saveRecording(name, { began, lasted: end - began, writes: own.map((each) => ({ ...each, at: each.at - began })) });
}

function resultOf({ name, what, fault }: Deploy, { began, verify, wait, others }: Trial): DeployResult {
  const endOf = ({ code, endedAt = began }: Waiter): Ending => ({
    end: code === undefined ? "stopped" : code === 0 ? "passed" : "failed",
    seconds: Math.round((endedAt - began) / 1000),
  });
  const [kubectl, helm] = others.map(endOf);
  return { name, what, broken: !!fault, verify: endOf(verify), wait: endOf(wait), kubectl, helm };
}

async function conclude(deploy: Deploy, trial: Trial): Promise<DeployResult> {
  await finish(deploy, trial);
  await sleep(AFTERMATH);
  save(deploy, trial);
  await plane.api("DELETE", `/api/v1/namespaces/${deploy.name}`);
  if (deploy.neighbours) await plane.kubectl(["delete", "namespace", `${deploy.name}-neighbours`, "--timeout=5m"]);
  const result = resultOf(deploy, trial);
  const { live, replayed } = await trial.replay();
  const isSame = live.join() === replayed.join();
  if (!isSame) process.exitCode = 1;
  console.error(
    `--- ${JSON.stringify(result)} The replay ${isSame ? "agrees" : "DIFFERS"}.\n${outputOf(trial.verify)}`,
  );
  return result;
}

try {
  const { signal } = new AbortController();
  for (const resource of DEPLOY_KINDS) {
    void recorder.serve({ kind: "feed", id: resource.plural, resource }, { emit: record, signal, once: false });
  }
  await plane.addCni();
  await plane.kubectl(["wait", "node/localhost", "--for=condition=Ready", "--timeout=2m"]);
  const chosen = names.length === 0 ? DEPLOYS : [...DEPLOYS, ...STARVED].filter(({ name }) => names.includes(name));
  const rows: Promise<DeployResult>[] = [];
  // Those that stand on until every tool has given up come last, since together they do burden the node.
  const queue = chosen.toSorted((a, b) => Number(!!a.idle) - Number(!!b.idle)).values();
  const work = async (): Promise<void> => {
    for (const deploy of queue) {
      const trial = await tryDeploy(plane, deploy, { apply: withHelm(deploy) });
      const row = conclude(deploy, trial);
      rows[chosen.indexOf(deploy)] = row;
      await (deploy.idle && !deploy.neighbours ? trial.verify.done : row);
    }
  };
  await Promise.all(
    Array.from({ length: chosen.some(({ neighbours }) => neighbours) ? 1 : Number(values["at-once"]) }, work),
  );
  const results = await Promise.all(rows);
  saveResults(results.filter(({ name }) => DEPLOYS.some((deploy) => deploy.name === name)));
} finally {
  recorder.close();
  await plane.stop();
}
