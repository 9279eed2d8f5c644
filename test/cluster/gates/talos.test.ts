import { readFileSync } from "node:fs";
import { afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { resultOf } from "../../support/ask-terraform.ts";
import { registerNodes, runControlPlanePods, runSystemPod } from "../../support/cluster-members.ts";
import { folderWith, kready, startKready } from "../../support/run-kready.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";
import { startTalosStandIn, TALOS_PROGRAMS, type TalosStandIn } from "../../support/talos-stand-in.ts";

const CONTROL_PLANE = ["cp-1", "cp-2", "cp-3"];
const NODES = [...CONTROL_PLANE, "worker-1"];
const BY_HOSTNAME = `--set controlPlaneNodes=${CONTROL_PLANE} --set workerNodes=worker-1`;

describe.skipIf(!canRunPlane(...TALOS_PROGRAMS))("the talos gate, with etcd members on IPv6 and no CNI", () => {
  const plane = sharedPlane();
  let talos: TalosStandIn;
  beforeAll(() => runControlPlanePods(plane, CONTROL_PLANE));
  beforeEach(async () => {
    talos = await startTalosStandIn();
    await registerNodes(plane, NODES, { cni: false });
    for (const name of NODES) talos.node(name).unmetConditions = [{ name: "nodeReady", reason: "node is not ready" }];
  });
  afterEach(() => talos?.stop());

  const env = () => ({ KUBECONFIG: plane.kubeconfig, TALOSCONFIG: talos.talosconfig });
  const argsOf = (words: string) => [...words.split(" "), "--gate", "talos", "-o", "json"];

  async function run(words: string) {
    const { code, stdout, stderr } = await kready(argsOf(words), { env: env() });
    expect(stdout, stderr).not.toBe("");
    const { checks } = JSON.parse(stdout);
    const failing = checks.filter(({ state }) => state === "failing").map(({ name, message }) => [name, message]);
    return { code, failing: Object.fromEntries(failing), etcd: checks.find(({ name }) => name === "etcd") };
  }

  test("etcd passes with one node down and names it, and does not pass with two", async () => {
    talos.down("cp-1");
    expect(await run(`wait --only api,etcd ${BY_HOSTNAME}`)).toMatchObject({
      code: 0,
      etcd: { state: "passed", message: expect.stringContaining("2 of 3 voting members answered; absent: cp-1") },
    });
    const whole = await run(`check ${BY_HOSTNAME}`);
    expect(whole).toMatchObject({ code: 1, etcd: { state: "passed" } });
    expect(whole.failing).toEqual({
      apid: expect.stringContaining("No answer from cp-1"),
      "nodes-ready": expect.stringContaining("waiting for a CNI"),
    });
    talos.down("cp-2");
    expect(await run(`wait --only api,etcd --timeout 3s ${BY_HOSTNAME}`)).toMatchObject({
      code: 1,
      etcd: { state: "failing", message: expect.stringMatching(/no quorum: 1 of 3 .*absent: cp-1, cp-2/) },
    });
  });

  test("allMembers demands every member, and a member on every control plane node", async () => {
    const all = `check --only etcd --set allMembers=true ${BY_HOSTNAME}`;
    expect((await run(all)).code).toBe(0);
    Object.assign(talos.node("cp-3"), { joined: false }).services.etcd = { state: "Preparing", healthy: false };
    expect((await run(`check --only etcd ${BY_HOSTNAME}`)).code).toBe(0);
    expect((await run(all)).failing.etcd).toBe("etcd has quorum, but not all members; no voting member on: cp-3");
    talos.down("cp-3");
    expect((await run(all)).failing.etcd).toContain("no voting member on: cp-3");
    talos.node("cp-3").joined = true;
    expect((await run("check --only etcd --set allMembers=true")).failing.etcd).toContain("absent: cp-3");
  });

  test("only the CNI is missing, and one wait passes once it is there", async () => {
    expect((await run("check --skip nodes-ready")).code).toBe(0);
    const running = startKready(argsOf(`wait ${BY_HOSTNAME}`), { env: env() });
    await running.says(/waiting for a CNI/);
    await registerNodes(plane, NODES, { cni: true });
    await runSystemPod(plane, "kube-dns");
    expect((await running.done).code).toBe(0);
  });

  const service = (name, state, healthy) => (node) => Object.assign(node.services, { [name]: { state, healthy } });
  const unmet = { name: "staticPods", reason: "kube-scheduler not ready" };

  test.for([
    ["apid", "cp-2: apid is not healthy", service("apid", "Running", false)],
    ["kubelet", "cp-2: kubelet is not healthy", service("kubelet", "Running", false)],
    ["kubelet", "cp-2: kubelet is Waiting", service("kubelet", "Waiting", true)],
    ["kubelet", "cp-2: kubelet is not started", (node) => delete node.services.kubelet],
    ["boot", "cp-2: stage is booting, node is not ready", (node) => Object.assign(node, { stage: "booting" })],
    ["machines-ready", `cp-2 is not ready, staticPods: ${unmet.reason}`, (node) => node.unmetConditions.push(unmet)],
    ["etcd-alarms", "Alarm NOSPACE on cp-2", (node) => Object.assign(node, { alarm: "NOSPACE" })],
  ])("%s alone fails with: %s", async ([check, message, spoil]) => {
    spoil(talos.node("cp-2"));
    const { code, failing } = await run("check --skip nodes-ready");
    expect({ code, failing }).toEqual({ code: 1, failing: { [check]: message } });
  });

  test("a node of the talosconfig that is not in Kubernetes is waited for", async () => {
    await plane.api("DELETE", "/api/v1/nodes/cp-3");
    await plane.api("DELETE", "/api/v1/nodes/worker-1");
    expect((await run("check --skip nodes-ready")).failing).toEqual({
      "machines-joined": expect.stringMatching(/^2 of the talosconfig's \d nodes are in Kubernetes: cp-1, cp-2/),
    });
  });

  test("before the bootstrap apid passes, and etcd does not", async () => {
    for (const name of CONTROL_PLANE) service("etcd", "Preparing", false)(talos.node(name));
    expect((await run("check --only apid,etcd")).failing).toEqual({ etcd: expect.stringContaining("no quorum") });
  });

  test("a talosconfig with no endpoints takes them from a param, or asks the nodes directly", async () => {
    const text = readFileSync(talos.talosconfig, "utf8").replace(/"endpoints":.*?"ca"/, '"endpoints":[],"ca"');
    const bare = `check --only etcd --talosconfig ${folderWith({ config: text })}/config`;
    expect((await run(`${bare} --set endpoints=${talos.endpoints[2]} ${BY_HOSTNAME}`)).code).toBe(0);
    expect((await run(`${bare} --set controlPlaneNodes=${talos.endpoints}`)).code).toBe(0);
  });

  test("a talosconfig from a pipe, which can be read only once, serves every check", async () => {
    const options = { env: env(), input: readFileSync(talos.talosconfig) };
    expect((await kready(argsOf(`check --only etcd,boot --talosconfig - ${BY_HOSTNAME}`), options)).code).toBe(0);
  });

  test("Terraform gets the same from texts in memory, and never from the machine's talosconfig", async () => {
    talos.down("cp-1");
    const query = { gate: "talos", no_wait: "true", kubeconfig_raw: readFileSync(plane.kubeconfig, "utf8") };
    expect(await resultOf({ ...query, talosconfig_raw: readFileSync(talos.talosconfig, "utf8") })).toMatchObject({
      ...{ ready: "false", "check.api": "true", "check.etcd": "true" },
      ...{ "check.apid": "false", "check.nodes-ready": "false" },
    });
    expect((await kready(["terraform"], { env: env(), input: JSON.stringify(query) })).code).toBe(2);
  });
});
