import { createEngine } from "@kready/engine";
import { builtinPolicies } from "@kready/policies";
import { describe, expect, it } from "vitest";
import { fakeCluster } from "../../support/fake-cluster.ts";
import { WORKLOAD_KINDS } from "../../support/kinds.ts";
import { CRASHED, CREATING, deploymentOf, running } from "../../support/workloads.ts";

const [SECOND, HOUR] = [1000, 3_600_000];
const engine = createEngine({ layers: [builtinPolicies] });
const objectOf = (group, kind, fields = {}) => ({
  apiVersion: group ? `${group}/v1` : "v1",
  kind,
  metadata: { name: "shop", namespace: "default" },
  ...fields,
});

/** Verifies the Deployment `web` and one other object through a story of `[second, objects]`. */
function verify(other, story, options = {}) {
  const { kind, apiVersion } = other;
  const type = { group: apiVersion.slice(0, -3), version: "v1", kind, plural: `${kind}s`, namespaced: true };
  const cluster = fakeCluster({ now: HOUR, kinds: [...WORKLOAD_KINDS, type] });
  cluster.put(other);
  for (const [second, objects] of story) cluster.at(HOUR + second * SECOND, () => objects.forEach(cluster.put));
  const targets = [{ type: "Deployment", namespace: "default", names: ["web"] }, { type: kind }];
  const [outcome, time] = cluster
    .until(HOUR)
    .start({ targets, verify: true, timeout: 600_000, ...options })
    .end();
  return { ended: `${outcome} ${(time - HOUR) / SECOND}`, status: cluster.report().resources[1].status };
}

const CRASHING = [0, deploymentOf(CRASHED)];

describe("a crashing Deployment", () => {
  it.each([
    objectOf("networking.k8s.io", "Ingress"),
    objectOf("", "Service", { spec: { type: "LoadBalancer" } }),
    objectOf("autoscaling", "HorizontalPodAutoscaler"),
    objectOf("autoscaling.k8s.io", "VerticalPodAutoscaler"),
    objectOf("policy", "PodDisruptionBudget", { status: { currentHealthy: 0, desiredHealthy: 1 } }),
    ...["Gateway", "HTTPRoute", "BackendTLSPolicy"].map((kind) => objectOf("gateway.networking.k8s.io", kind)),
    objectOf("keda.sh", "ScaledObject"),
    objectOf("flagger.app", "Canary"),
    objectOf("route.openshift.io", "Route"),
    objectOf("projectcontour.io", "HTTPProxy"),
    objectOf("networking.gke.io", "ManagedCertificate"),
    objectOf("serving.knative.dev", "DomainMapping"),
    objectOf("eventing.knative.dev", "Trigger"),
  ])("is not excused by a pending $kind", (other) => {
    expect(verify(other, [CRASHING])).toEqual({ ended: "failed 90", status: "Progressing" });
  });

  it.each([
    objectOf("cert-manager.io", "Certificate"),
    objectOf("postgresql.cnpg.io", "Cluster"),
    objectOf("eventing.knative.dev", "Broker"),
  ])("is excused by a pending $kind", (other) => {
    expect(verify(other, [CRASHING])).toEqual({ ended: "timed-out 600", status: "Progressing" });
  });
});

const [OLD, NEW] = ["a", "b"].map((digit) => digit.repeat(40));
const working = (type) => ({ type, status: "Unknown", reason: "Progressing" });

/** Each has applied these Deployments at a commit and waits for their health, or else has yet to apply them. */
const DEPLOYERS = {
  Application: (names, revision, hasApplied = true) =>
    objectOf("argoproj.io", "Application", {
      status: {
        sync: { status: hasApplied ? "Synced" : "OutOfSync", revision },
        health: { status: "Progressing" },
        resources: names.map((name) => ({ group: "apps", kind: "Deployment", namespace: "default", name })),
      },
    }),
  Kustomization: (names, revision, hasApplied = true) =>
    objectOf("kustomize.toolkit.fluxcd.io", "Kustomization", {
      status: {
        lastAttemptedRevision: `main@sha1:${revision}`,
        conditions: (hasApplied ? ["Ready", "Healthy"] : ["Ready"]).map(working),
        inventory: { entries: names.map((name) => ({ id: `default_${name}_apps_Deployment` })) },
      },
    }),
};

describe.each(Object.entries(DEPLOYERS))("a crashing Deployment beside a pending %s", (_, deployer) => {
  const database = (container) => deploymentOf(container, { name: "db" });

  it("is not excused by the one that waits for it", () => {
    expect(verify(deployer(["web"], NEW), [CRASHING])).toEqual({ ended: "failed 90", status: "Progressing" });
  });

  it("is excused by one that has yet to apply it", () => {
    expect(verify(deployer(["web"], NEW, false), [CRASHING]).ended).toBe("timed-out 600");
  });

  it("is excused by one that brings something else", () => {
    expect(verify(deployer(["db"], NEW), [CRASHING, [0, database(running(0))]]).ended).toBe("timed-out 600");
  });

  it("is excused while a database that came with it is starting", () => {
    const story = [CRASHING, [0, database(CREATING)], [50, database(running(0))]];
    expect(verify(deployer(["web", "db"], NEW), story).ended).toBe("failed 140");
  });

  it("is excused until the wanted revision has come", () => {
    const story = [CRASHING, [50, [deployer(["web"], NEW)]]];
    expect(verify(deployer(["web"], OLD), story, { revision: NEW }).ended).toBe("failed 140");
  });
});

it("a HelmRelease excuses a crashing Deployment only if it is not its own", () => {
  const release = objectOf("helm.toolkit.fluxcd.io", "HelmRelease", { status: { conditions: [working("Ready")] } });
  const endedWith = (name) => {
    const [pod, set, web] = deploymentOf(CRASHED);
    const labels = { "helm.toolkit.fluxcd.io/name": name, "helm.toolkit.fluxcd.io/namespace": "default" };
    return verify(release, [[0, [pod, set, { ...web, metadata: { ...web.metadata, labels } }]]]).ended;
  };
  expect([endedWith("shop"), endedWith("other")]).toEqual(["failed 90", "timed-out 600"]);
});

it("an Application's workloads are not read while nothing is stuck", () => {
  const { wanted } = engine.evaluate(DEPLOYERS.Application(["web"], NEW), { related: () => [] });
  expect(wanted).toBeUndefined();
});
