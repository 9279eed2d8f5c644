import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { ask, base64, resultOf } from "../../support/ask-terraform.ts";
import { NO_CNI, registerNodes } from "../../support/cluster-members.ts";
import { condition, jobNamed, POD_READY, podNamed } from "../../support/objects.ts";
import { startKready } from "../../support/run-kready.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";

describe.skipIf(!canRunPlane())("kready terraform on a cluster with no CNI", () => {
  const plane = sharedPlane();
  const lastLine = (text) => text.trimEnd().split("\n").at(-1);
  beforeAll(async () => {
    await registerNodes(plane, ["node-1"], { cni: false });
    await plane.apply({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "settings" } });
  });

  test("it connects in each way that providers offer", async () => {
    const { cert, key } = plane.authority.client("me", ["system:masters"]);
    const [host, ca, raw] = [plane.server, plane.authority.cert, readFileSync(plane.kubeconfig, "utf8")];
    for (const connection of [
      { kubeconfig: plane.kubeconfig },
      { kubeconfig_raw: raw, context: "test" },
      { kubeconfig_raw: base64(raw) },
      { kubeconfig_raw: raw.replace(host, "https://127.0.0.1:1"), host },
      { host, cluster_ca_certificate: ca, token: plane.token },
      { host: host.replace("https://", ""), cluster_ca_certificate: base64(ca), token: plane.token },
      { host, insecure: "true", token: plane.token },
      { host, cluster_ca_certificate: ca, client_certificate: cert, client_key: key },
      { host, cluster_ca_certificate: base64(ca), client_certificate: base64(cert), client_key: base64(key) },
    ]) {
      expect(await resultOf({ targets: "cm/settings", timeout: "30s", ...connection })).toEqual({
        ready: "true",
        status: "Ready",
        message: "Ready: 1 of 1 ready",
      });
    }
  });

  test("the machine's kubeconfig serves only a query that names no cluster", async () => {
    const env = { KUBECONFIG: plane.kubeconfig, NODE_TLS_REJECT_UNAUTHORIZED: "0" };
    const look = (query) => resultOf({ targets: "cm/settings", no_wait: "true", ...query }, { env });
    expect(await look({ kubeconfig: "", host: null })).toMatchObject({ ready: "true" });
    for (const [query, reason] of [
      [{ host: plane.server, token: plane.token }, /certificate/],
      [{ host: plane.server, cluster_ca_certificate: plane.authority.cert }, /anonymous|may not|forbidden/i],
      [{ kubeconfig: "not-written-yet" }, /no kubeconfig/],
      [{ kubeconfig_raw: "clusters: []" }, /no server/],
      [{ talosconfig: "talosconfig" }, /no server/],
    ]) {
      expect(await look(query)).toMatchObject({ ready: "false", message: expect.stringMatching(reason) });
    }
  });

  test("a token that is refused, or cannot be sent, is not shown", async () => {
    for (const token of ["hunter2", "hunter2\nhunter2"]) {
      const query = { targets: "cm/settings", host: plane.server, insecure: "true", token, timeout: "0" };
      const { code, stdout, stderr } = await ask(query);
      expect(code).not.toBe(0);
      expect(stdout + stderr).not.toContain("hunter2");
    }
  });

  test("each check is true, false or skipped", async () => {
    const query = { gate: "cluster", kubeconfig: plane.kubeconfig, "set.kubeProxy": "off" };
    expect(
      await resultOf({ ...query, "set.workerNodes": '["node-1"]', skip: "control-plane", no_wait: "true" }),
    ).toEqual({
      ready: "false",
      status: "Progressing",
      message: expect.stringContaining(NO_CNI),
      "check.api": "true",
      "check.etcd": "true",
      "check.nodes-registered": "true",
      "check.control-plane": "skipped",
      "check.nodes-ready": "false",
      "check.nodes-schedulable": "false",
      "check.kube-proxy": "skipped",
      "check.dns": "false",
    });
    expect(await resultOf({ ...query, only: "api" })).toMatchObject({ ready: "true", "check.dns": "skipped" });
  });

  test("a wait that does not pass ends with its reason", async () => {
    const timedOut = await ask({ gate: "cluster", kubeconfig: plane.kubeconfig, timeout: "3s" });
    expect(timedOut).toMatchObject({ code: 1, stdout: "" });
    expect(lastLine(timedOut.stderr)).toMatch(/^Timed out: .*nodes-ready: .*waiting for a CNI/);

    await plane.apply(jobNamed("default", "migrate"));
    const why = { reason: "BackoffLimitExceeded", message: "Gave\u001b[2J\nup" };
    const conditions = ["FailureTarget", "Failed"].flatMap((type) => condition(type, "True", why).conditions);
    await plane.patchStatus("/apis/batch/v1/namespaces/default/jobs/migrate", {
      startTime: "2026-01-01T00:00:00Z",
      conditions,
    });
    const failed = await ask({ targets: "job/migrate", kubeconfig: plane.kubeconfig });
    expect(failed.code).toBe(3);
    expect(lastLine(failed.stderr)).toMatch(/^Failed: .*BackoffLimitExceeded.*Gave\\u001b\[2J up/);
  });

  test("the reason stays short when much is in the way", async () => {
    const targets = Array.from({ length: 40 }, (_, index) => `cm/absent-${index}`);
    const { stderr } = await ask({ targets, kubeconfig: plane.kubeconfig, timeout: "0" });
    expect(stderr).toContain("(25 more lines)");
    expect(lastLine(stderr)).toMatch(/^Not ready: 0 of 40 ready.*and 37 more$/);
  });

  test("from KREADY_QUERY it shows progress, and waits for a selection", async () => {
    await plane.apply(podNamed("kube-public", "web", { labels: { app: "web" } }));
    const query = { targets: "pods", selector: "app=web", namespace: "kube-public", for: "condition=Ready" };
    const env = { KREADY_QUERY: JSON.stringify({ ...query, stable_for: "100ms", kubeconfig: plane.kubeconfig }) };
    const running = startKready(["terraform"], { env });
    await running.says(/pod\/web Progressing/);
    await plane.patchStatus("/api/v1/namespaces/kube-public/pods/web", POD_READY);
    const { code, stdout } = await running.done;
    expect([code, JSON.parse(stdout).ready]).toEqual([0, "true"]);
  });
});
