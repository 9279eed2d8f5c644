import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { condition, crdOf, custom, podNamed } from "../../support/objects.ts";
import { inNamespace } from "../../support/on-plane.ts";
import { relayTo } from "../../support/relay.ts";
import { folderWith } from "../../support/run-kready.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

const CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
const READY = { status: condition("Ready", "True") };

describe.skipIf(!canRunPlane())("what the host tells the loop", () => {
  const plane = sharedPlane();

  it("a container that has just started is held although this machine's clock is ahead", async () => {
    const ns = await inNamespace(plane);
    const clockOffset = -60_000;
    const relay = await relayTo(plane, { clockOffset });
    const path = ns.pathOf("", "pods/a");
    const container = (state) => [
      { name: "web", image: "a", imageID: "", restartCount: 0, ready: !!state.running, state },
    ];
    const startedAt = new Date(Date.now() + clockOffset).toISOString();
    await plane.apply(podNamed(ns.name, "a"));
    await plane.patchStatus(path, {
      ...condition("Ready", "True"),
      containerStatuses: container({ running: { startedAt } }),
    });
    const waiting = ns.start(`wait pod/a --settle 40s --degraded-for 1s --kubeconfig ${relay.kubeconfig}`);
    await waiting.says(/Still waiting: 1 of 1 ready, 1 settling/);
    const crashed = container({ running: undefined, terminated: { exitCode: 1 } });
    await plane.patchStatus(path, { ...condition("Ready", "False"), containerStatuses: crashed });
    expect((await waiting.done).code).toBe(3);
  });

  it("a server that refuses everything for long after a restart changes no verdict", async () => {
    const ns = await inNamespace(plane);
    const relay = await relayTo(plane);
    const policy = {
      ...{ apiVersion: "kready/v1", kind: "HealthPolicy", metadata: { name: "gadget" } },
      spec: {
        match: [{ group: "example.com", kind: "Gadget" }],
        related: { mended: { group: "", kind: "ConfigMap", selector: "" } },
        rules: [
          { name: "mending", when: "size(related.mended) == 0", status: "Progressing" },
          { name: "up", status: "Ready" },
        ],
      },
    };
    await plane.apply(crdOf("Gadget"));
    await plane.apply(custom("Gadget", ns.name, "a"));
    const cwd = folderWith({ ".kready/gadget.json": JSON.stringify(policy) });
    const waiting = ns.start(`wait gadget/a --kubeconfig ${relay.kubeconfig}`, { cwd });
    await waiting.says(/a Progressing/);
    relay.refuse(403);
    await sleep(8000);
    relay.refuse(undefined);
    await waiting.says(/Connected again/);
    await plane.apply({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a", namespace: ns.name } });
    const { code, stdout, stderr } = await waiting.done;
    expect([code, stdout + stderr]).toEqual([0, expect.not.stringContaining("NotChecked")]);
  });

  it.each([
    ["Namespaced", "Cluster"],
    ["Cluster", "Namespaced"],
  ])("a watch follows a kind that goes as %s and comes back as %s", async (...scopes) => {
    const ns = await inNamespace(plane);
    const kind = `From${scopes[0]}`;
    const crd = crdOf(kind, { subresource: false });
    const define = async (scope, name) => {
      await plane.apply({ ...crd, spec: { ...crd.spec, scope } });
      await plane.api(
        "POST",
        `/apis/example.com/v1/${scope === "Cluster" ? "" : `namespaces/${ns.name}/`}${crd.spec.names.plural}`,
        custom(kind, undefined, name, READY),
      );
    };
    await define(scopes[0], "first");
    const watch = ns.start(`watch ${crd.metadata.name}`);
    await watch.says(/first Ready/);
    await plane.api("DELETE", `${CRDS}/${crd.metadata.name}`);
    await watch.says(/does not serve/);
    await define(scopes[1], "second");
    await watch.says(/second Ready/);
  });

  it("a custom kind that is named as one of Kubernetes' own answers for no Pod", async () => {
    const ns = await inNamespace(plane);
    await plane.apply(crdOf("Job", { subresource: false }));
    const job = await plane.api("POST", ns.pathOf("example.com", "jobs"), custom("Job", ns.name, "a", READY));
    const ownerReferences = [{ apiVersion: job.apiVersion, kind: "Job", name: "a", uid: job.metadata.uid }];
    await plane.apply(podNamed(ns.name, "a", { ownerReferences }));
    expect(await ns.report("check")).toMatchObject({
      code: 1,
      resources: [{ kind: "Job", causes: [{ kind: "Pod" }] }],
    });
  });
});
