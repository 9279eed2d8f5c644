import { describe, expect, it } from "vitest";
import { condition, crdOf, jobNamed, POD_READY, templateOf, workload } from "../../support/objects.ts";
import { inNamespace } from "../../support/on-plane.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

const SOON = { timeout: 60_000, interval: 300 };
const GATEWAYS = "gateway.networking.k8s.io";
const RBAC = "rbac.authorization.k8s.io/v1";

const serving = (name, containerPort = 8080) => ({
  template: templateOf("web", { containers: [{ name: "web", image: "shop/web:1", ports: [{ name, containerPort }] }] }),
});

function gatewayCrd(kind) {
  const { spec, ...crd } = crdOf(kind);
  const annotations = { "api-approved.kubernetes.io": "unapproved, for a test" };
  return {
    ...crd,
    metadata: { name: `${spec.names.plural}.${GATEWAYS}`, annotations },
    spec: { ...spec, group: GATEWAYS },
  };
}

describe.skipIf(!canRunPlane())("the way from an Ingress or route to a Pod, on the real controllers", () => {
  const plane = sharedPlane({ controllers: true });

  async function setUp() {
    const space = await inNamespace(plane);
    const make = (apiVersion, kind, name, spec) => ({
      apiVersion,
      kind,
      metadata: { name, namespace: space.name },
      spec,
    });
    return {
      ...space,
      make,
      service: (name, selector, targetPort = "http") =>
        make("v1", "Service", name, { selector, ports: [{ port: 80, targetPort }] }),
      row: (target) => async () => (await space.report(`check ${target}`)).resources[0],
    };
  }

  it("holds a Service until its selector is mended, and says nothing of kinds that the cluster lacks", async () => {
    const { name, service, start } = await setUp();
    await plane.apply([workload("Deployment", name, "web", serving("http")), service("front", { app: "wbe" })]);
    const waiting = start("wait svc/front");
    await waiting.says(/Degraded.*No Pod has the labels app=wbe; Deployment web has app=web/);
    await plane.apply(service("front", { app: "web" }));
    expect(await waiting.done).toMatchObject({ code: 0, stderr: expect.not.stringMatching(/argoproj|Rollout/) });
  });

  it("reads two more lists for a healthy Service, and sees past the old Pods of a rollout", async () => {
    const { name, service, pods, pathOf, row, run } = await setUp();
    await plane.apply([workload("Deployment", name, "web", serving("http")), service("web", { app: "web" })]);
    await plane.patchStatus((await pods("app=web"))[0], POD_READY);
    expect((await run("check svc/web --strict")).code).toBe(0);
    const lists = plane.auditedRequests().flatMap(({ uri }) => uri.match(`${name}/(\\w+)`)?.[1] ?? []);
    expect(lists.toSorted()).toEqual(["deployments", "pods", "services"]);

    // Paused, it has no new Pod that could show the fault.
    await plane.api("PATCH", pathOf("apps", "deployments/web"), { spec: { paused: true, ...serving("web", 9000) } });
    await expect.poll(row("svc/web"), SOON).toMatchObject({
      status: "Degraded",
      message: "It leads to a port named http, but the new template of Deployment web declares 9000 (web)",
    });
  });

  it("passes Services and budgets whose workloads want no Pods, even under --strict", async () => {
    const { name, service, make, run } = await setUp();
    const budget = (own, spec) =>
      make("policy/v1", "PodDisruptionBudget", own, { selector: { matchLabels: { app: "web" } }, ...spec });
    await plane.apply([
      workload("Deployment", name, "web", { replicas: 0, ...serving("http") }),
      workload("DaemonSet", name, "gpu"),
      jobNamed(name, "work", { suspend: true }),
      service("front", { app: "web" }),
      service("gpu", { app: "gpu" }, 9400),
      service("workers", { "job-name": "work" }, 80),
      budget("least", { minAvailable: 1 }),
      budget("most", { maxUnavailable: 1 }),
    ]);
    expect(await run("wait svc,pdb --all --strict --timeout 30s")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("5 of 5 ready"),
    });
  });

  it("follows an Ingress to its Service and endpoints", async () => {
    const { name, service, make, row, pathOf } = await setUp();
    const defaultBackend = { service: { name: "front", port: { number: 80 } } };
    await plane.apply(make("networking.k8s.io/v1", "Ingress", "shop", { defaultBackend }));
    await plane.patchStatus(pathOf("networking.k8s.io", "ingresses/shop"), {
      loadBalancer: { ingress: [{ ip: "127.0.0.1" }] },
    });
    expect(await row("ingress/shop")()).toMatchObject({ status: "Degraded", reason: "BackendNotFound" });
    await plane.apply(service("front", { app: "web" }));
    expect(await row("ingress/shop")()).toMatchObject({ status: "Degraded", reason: "SelectorMismatch" });
    await plane.apply(workload("Deployment", name, "web", { replicas: 0, ...serving("http") }));
    expect(await row("ingress/shop")()).toMatchObject({ status: "Ready", warnings: [{ reason: "NoEndpoints" }] });
  });

  it("finds an accepted route's missing Gateway, and asks no new permission of anyone", async () => {
    const { name, service, make, row, pathOf, run } = await setUp();
    const parentRef = { name: "edge" };
    await plane.apply([gatewayCrd("Gateway"), gatewayCrd("HTTPRoute")]);
    await plane.apply([
      make(`${GATEWAYS}/v1`, "HTTPRoute", "shop", { parentRefs: [parentRef] }),
      workload("Deployment", name, "web", { replicas: 0 }),
      service("web", { app: "shop" }),
    ]);
    await plane.patchStatus(pathOf(GATEWAYS, "httproutes/shop"), {
      parents: [{ parentRef, ...condition("Accepted", "True") }],
    });
    expect(await row("httproute/shop")()).toMatchObject({ status: "Degraded", reason: "ParentNotFound" });

    const resources = ["httproutes", "services", "pods", "deployments"];
    const subjects = [{ kind: "User", name: "limited" }];
    await plane.apply([
      { ...make(RBAC, "Role", "team"), rules: [{ apiGroups: ["*"], resources, verbs: ["list", "watch"] }] },
      { ...make(RBAC, "RoleBinding", "team"), subjects, roleRef: { kind: "Role", name: "team" } },
    ]);
    const env = { KUBECONFIG: plane.limitedKubeconfig };
    expect(await run("wait httproute/shop --strict --timeout 30s", { env })).toMatchObject({
      code: 0,
      stderr: expect.not.stringMatching(/gateways/),
    });
    expect(await run("check svc/web", { env })).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("Deployment web has app=web"),
    });
  });
});
