import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { describe, expect, it } from "vitest";
import { listen } from "../support/ask-once.ts";
import { blocksOf, followGuide } from "../support/follow-guide.ts";
import { crashLooping, nodeWithLogs, nodeWithPorts } from "../support/kubelet-stand-in.ts";
import {
  condition,
  crdOf,
  jobNamed,
  namespaceNamed,
  POD_READY,
  podNamed,
  ROLLED_OUT,
  workload,
} from "../support/objects.ts";
import { requireProgram } from "../support/programs.ts";
import { folderWith, kready } from "../support/run-kready.ts";
import { canRunPlane, sharedPlane } from "../support/shared-plane.ts";
import { clusterOn } from "./gates/clusters.ts";
import { providerMirror } from "./terraform/project.ts";

const WEB = "/apis/apps/v1/namespaces/shop/deployments/web";

/** The generated ends of Pods' names, and the column FOR. */
const varies = [/(?<=web-)\w{6,10}-\w{5}\b|(?<=migrate-\d-)\w{5}\b/g, /(?<= {2})\d+m?s(?= {2}|$)/gm];

describe.skipIf(!canRunPlane("tofu"))("a guide goes as written, with statuses written for the API server", () => {
  const plane = sharedPlane({ startApi: false });
  const env = () => ({ KUBECONFIG: plane.kubeconfig });

  it("bring up a cluster, from before the API server starts", { timeout: 180_000 }, async () => {
    const cluster = clusterOn(plane);
    const around = {
      async "--only api"(start) {
        await start().says(/refused/);
        await plane.startApi();
      },
      async "nodes-registered"(start) {
        const wait = start();
        await cluster.join("cp-1", "cp-1.example.com");
        const labels = { "node-role.kubernetes.io/control-plane": "" };
        await plane.api("PATCH", "/api/v1/nodes/cp-1", { metadata: { labels } });
        await wait.says(/No node is 2001:db8::20; found cp-1/);
        await cluster.join("worker-1", "2001:db8::20");
      },
      async "--skip nodes-ready"(start) {
        await start().says(/control-plane failing/);
        await cluster.staticPods("cp-1", "component");
      },
      async "--stable-for"(start) {
        expect((await kready("wait --gate cluster --only api".split(" "), { env: env() })).code).toBe(0);
        expect(await kready("wait --gate cluster --timeout 3s".split(" "), { env: env() })).toMatchObject({
          code: 1,
          stdout: expect.stringMatching(/nodes-ready +failing .*CNI.*Timed out: .*failing: nodes-ready/s),
        });
        const wait = start();
        await wait.says(/nodes-ready failing/);
        await cluster.installCni();
        await wait.says(/dns failing/);
        await cluster.addOn("Deployment", "coredns");
      },
    };
    const scene = { cwd: folderWith(), env: env(), varies, around };
    expect(await followGuide("docs/guides/bring-up.md", scene)).toEqual([0, 0, 0, 0, 0, 0]);
  });

  /** Writes an object of another controller's kind, with its status. */
  async function put(group, kind, plural, object) {
    const { spec, ...crd } = crdOf(kind, { subresource: false });
    const names = { kind, plural };
    await plane.apply({ ...crd, metadata: { name: `${plural}.${group}` }, spec: { ...spec, group, names } });
    await plane.apply({ apiVersion: `${group}/v1`, kind, ...object });
  }

  async function reconcile(digits) {
    const revision = `main@sha1:${digits.repeat(20)}`;
    const metadata = { name: "apps", namespace: "flux-system" };
    const ready = condition("Ready", "True", {
      reason: "ReconciliationSucceeded",
      message: `Applied revision: ${revision}`,
    });
    await put("source.toolkit.fluxcd.io", "GitRepository", "gitrepositories", {
      metadata,
      status: { ...condition("Ready", "True"), artifact: { revision } },
    });
    await put("kustomize.toolkit.fluxcd.io", "Kustomization", "kustomizations", {
      metadata,
      spec: { sourceRef: { kind: "GitRepository", name: "apps" } },
      status: { ...ready, observedGeneration: 9, lastAppliedRevision: revision, lastAttemptedRevision: revision },
    });
  }

  it("wait for Flux or Argo CD", async () => {
    const web = workload("Deployment", "shop", "web");
    await plane.apply([...["flux-system", "argocd", "shop"].map(namespaceNamed), web]);
    await plane.patchStatus(WEB, ROLLED_OUT);
    await reconcile("1a");
    await put("argoproj.io", "Application", "applications", {
      metadata: { name: "shop", namespace: "argocd" },
      status: { sync: { status: "Synced", revision: "2b".repeat(20) }, health: { status: "Healthy" } },
    });
    const around = {
      async "verify kustomization"(start) {
        await start().says(/OtherRevision/);
        await reconcile("2b");
      },
    };
    // The Application has only just been written, and would be held for the whole settling time.
    const config = "{apiVersion: kready/v1, kind: Config, spec: {defaults: {settle: 0s}}}";
    const cwd = folderWith({
      "web.yaml": JSON.stringify(web).replace("web:1", "web:2"),
      ".kready/config.yaml": config,
    });
    expect(await followGuide("docs/guides/gitops.md", { cwd, env: env(), varies, around })).toEqual([1, 0, 0, 1]);
  });

  it("wait in OpenTofu", async () => {
    const page = "docs/guides/terraform.md";
    const { text } = blocksOf(page).find((block) => block.text.startsWith("provider_installation"));
    const HOME = folderWith({
      ".tofurc": text.replace("/path/to/mirror", providerMirror()),
      ".kube/config": readFileSync(plane.kubeconfig),
    });
    const scene = { cwd: folderWith(), programs: [requireProgram("tofu")] };
    await followGuide(page, { ...scene, env: { HOME, TF_CLI_ARGS: "-no-color" } });
  });

  it("and the gate no longer passes once etcd has gone", async () => {
    await plane.stopEtcd();
    const failing = async () => {
      const { stdout } = await kready("check --gate cluster -o json".split(" "), { env: env() });
      return JSON.parse(stdout).checks.flatMap(({ name, ready }) => (ready ? [] : name));
    };
    await expect.poll(failing, { timeout: 60_000 }).toEqual(expect.arrayContaining(["api", "etcd"]));
  });
});

describe.skipIf(!canRunPlane("helm"))("a guide goes as written, with real controllers and a stand-in kubelet", () => {
  const plane = sharedPlane({ controllers: true });
  const service = (namespace, name, port) => ({
    ...{ apiVersion: "v1", kind: "Service", metadata: { name, namespace } },
    spec: { selector: { app: name }, ports: [{ port, targetPort: 8080 }] },
  });

  function chart() {
    const web = workload("Deployment", "shop", "web");
    web.spec.template.metadata.labels.tag = "{{ .Values.tag }}";
    Object.assign(web.spec.template.spec, { terminationGracePeriodSeconds: 0 });
    Object.assign(web.spec.template.spec.containers[0], { readinessProbe: { tcpSocket: { port: 8080 } } });
    const job = { ...jobNamed("shop", "migrate"), metadata: { name: "migrate-{{ .Values.tag }}" } };
    const objects = [web, service("shop", "web", 80), job].map((object) => JSON.stringify(object));
    return {
      "chart/Chart.yaml": "{apiVersion: v2, name: shop, version: 1.0.0}",
      "chart/values.yaml": "tag: 1",
      "chart/templates/all.yaml": objects.join("\n---\n").replace("web:1", "web:{{ .Values.tag }}"),
    };
  }

  /** Plays the scheduler and the kubelet for the next Pod with these labels. */
  async function run(selector, node, status, namespace = "shop") {
    const pods = `/api/v1/namespaces/${namespace}/pods`;
    const list = async () =>
      (await plane.api("GET", `${pods}?labelSelector=${selector}&fieldSelector=spec.nodeName=`)).items;
    await expect.poll(list, { timeout: 60_000 }).toHaveLength(1);
    const { name } = (await list())[0].metadata;
    await plane.api("POST", `${pods}/${name}/binding`, { metadata: { name }, target: { name: node } });
    await plane.patchStatus(`${pods}/${name}`, status);
    return `${pods}/${name}`;
  }

  const migration = (phase, exitCode, reason) => ({
    phase,
    containerStatuses: [{ name: "migrate", image: "shop/migrate:1", state: { terminated: { exitCode, reason } } }],
  });

  it("gate a deploy", async () => {
    // One server is both the application and Prometheus, which answers only once the search has passed.
    let searched: Promise<void>;
    const errorRate = {
      status: "success",
      data: { resultType: "vector", result: [{ metric: {}, value: [0, "0.5"] }] },
    };
    const server = createServer(async ({ url }, response) => {
      if (url.startsWith("/api/v1/query")) await searched;
      response.end(JSON.stringify({ hits: [1], ...errorRate }));
    });
    const { port } = await listen(server);
    await nodeWithPorts(plane, "serving", () => port);
    await nodeWithLogs(plane, "failing", ({ pathname }) =>
      pathname.endsWith("migrate")
        ? 'ERROR: relation "orders" already exists\n'
        : 'FATAL: column "price" does not exist\n',
    );
    await plane.apply([
      ...["shop", "monitoring"].map(namespaceNamed),
      service("monitoring", "prometheus", 9090),
      podNamed("monitoring", "prometheus-0", { labels: { app: "prometheus" } }),
    ]);
    await run("app=prometheus", "serving", POD_READY, "monitoring");

    let crashing: string;
    const around = {
      async "--install"(start) {
        start();
        await run("tag=1", "serving", POD_READY);
        const available = async () => (await plane.api("GET", WEB)).status.availableReplicas;
        await expect.poll(available, { timeout: 60_000 }).toBe(1);
        await run("job-name=migrate-1", "failing", migration("Failed", 1, "Error"));
      },
      async "tag=2"(start) {
        start();
        await run("job-name=migrate-2", "serving", migration("Succeeded", 0, "Completed"));
        const status = crashLooping("web");
        status.containerStatuses[0].image = "shop/web:2";
        crashing = await run("tag=2", "failing", status);
      },
      async "--url"(start) {
        await plane.api("DELETE", crashing);
        await run("tag=2", "serving", POD_READY);
        start();
      },
      async "--gate"(start) {
        searched = start().says(/check search passed/);
      },
    };
    const env = { KUBECONFIG: plane.kubeconfig, HOME: plane.dir };
    const scene = { cwd: folderWith(chart()), env, programs: [requireProgram("helm")], varies, around };
    expect(await followGuide("docs/guides/gate-a-deploy.md", scene)).toEqual([3, 3, 0, 3]);
  });
});
