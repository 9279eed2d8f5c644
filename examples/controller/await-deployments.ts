// Feeds kready's wait loop from an informer of the host's own.
// Usage: tsx await-deployments.ts KUBECONFIG NAMESPACE

import { AppsV1Api, KubeConfig, makeInformer } from "@kubernetes/client-node";
import { createEngine, createWait, type Demand, type WaitEvent } from "kready/engine";
import { policies } from "kready/policies/apps";

const [kubeconfig = "", namespace = "default"] = process.argv.slice(2);
const config = new KubeConfig();
config.loadFromFile(kubeconfig);
const list = (): ReturnType<AppsV1Api["listNamespacedDeployment"]> =>
  config.makeApiClient(AppsV1Api).listNamespacedDeployment({ namespace });
const informer = makeInformer(config, `/apis/apps/v1/namespaces/${namespace}/deployments`, list);

const DEPLOYMENTS = { group: "apps", version: "v1", kind: "Deployment", plural: "deployments", namespaced: true };
const engine = createEngine({ layers: [policies] });
const { loop, diagnostics } = createWait({ engine, targets: [{ type: "deployments", namespace }], timeout: 60_000 });
let timer: NodeJS.Timeout | undefined;

function step(...events: WaitEvent[]): void {
  if (!loop) throw new Error(diagnostics[0]?.message);
  clearTimeout(timer);
  const { demands, outcome, wakeAt } = loop.step(events, Date.now());
  console.log(loop.report().message);
  if (outcome) process.exit(outcome === "passed" ? 0 : 1);
  timer = setTimeout(step, wakeAt - Date.now());
  for (const demand of demands) void serve(demand);
}

async function serve(demand: Demand): Promise<void> {
  const { id } = demand;
  if (demand.kind === "type") {
    // This host has no informer for Pods, so the rules that read them are skipped.
    const known = demand.type === "deployments";
    return step(
      known
        ? { type: "resolved", id, resources: [DEPLOYMENTS] }
        : { type: "lost", id, cause: "forbidden", message: "Not watched" },
    );
  }
  const typed = (object: object): Record<string, unknown> => ({ ...object, apiVersion: "apps/v1", kind: "Deployment" });
  informer.on("add", (object) => step({ type: "objects", id, objects: [typed(object)] }));
  informer.on("update", (object) => step({ type: "objects", id, objects: [typed(object)] }));
  informer.on("delete", (object) => step({ type: "deleted", id, object: typed(object) }));
  informer.on("error", (error) => step({ type: "lost", id, cause: "unreachable", message: String(error) }));
  await informer.start();
  step({ type: "listed", id });
}

step();
