import { createServer } from "node:https";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { listen } from "../../support/ask-once.ts";
import { templateOf, workload } from "../../support/objects.ts";
import { inNamespace } from "../../support/on-plane.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

const SOON = { timeout: 60_000, interval: 300 };
const POD = "/spec/template/spec";
const ADDITIONS = [
  { op: "replace", path: `${POD}/containers/0/image`, value: "mirror.example.com/shop/report:1" },
  { op: "add", path: `${POD}/containers/0/env/-`, value: { name: "PROXY", value: "on" } },
  { op: "add", path: `${POD}/containers/0/resources`, value: { requests: { cpu: "100m" } } },
  { op: "add", path: `${POD}/nodeSelector`, value: { pool: "batch" } },
  { op: "add", path: `${POD}/tolerations`, value: [{ key: "batch", operator: "Exists" }] },
];

describe.skipIf(!canRunPlane())("policies, with the real controllers", () => {
  const plane = sharedPlane({ controllers: true });

  /** Has a webhook patch each Job that is made in a namespace. */
  async function patchJobs(namespace, patch) {
    const server = createServer(plane.authority.server(), async (request, response) => {
      const { apiVersion, kind, request: review } = await json(request);
      const answer = { uid: review.uid, allowed: true, patchType: "JSONPatch", patch: btoa(JSON.stringify(patch)) };
      response.setHeader("content-type", "application/json");
      response.end(JSON.stringify({ apiVersion, kind, response: answer }));
    });
    const { port } = await listen(server);
    await plane.apply({
      apiVersion: "admissionregistration.k8s.io/v1",
      kind: "MutatingWebhookConfiguration",
      metadata: { name: namespace },
      webhooks: [
        {
          name: "jobs.example.com",
          clientConfig: { url: `https://127.0.0.1:${port}`, caBundle: btoa(plane.authority.cert) },
          namespaceSelector: { matchLabels: { "kubernetes.io/metadata.name": namespace } },
          rules: [{ apiGroups: ["batch"], apiVersions: ["v1"], resources: ["jobs"], operations: ["CREATE"] }],
          ...{ sideEffects: "None", admissionReviewVersions: ["v1"] },
        },
      ],
    });
    const trial = { metadata: { name: "trial" }, spec: cronJobOf(namespace).spec.jobTemplate.spec };
    const path = `/apis/batch/v1/namespaces/${namespace}/jobs?dryRun=All`;
    await expect
      .poll(async () => (await plane.api("POST", path, trial)).spec.template.spec.nodeSelector, SOON)
      .toBeDefined();
  }

  const cronJobOf = (namespace, container = {}, labels = {}) => ({
    ...{ apiVersion: "batch/v1", kind: "CronJob", metadata: { name: "report", namespace, labels } },
    spec: {
      schedule: "0 0 1 1 *",
      jobTemplate: {
        spec: {
          backoffLimit: 0,
          template: templateOf("report", {
            restartPolicy: "Never",
            containers: [{ name: "report", image: "shop/report:1", env: [{ name: "MODE", value: "x" }], ...container }],
          }),
        },
      },
    },
  });

  it("takes a failed CronJob for corrected only when it is, whatever a webhook did to its Job", async () => {
    const ns = await inNamespace(plane);
    await patchJobs(ns.name, ADDITIONS);
    await plane.apply(cronJobOf(ns.name));
    // The controller makes up for a missed run at once.
    await plane.patchStatus(ns.pathOf("batch", "cronjobs/report"), { lastScheduleTime: "2020-01-01T00:00:00Z" });
    await plane.patchStatus((await ns.pods("app=report"))[0], { phase: "Failed" });
    await ns.run("wait jobs --all --for=condition=Failed");
    const verdict = async () => (await ns.report("check cronjob/report")).resources[0];
    await expect.poll(verdict, SOON).toMatchObject({ status: "Degraded", reason: "LastRunFailed" });

    // An edit's time is recorded to the second.
    await sleep(1000);
    await plane.apply(cronJobOf(ns.name, {}, { release: "2" }));
    expect(await verdict()).toMatchObject({ status: "Degraded" });
    for (const correction of [{ image: "shop/report:2" }, { args: ["--retry"] }, { env: undefined }]) {
      await plane.apply(cronJobOf(ns.name, correction));
      expect(await verdict()).toMatchObject({ status: "Ready", warnings: [{ reason: "LastRunFailed" }] });
    }
  });

  it("warns on a workload at zero and on the autoscaler that this disables, unless KEDA made it", async () => {
    const ns = await inNamespace(plane);
    const autoscalerOf = (kind, name, labels = {}) => ({
      ...{ apiVersion: "autoscaling/v2", kind: "HorizontalPodAutoscaler" },
      metadata: { name, namespace: ns.name, labels },
      spec: { minReplicas: 2, maxReplicas: 4, scaleTargetRef: { apiVersion: "apps/v1", kind, name } },
    });
    await plane.apply([
      workload("Deployment", ns.name, "web", { replicas: 0 }),
      workload("StatefulSet", ns.name, "db", { replicas: 0 }),
      workload("Deployment", ns.name, "worker", { replicas: 0 }),
      autoscalerOf("Deployment", "web"),
      autoscalerOf("StatefulSet", "db"),
      autoscalerOf("Deployment", "worker", { "scaledobject.keda.sh/name": "worker" }),
    ]);
    const warningsOf = async (target) => {
      const { code, resources } = await ns.report(`wait ${target}`);
      return [code, (resources[0].warnings ?? []).map(({ reason }) => reason)];
    };
    for (const target of ["deploy/web", "sts/db", "hpa/web"]) {
      expect(await warningsOf(target), target).toEqual([0, ["AutoscalerDisabled"]]);
    }
    for (const target of ["deploy/worker", "hpa/worker"]) expect(await warningsOf(target), target).toEqual([0, []]);
  });
});
