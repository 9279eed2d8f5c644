import { describe, expect, it } from "vitest";
import {
  crdOf,
  custom,
  jobNamed,
  POD_READY,
  podNamed,
  ROLLED_OUT,
  templateOf,
  workload,
} from "../../support/objects.ts";
import { inNamespace } from "../../support/on-plane.ts";
import { folderWith, kready } from "../../support/run-kready.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

const SOON = { timeout: 60_000, interval: 300 };
const withImage = (image) => ({ spec: { template: { spec: { containers: [{ name: "web", image }] } } } });
const CANNOT_PULL = {
  phase: "Pending",
  containerStatuses: [
    {
      name: "web",
      image: "shop/web:1",
      imageID: "",
      ready: false,
      restartCount: 0,
      state: { waiting: { reason: "ImagePullBackOff" } },
    },
  ],
};

describe.skipIf(!canRunPlane())("on the real controllers", () => {
  const plane = sharedPlane({ controllers: true });
  const rowOf = (space, target) => async () => (await space.report(`check ${target}`)).resources[0];

  it("names the Pod that a StatefulSet leaves in the way of a corrected image", async () => {
    const space = await inNamespace(plane);
    await plane.apply(workload("StatefulSet", space.name, "web"));
    await plane.patchStatus((await space.pods("app=web"))[0], CANNOT_PULL);
    await plane.api("PATCH", space.pathOf("apps", "statefulsets/web"), withImage("shop/web:2"));
    await expect
      .poll(rowOf(space, "sts/web"), SOON)
      .toMatchObject({ status: "Degraded", message: expect.stringContaining("Pod web-0 must be deleted") });
  });

  it("names the old Pod that holds up a Recreate", async () => {
    const space = await inNamespace(plane);
    const template = templateOf("web", { nodeName: "gone", terminationGracePeriodSeconds: 1 });
    await plane.apply([
      { apiVersion: "v1", kind: "Node", metadata: { name: "gone" } },
      workload("Deployment", space.name, "web", { strategy: { type: "Recreate" }, template }),
    ]);
    const [pod] = await space.pods("app=web");
    await plane.patchStatus(pod, POD_READY);
    await plane.api("PATCH", space.pathOf("apps", "deployments/web"), withImage("shop/web:2"));
    const report = await space.report("wait deploy/web --degraded-for 0s --timeout 60s");
    expect(report).toMatchObject({
      code: 3,
      degraded: { reason: "RolloutBlocked", message: expect.stringContaining(pod.split("/").at(-1)) },
    });
  });

  it("does not pass a StatefulSet whose canary still runs after a rollback", async () => {
    const space = await inNamespace(plane);
    const path = space.pathOf("apps", "statefulsets/web");
    await plane.apply(
      workload("StatefulSet", space.name, "web", { replicas: 2, updateStrategy: { rollingUpdate: { partition: 1 } } }),
    );
    const pod = (name) => space.pathOf("", `pods/${name}`);
    const serve = (name, image) =>
      expect
        .poll(async () => (await plane.patchStatus(pod(name), POD_READY)).spec.containers[0].image, SOON)
        .toBe(image);
    await serve("web-0", "shop/web:1");
    await serve("web-1", "shop/web:1");
    await plane.api("PATCH", path, withImage("shop/web:2"));
    await serve("web-1", "shop/web:2");
    await expect.poll(rowOf(space, "sts/web"), SOON).toMatchObject({ status: "Ready", reason: "Partitioned" });
    // The finalizer stands in for the time that a Pod takes to stop.
    await plane.api("PATCH", pod("web-1"), { metadata: { finalizers: ["example.com/slow"] } });
    await plane.api("PATCH", path, withImage("shop/web:1"));
    await expect.poll(rowOf(space, "sts/web"), SOON).toMatchObject({ status: "Progressing", rule: "canary-remains" });
  });

  it("shows a quota's refusal of a Job's Pod, until the Pod is made", async () => {
    const space = await inNamespace(plane);
    await plane.apply({
      apiVersion: "v1",
      kind: "ResourceQuota",
      metadata: { name: "none", namespace: space.name },
      spec: { hard: { pods: "0" } },
    });
    expect((await space.run("wait quota/none")).code).toBe(0);
    await plane.apply(jobNamed(space.name, "once"));
    await expect.poll(rowOf(space, "job/once"), SOON).toMatchObject({ status: "Degraded", reason: "FailedCreate" });
    await plane.api("DELETE", space.pathOf("", "resourcequotas/none"));
    await expect.poll(rowOf(space, "job/once"), SOON).toMatchObject({ status: "Progressing" });
  });

  it("shows a failed sync of an edited disruption budget", async () => {
    const space = await inNamespace(plane);
    const owner = {
      apiVersion: "v1",
      kind: "Namespace",
      name: space.name,
      controller: true,
      uid: (await plane.api("GET", `/api/v1/namespaces/${space.name}`)).metadata.uid,
    };
    const budget = (app) => ({
      apiVersion: "policy/v1",
      kind: "PodDisruptionBudget",
      metadata: { name: "keep", namespace: space.name },
      spec: { maxUnavailable: 1, selector: { matchLabels: { app } } },
    });
    await plane.apply([
      podNamed(space.name, "odd", { labels: { app: "odd" }, ownerReferences: [owner] }),
      budget("none"),
    ]);
    await expect
      .poll(rowOf(space, "pdb/keep"), SOON)
      .toMatchObject({ status: "Ready", warnings: [{ reason: "NoPods" }] });
    await plane.apply(budget("odd"));
    await expect.poll(rowOf(space, "pdb/keep"), SOON).toMatchObject({ status: "Degraded", reason: "SyncFailed" });
  });

  it("passes a kind whose status can hold nothing", async () => {
    const space = await inNamespace(plane);
    const crd = crdOf("Blank");
    crd.spec.versions[0].schema.openAPIV3Schema.properties.status = { type: "object" };
    await plane.apply([crd, custom("Blank", space.name, "a")]);
    expect(await space.report("wait blank/a")).toMatchObject({
      code: 0,
      resources: [{ rule: "status-empty-by-design" }],
    });
  });

  it("ends a --for at once that a finished object can no longer meet", async () => {
    const space = await inNamespace(plane);
    await plane.apply(jobNamed(space.name, "once"));
    const [pod] = await space.pods("job-name=once");
    await plane.patchStatus(pod, { phase: "Succeeded" });
    expect((await space.run("wait job/once")).code).toBe(0);
    expect((await space.run(`wait pod/${pod.split("/").at(-1)} --for=condition=Ready`)).code).toBe(3);
    expect((await space.run("wait job/once --for=condition=Failed")).code).toBe(3);
    expect((await space.run("wait job/once --for=jsonpath={.metadata.labels.later} --timeout 1s")).code).toBe(1);
  });
});

describe.skipIf(!canRunPlane())("with few permissions", () => {
  const plane = sharedPlane();

  async function allow(namespace, resources) {
    const [apiVersion, metadata] = ["rbac.authorization.k8s.io/v1", { name: "reader", namespace }];
    const apiGroup = "rbac.authorization.k8s.io";
    await plane.apply([
      { apiVersion, kind: "Role", metadata, rules: [{ apiGroups: ["", "apps"], resources, verbs: ["list", "watch"] }] },
      {
        apiVersion,
        kind: "RoleBinding",
        metadata,
        roleRef: { apiGroup, kind: "Role", name: "reader" },
        subjects: [{ apiGroup, kind: "User", name: "limited" }],
      },
    ]);
  }

  async function readyDeployment(resources) {
    const space = await inNamespace(plane);
    await allow(space.name, resources);
    await plane.apply(workload("Deployment", space.name, "web"));
    await plane.patchStatus(space.pathOf("apps", "deployments/web"), ROLLED_OUT);
    return space;
  }

  it("who may read only Deployments can wait for one, and is told what could not be checked", async () => {
    const space = await readyDeployment(["deployments"]);
    const { code, stdout } = await space.run("wait deploy/web", { env: { KUBECONFIG: plane.limitedKubeconfig } });
    expect([code, stdout]).toEqual([0, expect.stringMatching(/NotChecked.*pods/)]);
  });

  it("many namespaces are read at once, or one by one by who may read no more", async () => {
    const items = [];
    for (let count = 0; count < 8; count++)
      items.push(workload("Deployment", (await readyDeployment(["*"])).name, "web"));
    const cwd = folderWith({ "all.json": JSON.stringify({ apiVersion: "v1", kind: "List", items }) });
    const listsBy = async (kubeconfig) => {
      const before = plane.auditedRequests().length;
      const { code, stdout, stderr } = await kready(["wait", "-f", "all.json", "--strict"], {
        cwd,
        env: { KUBECONFIG: kubeconfig },
      });
      expect([code, stdout, stderr.includes("not allowed")]).toEqual([
        0,
        expect.stringContaining("8 of 8 ready"),
        false,
      ]);
      return plane
        .auditedRequests()
        .slice(before)
        .filter(({ verb }) => verb === "list").length;
    };
    // With no ReplicaSet to own any, the wait may end before it has asked for Pods.
    expect(await listsBy(plane.kubeconfig)).toBeOneOf([2, 3]);
    expect(await listsBy(plane.limitedKubeconfig)).toBeGreaterThan(16);
  });
});
