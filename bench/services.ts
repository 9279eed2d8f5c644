import type { ControlPlane } from "../test/support/control-plane.ts";
import { type Figure, inParallel, KREADY, median, runOnce, time } from "./measure.ts";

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

/** What it costs to find the workloads of Services that have no Pods. */
export async function services(plane: ControlPlane): Promise<Figure[]> {
  async function cpuOfCheck(): Promise<number> {
    const check = [...KREADY, "check", "-A", "--kubeconfig", plane.kubeconfig];
    const runs: number[] = [];
    while (runs.length < 5) runs.push((await runOnce(check, plane.dir)).cpu);
    return median(runs);
  }
  await inParallel(200, (index) => addIdlePair(plane, index));
  const few = await cpuOfCheck();
  await inParallel(1800, (index) => addIdlePair(plane, 200 + index));
  const many = await cpuOfCheck();
  return [
    {
      work: "`check -A`, 2,000 Deployments at zero and their Services",
      ours: `${time(many)} of CPU (${(many / few).toFixed(1)} times)`,
      baseline: `200 of each: ${time(few)}`,
      target: "10 times",
      met: many <= 10 * few,
    },
  ];
}
