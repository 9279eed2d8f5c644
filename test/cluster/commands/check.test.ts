import { beforeAll, describe, expect, it } from "vitest";
import {
  condition,
  crdOf,
  custom,
  jobNamed,
  POD_READY,
  podNamed,
  templateOf,
  workload,
} from "../../support/objects.ts";
import { inNamespace } from "../../support/on-plane.ts";
import { folderWith } from "../../support/run-kready.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

const CANNOT_PULL = {
  phase: "Pending",
  containerStatuses: [
    {
      ...{ name: "web", image: "shop/web:1", imageID: "", ready: false, restartCount: 0 },
      state: { waiting: { reason: "ImagePullBackOff", message: "Back-off pulling image" } },
    },
  ],
};
const EVENTUALLY = { timeout: 60_000, interval: 300 };

describe.skipIf(!canRunPlane())("kready check, with real controllers", () => {
  const plane = sharedPlane({ controllers: true });
  beforeAll(() =>
    plane.apply([
      crdOf("Widget"),
      crdOf("Setting", { subresource: false, status: false }),
      crdOf("Legacy", { subresource: false }),
    ]),
  );

  it("names the Pod and the image that a Deployment cannot pull", async () => {
    const ns = await inNamespace(plane);
    await plane.apply(workload("Deployment", ns.name, "web"));
    const [pod] = await ns.pods("app=web");
    await plane.patchStatus(pod, CANNOT_PULL);
    await expect.poll(async () => (await ns.report("check deploy/web")).status, EVENTUALLY).toBe("Degraded");
    const { code, stdout } = await ns.run("check deploy/web");
    expect(code).toBe(1);
    expect(stdout).toMatch(new RegExp(`shop/web:1.*\\n└─ pod/${pod.split("/").at(-1)} +Degraded +ImagePullBackOff`));
  });

  it("does not pass a Deployment that is Available with no ready Pod", async () => {
    const ns = await inNamespace(plane);
    await plane.apply(workload("Deployment", ns.name, "web", { strategy: { rollingUpdate: { maxUnavailable: 1 } } }));
    expect((await ns.run("wait deploy/web --for=condition=Available")).code).toBe(0);
    expect(await ns.report("check deploy/web")).toMatchObject({ code: 1, status: "Progressing" });
  });

  it("gives the scheduler's message for a Pod that has no node yet", async () => {
    const ns = await inNamespace(plane);
    await plane.apply(podNamed(ns.name, "web"));
    const unschedulable = { reason: "Unschedulable", message: "0/3 nodes are available" };
    await plane.patchStatus(ns.pathOf("", "pods/web"), condition("PodScheduled", "False", unschedulable));
    expect((await ns.report("check po web")).resources).toMatchObject([
      { status: "Progressing", message: expect.stringContaining(unschedulable.message) },
    ]);
  });

  it("knows from a CRD whether an absent status, or one a generation behind, means anything", async () => {
    const ns = await inNamespace(plane);
    const status = { observedGeneration: 1, ...condition("Ready", "True") };
    await plane.apply(["Widget", "Setting", "Legacy"].map((kind) => custom(kind, ns.name, "a")));
    await plane.api("PATCH", ns.pathOf("example.com", "legacys/a"), { status });
    const { resources } = await ns.report("check widget/a setting/a legacy/a");
    expect(resources.map((row) => row.status)).toEqual(["Progressing", "Ready", "Ready"]);
  });

  it("is not blocked by a claim that waits for its first consumer, until there is one", async () => {
    const ns = await inNamespace(plane);
    const spec = {
      storageClassName: "late",
      accessModes: ["ReadWriteOnce"],
      resources: { requests: { storage: "1Gi" } },
    };
    const pod = podNamed(ns.name, "user");
    pod.spec.volumes = [{ name: "data", persistentVolumeClaim: { claimName: "data" } }];
    await plane.apply([
      {
        ...{ apiVersion: "storage.k8s.io/v1", kind: "StorageClass", metadata: { name: "late" } },
        ...{ provisioner: "example.com/disk", volumeBindingMode: "WaitForFirstConsumer" },
      },
      { apiVersion: "v1", kind: "PersistentVolumeClaim", metadata: { name: "data", namespace: ns.name }, spec },
    ]);
    expect((await ns.run("check pvc/data")).code).toBe(0);
    await plane.apply(pod);
    expect((await ns.run("check pvc/data")).code).toBe(1);
  });

  it("says what an Ingress lacks, and takes a short policy in its place", async () => {
    const ns = await inNamespace(plane);
    const spec = { defaultBackend: { service: { name: "web", port: { number: 80 } } } };
    await plane.apply({
      apiVersion: "networking.k8s.io/v1",
      kind: "Ingress",
      metadata: { name: "web", namespace: ns.name },
      spec,
    });
    await plane.api("POST", ns.pathOf("", "services"), { metadata: { name: "web" }, spec: { ports: [{ port: 80 }] } });
    expect(await ns.run("check ing/web")).toMatchObject({ code: 1, stdout: expect.stringMatching(/address/) });
    const cwd = folderWith({
      ".kready/ingress.yaml": `{apiVersion: kready/v1, kind: HealthPolicy, metadata: {name: ingress}, spec: {
        match: [{group: networking.k8s.io, kind: Ingress}], rules: [{name: exists, status: Ready}]}}`,
    });
    expect((await ns.run("check ing/web", { cwd })).code).toBe(0);
  });

  it("takes an empty selection for NotFound, and a missing name or type for that whatever the flags", async () => {
    const ns = await inNamespace(plane);
    expect(await ns.report("check pods -l app=none")).toMatchObject({ code: 1, status: "NotFound" });
    expect((await ns.run("check pods -l app=none --allow-empty")).code).toBe(0);
    expect((await ns.run("check pod/none --allow-empty")).code).toBe(1);
    expect(await ns.run("check deploymnet/web --allow-empty")).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/did you mean .?deployment/),
    });
  });

  it("ignores an evicted Pod that its ReplicaSet has replaced", async () => {
    const ns = await inNamespace(plane);
    await plane.apply(workload("Deployment", ns.name, "web"));
    const [evicted] = await ns.pods("app=web");
    await plane.patchStatus(evicted, { phase: "Failed", reason: "Evicted" });
    await plane.patchStatus(
      (await ns.pods("app=web", 2)).find((pod) => pod !== evicted),
      POD_READY,
    );
    const { code, resources } = await ns.report("check pods -l app=web");
    expect([code, resources.filter((row) => row.ignored).map((row) => row.status)]).toEqual([0, ["Failed"]]);
  });

  it("with no targets, folds what is owned and leaves out a Job that its CronJob has run again", async () => {
    const ns = await inNamespace(plane);
    const jobTemplate = { spec: { template: templateOf("report", { restartPolicy: "Never" }) } };
    const [cron] = await plane.apply([
      {
        ...{ apiVersion: "batch/v1", kind: "CronJob", metadata: { name: "report", namespace: ns.name } },
        spec: { schedule: "0 0 1 1 *", suspend: true, jobTemplate },
      },
      workload("Deployment", ns.name, "web"),
      custom("Widget", ns.name, "new"),
    ]);
    const ownerReferences = [
      { apiVersion: "batch/v1", kind: "CronJob", name: "report", uid: cron.metadata.uid, controller: true },
    ];
    for (const [name, phase] of [
      ["old", "Failed"],
      ["latest", "Succeeded"],
    ]) {
      await plane.apply({ ...jobNamed(ns.name, name), metadata: { name, namespace: ns.name, ownerReferences } });
      await plane.patchStatus((await ns.pods(`app=${name}`))[0], { phase });
      await ns.run(`wait job/${name}`);
    }
    await plane.patchStatus((await ns.pods("app=web"))[0], CANNOT_PULL);
    const { code, resources } = await ns.report("check");
    expect([code, resources.map(({ kind, status }) => `${kind} ${status}`).sort()]).toEqual([
      1,
      ["CronJob Ready", "Deployment Degraded", "Widget Progressing"],
    ]);
  });

  it("with no targets, leaves out a failed Job once its CronJob has been corrected", async () => {
    const ns = await inNamespace(plane);
    const cronJobOf = (template) => ({
      ...{ apiVersion: "batch/v1", kind: "CronJob", metadata: { name: "report", namespace: ns.name } },
      spec: { schedule: "0 0 1 1 *", jobTemplate: { spec: { template } } },
    });
    const job = jobNamed(ns.name, "run");
    const [cron] = await plane.apply([cronJobOf(job.spec.template)]);
    const ownerReferences = [
      { apiVersion: "batch/v1", kind: "CronJob", name: "report", uid: cron.metadata.uid, controller: true },
    ];
    await plane.apply({ ...job, metadata: { name: "run", namespace: ns.name, ownerReferences } });
    await plane.patchStatus((await ns.pods("app=run"))[0], { phase: "Failed" });
    await ns.run("wait job/run --for=condition=Failed");
    await plane.patchStatus(ns.pathOf("batch", "cronjobs/report"), {
      lastScheduleTime: cron.metadata.creationTimestamp,
    });
    expect((await ns.run("check")).code).toBe(3);
    await plane.apply([cronJobOf(templateOf("run", { restartPolicy: "OnFailure" }))]);
    for (const command of ["check", "wait"]) {
      expect(await ns.report(command)).toMatchObject({
        code: 0,
        resources: [{ warnings: [{ reason: "LastRunFailed" }] }],
      });
    }
    const annotations = { "kready/ignore-warnings": "LastRunFailed" };
    await plane.api("PATCH", ns.pathOf("batch", "cronjobs/report"), { metadata: { annotations } });
    expect(await ns.report("check --strict")).toMatchObject({ code: 0, message: "1 of 1 ready" });
  });

  it("with no targets, judges a kind whose schema allows a status and does not declare it", async () => {
    const ns = await inNamespace(plane);
    const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
    await plane.apply({
      apiVersion: "apiextensions.k8s.io/v1",
      kind: "CustomResourceDefinition",
      metadata: { name: "looses.example.com" },
      spec: {
        ...{ group: "example.com", scope: "Namespaced", names: { kind: "Loose", plural: "looses" } },
        versions: [{ name: "v1", served: true, storage: true, schema }],
      },
    });
    await ns.run("wait looses --allow-empty");
    const stalled = { ...custom("Loose", ns.name, "stalled"), status: condition("Stalled", "True") };
    await plane.apply([custom("Loose", ns.name, "plain"), stalled]);
    const { code, resources } = await ns.report("check");
    expect([code, ...resources.map(({ status }) => status)]).toEqual([3, "Ready", "Failed"]);
  });

  it("with no targets, names the kinds that it may not read, and does not pass", async () => {
    const ns = await inNamespace(plane);
    const { code, errors } = await ns.report("check", { env: { KUBECONFIG: plane.limitedKubeconfig } });
    expect([code, errors]).toEqual([4, expect.arrayContaining([expect.stringMatching(/list.*widgets/)])]);
  });

  it("prints nothing of a Secret's data, whatever asks for it", async () => {
    const ns = await inNamespace(plane);
    await plane.apply({
      apiVersion: "v1",
      kind: "Secret",
      metadata: { name: "s", namespace: ns.name },
      stringData: { a: "hunter2" },
    });
    for (const wanted of ["jsonpath={.data.a}=x", "cel=int(self.data.a)>0"]) {
      const { code, stdout, stderr } = await ns.run(`check secret/s --for=${wanted} -o yaml`);
      expect(code).toBe(1);
      expect(stdout + stderr).not.toMatch(/hunter2|aHVudGVyMg/);
    }
  });

  it("only ever reads", () => {
    const verbs = new Set(plane.auditedRequests().map(({ verb }) => verb));
    expect([...verbs].sort()).toEqual(["get", "list", "watch"]);
  });
});
