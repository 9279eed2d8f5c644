import { afterEach, describe, expect, it } from "vitest";
import { folderWith, kready } from "../../support/run-kready.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";
import { clusterOn } from "./clusters.ts";

describe.skipIf(!canRunPlane())("the cluster gate", () => {
  const plane = sharedPlane();
  const cluster = clusterOn(plane);
  afterEach(() => cluster.remove());

  /** The exit code, the checks that do not pass with their states, and every message. */
  async function look(...flags) {
    const args = ["check", "--gate", "cluster", "-o", "json", ...flags];
    const { code, stdout } = await kready(args, { env: { KUBECONFIG: plane.kubeconfig } });
    const { checks } = JSON.parse(stdout);
    return {
      code,
      others: checks.flatMap(({ name, state, ready }) => (ready ? [] : `${name} ${state}`)).join(", "),
      says: Object.fromEntries(checks.map(({ name, message }) => [name, message])),
    };
  }
  async function withReadyNode() {
    await cluster.join("a");
    await cluster.installCni();
    await cluster.addOn("Deployment", "coredns");
  }

  it.each([
    ["kubeadm", "component"],
    ["Talos", "k8s-app"],
  ])("judges every check on a cluster shaped as %s makes it", async (_, label) => {
    await withReadyNode();
    await cluster.addOn("DaemonSet", "kube-proxy", { up: false });
    await cluster.staticPods("a", label, ["kube-apiserver"]);
    expect(await look()).toMatchObject({
      code: 1,
      others: "control-plane failing, kube-proxy failing",
      says: { "control-plane": "Too few Pods of kube-controller-manager, kube-scheduler" },
    });
    await cluster.addOn("DaemonSet", "kube-proxy");
    await cluster.staticPods("a", label);
    expect(await look()).toMatchObject({ code: 0, others: "" });
  });

  it("skips an invisible control plane, as on k0s and managed clusters, and no kube-proxy, as on k3s", async () => {
    await withReadyNode();
    expect(await look()).toMatchObject({ code: 0, others: "control-plane skipped, kube-proxy skipped" });
    expect(await look("--set=kubeProxy=required")).toMatchObject({
      code: 1,
      others: expect.stringContaining("kube-proxy failing"),
    });
    await cluster.staticPods("a", "component", ["kube-proxy"]);
    expect(await look()).toMatchObject({ code: 0, others: "control-plane skipped" });
  });

  it("does not take a kube-proxy DaemonSet with no Pod for a required kube-proxy", async () => {
    await withReadyNode();
    await cluster.addOn("DaemonSet", "kube-proxy");
    const none = { desiredNumberScheduled: 0, numberReady: 0, numberAvailable: 0, updatedNumberScheduled: 0 };
    await plane.patchStatus("/apis/apps/v1/namespaces/kube-system/daemonsets/kube-proxy", none);
    expect((await look()).code).toBe(0);
    expect(await look("--set=kubeProxy=required")).toMatchObject({
      code: 1,
      says: { "kube-proxy": "No kube-proxy Pod is running in kube-system" },
    });
  });

  it("does not take what is not created yet for what does not apply", async () => {
    expect((await look()).others).toMatch(/^nodes-registered failing, control-plane blocked/);
    await cluster.join("a");
    expect(await look()).toMatchObject({
      others: "control-plane failing, nodes-ready failing, nodes-schedulable blocked, kube-proxy blocked, dns blocked",
    });
    expect((await look("--only=control-plane")).code).toBe(1);
    expect(await look("--skip=nodes-ready")).toMatchObject({ code: 0, says: { "nodes-registered": "1 of 1 exist" } });
    await cluster.installCni();
    expect(await look()).toMatchObject({ code: 1, others: expect.stringContaining("dns failing") });
    expect((await look("--set=dns=auto")).code).toBe(0);
  });

  it("finds DNS by its label, and not in a Deployment that is scaled to zero", async () => {
    await cluster.join("a");
    await cluster.installCni();
    await cluster.addOn("Deployment", "rke2-coredns", { labels: { "k8s-app": "kube-dns" } });
    expect((await look()).code).toBe(0);
    const path = "/apis/apps/v1/namespaces/kube-system/deployments/rke2-coredns";
    await plane.api("PATCH", path, { spec: { replicas: 0 } });
    await plane.patchStatus(path, {
      observedGeneration: 2,
      replicas: 0,
      updatedReplicas: 0,
      readyReplicas: 0,
      availableReplicas: 0,
    });
    expect((await look()).says.dns).toMatch(/No CoreDNS/);
  });

  it("matches expected nodes by name, hostname or address in any spelling, and names one that is absent", async () => {
    await cluster.join("a", "cp-a.example.com");
    await cluster.join("b", "192.0.2.2", "2001:db8::2");
    const expecting = (nodes) => look("--only=nodes-registered", `--set=controlPlaneNodes=${nodes}`);
    expect((await expecting("a,CP-A.example.com,192.0.2.2,2001:0DB8:0:0::0002,[2001:db8::2]")).code).toBe(0);
    expect(await expecting("a,cp-c")).toMatchObject({
      code: 1,
      says: { "nodes-registered": "No node is cp-c; found a [cp-a.example.com], b [192.0.2.2 2001:db8::2]" },
    });
    expect((await look("--only=nodes-registered", "--set=minNodes=3")).code).toBe(1);
  });

  it("passes etcd with no member address, while a control plane node is down", async () => {
    await cluster.join("a", "192.0.2.1");
    expect((await look("--only=etcd", "--set=controlPlaneNodes=192.0.2.1,192.0.2.2")).code).toBe(0);
  });

  it("names a cordoned node", async () => {
    await withReadyNode();
    await plane.api("PATCH", "/api/v1/nodes/a", { spec: { unschedulable: true } });
    expect(await look()).toMatchObject({ code: 1, says: { "nodes-schedulable": "Cordoned: a" } });
  });

  it("needs no rights for api and etcd, and exits 4 for the rest without them", async () => {
    const limited = `--kubeconfig=${plane.limitedKubeconfig}`;
    expect([(await look(limited, "--only=api,etcd")).code, (await look(limited)).code]).toEqual([0, 4]);
  });

  it("judges the same when printed and copied, and has a JUnit case for each check", async () => {
    await cluster.join("a");
    const cwd = folderWith({ "copy.yaml": (await kready(["policies", "cluster"])).stdout });
    const junit = (gate) =>
      kready(["check", "--gate", gate, "-o", "junit"], { cwd, env: { KUBECONFIG: plane.kubeconfig } });
    const [copy, builtin] = [await junit("copy.yaml"), await junit("cluster")];
    const timeless = (result) => ({ ...result, stdout: result.stdout.replace(/ time="[\d.]+"/g, "") });
    expect(timeless(copy)).toEqual(timeless(builtin));
    expect(copy.stdout.match(/<testcase /g)).toHaveLength(8);
  });
});
