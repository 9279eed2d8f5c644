import { beforeAll, describe, expect, it } from "vitest";
import { nodeWithLogs } from "../../support/kubelet-stand-in.ts";
import { condition, crdOf, jobNamed } from "../../support/objects.ts";
import { inNamespace } from "../../support/on-plane.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

const [OLD, NEW] = ["1a", "2b"].map((digits) => digits.repeat(20));
const [SOURCE, KUSTOMIZE] = ["source", "kustomize"].map((name) => `${name}.toolkit.fluxcd.io`);

describe.skipIf(!canRunPlane())("other controllers' kinds, on a real API server", () => {
  const plane = sharedPlane();

  /** Serves a kind whose status is written with the rest of it. */
  function define(group, kind, plural = `${kind.toLowerCase()}s`) {
    const { spec, ...crd } = crdOf(kind, { subresource: false });
    return plane.apply({
      ...crd,
      metadata: { name: `${plural}.${group}` },
      spec: { ...spec, group, names: { kind, plural } },
    });
  }

  const put = (ns, group, kind, { name = "shop", labels = {}, ...fields }) =>
    plane.apply({ apiVersion: `${group}/v1`, kind, metadata: { name, namespace: ns.name, labels }, ...fields });

  beforeAll(async () => {
    await define(SOURCE, "GitRepository", "gitrepositories");
    await define(SOURCE, "HelmRepository", "helmrepositories");
    await define(KUSTOMIZE, "Kustomization");
    await define("argoproj.io", "Application");
    await define("tekton.dev", "PipelineRun");
    await define("tekton.dev", "TaskRun");
  });

  /** A Kustomization and its source, which have both got to a commit. */
  async function reconcile(ns, commit, status) {
    const revision = `main@sha1:${commit}`;
    await put(ns, SOURCE, "GitRepository", { status: { ...condition("Ready", "True"), artifact: { revision } } });
    await put(ns, KUSTOMIZE, "Kustomization", {
      spec: { sourceRef: { kind: "GitRepository", name: "shop" } },
      status: { lastAppliedRevision: `main@sha1:${OLD}`, lastAttemptedRevision: revision, ...status },
    });
  }
  const UNBUILT = condition("Ready", "False", { reason: "BuildFailed", message: "no kustomization.yaml" });

  it("--revision passes Flux only on the pushed commit, and sits through a failure of the one before", async () => {
    const ns = await inNamespace(plane);
    const targets = `gitrepository/shop kustomization/shop --revision ${NEW.slice(0, 7)}`;
    await reconcile(ns, OLD, condition("Ready", "True"));
    const reasons = (await ns.report(`check ${targets}`)).resources.map(({ reason }) => reason);
    expect(reasons).toEqual(["OtherRevision", "OtherRevision"]);

    await reconcile(ns, OLD, UNBUILT);
    const wait = ns.start(`wait ${targets} --degraded-for 0s`);
    await wait.says(/no kustomization.yaml/);
    await reconcile(ns, NEW, { ...condition("Ready", "True"), lastAppliedRevision: `main@sha1:${NEW}` });
    expect((await wait.done).code).toBe(0);
  });

  it("--revision fails Flux at the commit that it tried", async () => {
    const ns = await inNamespace(plane);
    await reconcile(ns, NEW, UNBUILT);
    expect(await ns.report(`verify kustomization/shop --revision ${NEW} --degraded-for 1s`)).toMatchObject({
      code: 3,
      message: expect.stringContaining("no kustomization.yaml"),
    });
  });

  it("a Kustomization that Flux calls Ready is held until its Deployment is", async () => {
    const ns = await inNamespace(plane);
    const labels = { app: "web" };
    const template = { metadata: { labels }, spec: { containers: [{ name: "web", image: "shop/web:1" }] } };
    await put(ns, "apps", "Deployment", {
      name: "web",
      spec: { replicas: 0, selector: { matchLabels: labels }, template },
    });
    const report = (status) =>
      plane.patchStatus(ns.pathOf("apps", "deployments/web"), { observedGeneration: 1, ...status });
    await report({ replicas: 1 });
    const inventory = { entries: [{ id: `${ns.name}_web_apps_Deployment`, v: "v1" }] };
    await reconcile(ns, OLD, { ...condition("Ready", "True"), inventory });
    expect(await ns.report("check kustomization/shop")).toMatchObject({
      code: 1,
      resources: [{ status: "Progressing", causes: [{ kind: "Deployment", name: "web" }] }],
    });
    const verify = ns.start("verify kustomization/shop");
    await verify.says(/Deployment web/);
    await report({ replicas: 0 });
    expect((await verify.done).code).toBe(0);
  });

  it("--revision is a mistake for a Flux kind that has none", async () => {
    const ns = await inNamespace(plane);
    await put(ns, SOURCE, "HelmRepository", { status: condition("Ready", "True") });
    expect((await ns.run(`verify helmrepository/shop --revision ${NEW}`)).code).toBe(2);
  });

  it("--revision passes an Application of two sources only once its health is that of the commit", async () => {
    const ns = await inNamespace(plane);
    const checkAt = async (commit, sync, more = {}) => {
      const status = { sync: { status: sync, revisions: ["1.4.0", commit] }, health: { status: "Healthy" }, ...more };
      await put(ns, "argoproj.io", "Application", { status });
      const { code, resources } = await ns.report(`check application/shop --revision ${NEW}`);
      return [code, resources[0].reason];
    };
    const operationState = { phase: "Succeeded", finishedAt: "2026-01-01T10:00:05Z" };
    const synced = (reconciledAt) => checkAt(NEW, "Synced", { operationState, reconciledAt });
    expect(await checkAt(OLD, "Synced")).toEqual([1, "OtherRevision"]);
    expect(await checkAt(NEW, "OutOfSync")).toEqual([1, "OtherRevision"]);
    expect(await synced("2026-01-01T10:00:00Z")).toEqual([1, "Stale"]);
    expect(await synced("2026-01-01T10:00:06Z")).toEqual([0, "SyncedAndHealthy"]);
  });

  it("a failed PipelineRun shows its TaskRun, the step that failed and that step's log", async () => {
    const ns = await inNamespace(plane);
    await nodeWithLogs(plane, ns.name, ({ pathname }) => `log of ${pathname.split("/").at(-1)}\n`);
    await plane.apply({ apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "default", namespace: ns.name } });
    const steps = ["step-unit", "step-archive"].map((name) => ({ name, image: "shop/ci:1" }));
    await plane.apply({
      ...{ apiVersion: "v1", kind: "Pod" },
      metadata: { name: "ci-test-pod", namespace: ns.name, labels: { "tekton.dev/taskRun": "ci-test" } },
      spec: { nodeName: ns.name, restartPolicy: "Never", containers: steps },
    });
    await plane.patchStatus(ns.pathOf("", "pods/ci-test-pod"), {
      phase: "Failed",
      containerStatuses: steps.toReversed().map((step) => ({ ...step, state: { terminated: { exitCode: 1 } } })),
    });
    const failed = (message) => condition("Succeeded", "False", { reason: "Failed", message });
    const task = { ...failed('"step-unit" exited with code 1'), podName: "ci-test-pod" };
    await put(ns, "tekton.dev", "TaskRun", { name: "ci-test", status: task });
    const pipeline = { ...failed("1 task failed"), childReferences: [{ kind: "TaskRun", name: "ci-test" }] };
    await put(ns, "tekton.dev", "PipelineRun", { name: "ci", status: pipeline });

    const { code, stdout } = await ns.run("verify pipelinerun/ci --logs");
    expect([code, stdout]).toEqual([3, expect.stringMatching(/ci-test.*step-unit[\s\S]*log of step-unit/)]);
    expect(stdout).not.toContain("step-archive");
  });

  it("a Job that Kueue holds gives its Workload's reason, and nobody else pays for that", async () => {
    const ns = await inNamespace(plane);
    const job = jobNamed(ns.name, "train", { suspend: true });
    const labels = { "kueue.x-k8s.io/queue-name": "gpu" };
    const [{ metadata }] = await plane.apply({ ...job, metadata: { ...job.metadata, labels } });
    await plane.apply([jobNamed(ns.name, "plain"), jobNamed(ns.name, "paused", { suspend: true })]);
    async function expectOnlySuspended(options) {
      const { code, stdout, stderr } = await ns.run("check job/train -o json", options);
      expect([code, JSON.parse(stdout).resources[0].status]).toEqual([1, "Suspended"]);
      expect(stdout + stderr).not.toMatch(/workload|kueue|NotChecked/i);
    }
    await expectOnlySuspended();

    await define("kueue.x-k8s.io", "Workload");
    await put(ns, "kueue.x-k8s.io", "Workload", {
      labels: { "kueue.x-k8s.io/job-uid": metadata.uid },
      status: condition("QuotaReserved", "False", { reason: "Pending", message: "insufficient quota for cpu" }),
    });
    const asksKueue = async (targets) => {
      const before = plane.auditedRequests().length;
      await ns.run(`check ${targets}`);
      return JSON.stringify(plane.auditedRequests().slice(before)).includes("workloads");
    };
    expect([await asksKueue("job/plain job/paused"), await asksKueue("job/train")]).toEqual([false, true]);
    expect(await ns.report("check job/train")).toMatchObject({
      code: 1,
      resources: [{ status: "Progressing", reason: "Pending", message: expect.stringContaining("quota for cpu") }],
    });

    await plane.kubectl(["create", "role", "jobs", "--verb=get,list,watch", "--resource=jobs,events", "-n", ns.name]);
    await plane.kubectl(["create", "rolebinding", "jobs", "--role=jobs", "--user=limited", "-n", ns.name]);
    await expectOnlySuspended({ env: { KUBECONFIG: plane.limitedKubeconfig } });
  });
});
