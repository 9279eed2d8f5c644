import { execFile } from "node:child_process";
import { copyFileSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { build } from "esbuild";
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { UsageError } from "../../../packages/cli/src/model/usage-error.ts";
import { createProber } from "../../../packages/cli/src/probes/create-prober.ts";
import type { QuorumState } from "../../../packages/cli/src/probes/etcd/judge-quorum.ts";
import type { ProbeOf } from "../../../packages/cli/src/probes/prober.ts";
import type { NodeState } from "../../../packages/cli/src/probes/talos/read-node.ts";
import { askOnce, contextWith, listen, NEVER } from "../../support/ask-once.ts";
import { scratch } from "../../support/connection-fixtures.ts";
import { hasPrograms } from "../../support/programs.ts";
import { startTalosStandIn, TALOS_PROGRAMS, type TalosStandIn } from "../../support/talos-stand-in.ts";

describe.skipIf(!hasPrograms(...TALOS_PROGRAMS))("talos", () => {
  let talos: TalosStandIn;
  beforeEach(async () => {
    talos = await startTalosStandIn();
  });
  afterEach(() => talos?.stop());

  async function ask(probe: Partial<ProbeOf<"talos">> = {}, env: Record<string, string> = {}) {
    const result = await askOnce({ type: "talos", ...probe }, contextWith({ TALOSCONFIG: talos.talosconfig, ...env }));
    return { ...result, ...(result.data as unknown as Omit<QuorumState, "message"> & { nodes: NodeState[] }) };
  }

  /** The rows of one of talosctl's tables, as cells. */
  async function table(...args: string[]): Promise<string[][]> {
    const [, ...rows] = (await talos.talosctl(...args)).trim().split("\n");
    return rows.map((row) => row.trim().split(/ {2,}/));
  }

  it("gets the same answers as the real talosctl", async () => {
    talos.node("worker-1").services.kubelet = { state: "Waiting", healthy: false };
    Object.assign(talos.node("worker-1"), {
      stage: "booting",
      unmetConditions: [{ name: "services", reason: "kubelet" }],
    });
    talos.node("cp-2").alarm = "NOSPACE";
    const { ok, nodes, members, alarms } = await ask();
    expect(ok).toBe(true);

    expect((await table("services")).map((row) => row.slice(0, 4))).toEqual(
      nodes.flatMap(({ node, services }) =>
        Object.entries(services).map(([id, { state, healthy }]) => [node, id, state, healthy ? "OK" : "Fail"]),
      ),
    );
    expect((await table("etcd", "members", "-n", "cp-1")).map((row) => row.slice(1, 4))).toEqual(
      members.map(({ id, name }) => [id, name, expect.stringContaining("[2001:db8::")]),
    );
    expect((await table("etcd", "status", "-n", "cp-1,cp-2,cp-3")).map((row) => [row[0], row[1], row[4]])).toEqual(
      nodes.filter((node) => node.controlPlane).map(({ node, etcd }) => [node, etcd?.memberId, etcd?.leaderId]),
    );
    expect((await table("etcd", "alarm", "list", "-n", "cp-1")).map((row) => row.slice(1))).toEqual(
      alarms.map(({ member, alarm }) => [member, alarm]),
    );
    for (const { node, stage, ready, unmetConditions, controlPlane, version } of nodes.slice(2)) {
      const spec = async (type: string) => JSON.parse(await talos.talosctl("get", type, "-n", node, "-o", "json")).spec;
      expect(await spec("machinestatuses.runtime.talos.dev")).toEqual({ stage, status: { ready, unmetConditions } });
      expect(await spec("machinetypes.config.talos.dev")).toBe(controlPlane ? "controlplane" : "worker");
      expect((await talos.talosctl("version", "-n", node)).split("Server:")[1]).toContain(version);
    }
  });

  it("keeps quorum with one control plane node down, and loses it with two", async () => {
    talos.down("cp-1");
    const one = await ask();
    expect(one).toMatchObject({ ok: false, quorum: true });
    expect(one.message).toBe(
      "3 of 4 nodes answered; no answer from cp-1 (error while dialing: no route to host); " +
        "etcd has quorum: 2 of 3 voting members answered; absent: cp-1",
    );
    expect(Object.keys(one.nodes[0] ?? {})).toEqual(Object.keys(one.nodes[3] ?? {}));
    talos.down("cp-2");
    expect(await ask()).toMatchObject({ quorum: false, message: expect.stringContaining("absent: cp-1, cp-2") });
  });

  it("says when members are absent because their nodes were not given", async () => {
    expect(await ask({ nodes: ["cp-1", "worker-1"] })).toMatchObject({
      quorum: false,
      message: expect.stringMatching(/absent: cp-2, cp-3; not every member's node is among the given nodes$/),
    });
  });

  it("reports the others when a node never replies", async () => {
    talos.node("cp-1").silent = true;
    const { quorum, nodes } = await ask({ timeout: 2000 });
    expect(quorum).toBe(true);
    expect(nodes.map(({ error }) => error)).toEqual(["no answer within 2s", "", "", ""]);
  });

  it("has no quorum before the cluster is bootstrapped", async () => {
    for (const name of ["cp-1", "cp-2", "cp-3"])
      talos.node(name).services.etcd = { state: "Preparing", healthy: false };
    expect(await ask()).toMatchObject({ ok: true, quorum: false, members: [], nodes: { 0: { controlPlane: true } } });
  });

  it("asks the endpoints about themselves when there are no nodes", async () => {
    const talosconfigRaw = readFileSync(talos.talosconfig, "utf8").replace(/"nodes":\[.*?\]/, '"nodes":[]');
    expect(await askOnce({ type: "talos" }, contextWith({}, { talosconfigRaw }))).toMatchObject({
      ok: true,
      data: { quorum: true, nodes: talos.endpoints.map((node) => ({ node, answered: true })) },
    });
  });

  it("waits through a missing talosconfig and refused connections", async () => {
    const talosconfig = `${talos.talosconfig}.later`;
    const probe = { type: "talos", endpoints: talos.endpoints.slice(0, 1), nodes: ["worker-1"] } as const;
    const prober = await createProber(probe, contextWith({}, { talosconfig }));
    talos.down("cp-1");
    expect(await prober.attempt(NEVER)).toEqual({ ok: false, message: expect.stringContaining("no such file") });
    copyFileSync(talos.talosconfig, talosconfig);
    expect(await prober.attempt(NEVER)).toEqual({ ok: false, message: expect.stringContaining("connection refused") });
    await talos.up("cp-1");
    expect(await prober.attempt(NEVER)).toMatchObject({ ok: true, message: "1 of 1 nodes answered" });
  });

  it("refuses a talosconfig that is of no use, and the nodes of another cluster", async () => {
    for (const talosconfigRaw of ["key: *hunter2", "context: a", "{context: a, contexts: {a: {key: hunter2}}}"]) {
      const error = await createProber({ type: "talos" }, contextWith({}, { talosconfigRaw })).catch(
        (thrown) => thrown,
      );
      expect(error).toBeInstanceOf(UsageError);
      expect(error.message).not.toContain("hunter2");
    }
    const other = await startTalosStandIn();
    onTestFinished(other.stop);
    expect(await ask({ endpoints: other.endpoints })).toEqual({
      ok: false,
      message: expect.stringContaining("certificate"),
    });
  });

  it("uses a proxy, but not for loopback", async () => {
    const asked: unknown[] = [];
    const tunnel = createServer().on("connect", ({ url }, socket) => {
      asked.push(url);
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      socket.pipe(connect(Number(talos.endpoints[1]?.split(":")[1]), "127.0.0.1").on("error", () => {})).pipe(socket);
    });
    const proxy = `http://127.0.0.1:${(await listen(tunnel)).port}`;
    vi.stubEnv("https_proxy", proxy);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect((await ask({}, { https_proxy: proxy })).ok).toBe(true);
    expect(asked).toEqual([]);
    // The tunnel leads to a node whose certificate is for other names.
    const { message } = await ask({ endpoints: ["cp.invalid"] }, { https_proxy: proxy });
    expect(message).toContain("altnames");
    // The library would retry a failed handshake after about a second.
    await sleep(1500);
    expect(asked).toEqual(["cp.invalid:50000"]);
  });

  it("finds the talosconfig in TALOS_HOME, and follows its proxy-url, on which https:// means port 443", async () => {
    const asked = [];
    const tunnel = createServer().on("connect", ({ url }, socket) => {
      asked.push(url);
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      socket.pipe(connect(Number(talos.endpoints[1]?.split(":")[1]), "127.0.0.1").on("error", () => {})).pipe(socket);
    });
    const config = JSON.parse(readFileSync(talos.talosconfig, "utf8"));
    const { dir, write } = scratch();
    const askWith = (fields) => {
      write("config", { ...config, contexts: { [config.context]: { ...config.contexts[config.context], ...fields } } });
      return askOnce({ type: "talos" }, contextWith({ TALOS_HOME: dir }));
    };
    const proxy = `http://127.0.0.1:${(await listen(tunnel)).port}`;
    expect(await askWith({ endpoints: ["https://127.0.0.1"], "proxy-url": proxy })).toMatchObject({ ok: true });
    expect(await askWith({ "proxy-url": "direct" })).toMatchObject({ ok: true });
    expect(asked).toEqual(["127.0.0.1:443"]);
  });

  it("works from a bundle, which then exits by itself without a warning", async () => {
    const outfile = join(dirname(talos.talosconfig), "bundle.cjs");
    const contents = `import { createProber } from "../../../packages/cli/src/probes/create-prober.ts";
      createProber({ type: "talos", timeout: 600000 }, { surroundings: { env: process.env, cwd: "." } })
        .then((prober) => prober.attempt(new AbortController().signal))
        .then((result) => console.log(JSON.stringify(result.data)));`;
    await build({ stdin: { contents, resolveDir: import.meta.dirname }, bundle: true, platform: "node", outfile });
    const env = { TALOSCONFIG: talos.talosconfig };
    const { stdout, stderr } = await promisify(execFile)(process.execPath, [outfile], { env, timeout: 20_000 });
    expect(JSON.parse(stdout)).toEqual((await ask()).data);
    expect(stderr).toBe("");
  });
});
