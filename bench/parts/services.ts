import type { ControlPlane } from "../../test/support/control-plane.ts";
import { startControlPlane } from "../../test/support/control-plane.ts";
import { inParallel } from "../on-plane.ts";
import { kready } from "../processes.ts";
import type { Row } from "../row.ts";

const ROOT = "namespaces/default";

/** A Deployment at zero, and a Service of another name for it. All share a label, as the parts of one release do. */
async function addIdlePair(plane: ControlPlane, index: number): Promise<void> {
  const labels = { release: "shop", app: `web-${index}` };
  const containers = [{ name: "app", image: "shop/web:1", ports: [{ containerPort: 8080 }] }];
  await plane.api("POST", `/apis/apps/v1/${ROOT}/deployments`, {
    metadata: { name: labels.app },
    spec: { replicas: 0, selector: { matchLabels: labels }, template: { metadata: { labels }, spec: { containers } } },
  });
  await plane.patchStatus(`/apis/apps/v1/${ROOT}/deployments/${labels.app}`, { observedGeneration: 1 });
  await plane.api("POST", `/api/v1/${ROOT}/services`, {
    metadata: { name: `front-${index}` },
    spec: { selector: labels, ports: [{ port: 80, targetPort: 8080 }] },
  });
}

/** What it costs to find the workloads of Services that have no Pods. `-A` needs a cluster for each size. */
export async function* services(plane: ControlPlane, folder: string): AsyncIterable<Row> {
  const small = await startControlPlane();
  try {
    await inParallel(200, (index) => addIdlePair(small, index));
    await inParallel(2000, (index) => addIdlePair(plane, index));
    const tenth = kready(`check -A --kubeconfig ${small.kubeconfig}`, folder);
    yield {
      work: "`check -A`, 2,000 Deployments scaled to zero with their Services",
      runs: 3,
      measure: kready("check -A", folder),
      baseline: { name: "200 of each", measure: tenth },
      tenth,
      mostTimes: { cpu: 10 },
    };
  } finally {
    await small.stop();
  }
}
