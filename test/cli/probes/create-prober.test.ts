import { createServer } from "node:net";
import type { Probe } from "@kready/engine";
import { describe, expect, it } from "vitest";
import { UsageError } from "../../../packages/cli/src/model/usage-error.ts";
import { createProber } from "../../../packages/cli/src/probes/create-prober.ts";
import { askOnce, contextWith, listen, NEVER } from "../../support/ask-once.ts";
import { freePort } from "../../support/daemon.ts";

describe("what can never work", () => {
  it.each<Probe>([
    { type: "http", url: "localhost:80/?token=hunter2" },
    { type: "http", url: "ftp://a:hunter2@localhost/" },
    { type: "http", url: "http://a:hunter2%zz@localhost/" },
    { type: "http", url: "http://localhost/", method: "GET /" },
    { type: "http", url: "http://localhost/", headers: { a: "hunter2\n" } },
    { type: "http", url: "http://localhost/", headers: { "a: hunter2": "" } },
    { type: "http", url: "http://localhost/", proxy: "ftp://a:hunter2@localhost" },
    { type: "http", url: "https://localhost/", tls: { key: "hunter2" } },
    { type: "tcp", address: "localhost" },
    { type: "tcp", address: "::1" },
    { type: "tcp", address: "svc/db" },
    { type: "tcp", address: "svc/db:5432/path" },
    { type: "http", url: "svc/web/healthz?key=hunter2" },
    { type: "http", url: "svc/web.shop.svc:80" },
    { type: "http", url: "https://svc/web:65536" },
    { type: "http", url: "svc/web:80", proxy: "http://127.0.0.1:1" },
    { type: "prometheus", url: "svc/prometheus:9090", query: " " },
    { type: "tcp", address: "localhost:65536" },
    { type: "tcp", address: "localhost:1", timeout: 0 },
    { type: "etcd", endpoints: [] },
    { type: "etcd", endpoints: ["https://a:hunter2@localhost"] },
    { type: "exec", command: [] },
    { type: "exec", command: ["a"], env: { A: "hunter2\0" } },
    { type: "talos" },
  ])("is refused, without its secrets: %j", async (probe) => {
    const error = await createProber(probe, contextWith()).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UsageError);
    expect(error.message).not.toContain("hunter2");
  });
});

describe.each<[string, (address: string) => Probe]>([
  ["http", (address) => ({ type: "http", url: `http://${address}` })],
  ["https", (address) => ({ type: "http", url: `https://${address}` })],
  ["a proxy", (address) => ({ type: "http", url: "https://localhost", proxy: `http://${address}` })],
  ["etcd", (address) => ({ type: "etcd", endpoints: [address] })],
  ["etcd with TLS", (address) => ({ type: "etcd", endpoints: [`https://${address}`] })],
])("%s that never answers", (_name, probeFor) => {
  const silentServer = () => listen(createServer((socket) => socket.resume()));

  it("fails at the time limit, and leaves no socket", async () => {
    const { port, open } = await silentServer();
    const result = await askOnce({ ...probeFor(`127.0.0.1:${port}`), timeout: 300 });
    expect(result).toEqual({ ok: false, message: expect.stringContaining("no answer within 0.3s") });
    await expect.poll(() => open.size).toBe(0);
  });

  it.each(["close", "abort"])("is given up on %s", async (how) => {
    const { port, open } = await silentServer();
    const prober = await createProber({ ...probeFor(`127.0.0.1:${port}`), timeout: 1e10 }, contextWith());
    const controller = new AbortController();
    const attempt = prober.attempt(controller.signal);
    await expect.poll(() => open.size, { timeout: 10_000 }).toBeGreaterThan(0);
    if (how === "close") prober.close();
    else controller.abort();
    expect(await attempt).toEqual({ ok: false, message: expect.stringContaining("stopped") });
    await expect.poll(() => open.size).toBe(0);
  });
});

describe("tcp", () => {
  it.each([
    ["127.0.0.1", "127.0.0.1"],
    ["localhost", "127.0.0.1"],
    ["[::1]", "::1"],
  ])("connects to %s and hangs up", async (host, ip) => {
    const { port, open } = await listen(
      createServer((socket) => socket.resume()),
      ip,
    );
    expect(await askOnce({ type: "tcp", address: `${host}:${port}` })).toMatchObject({ ok: true, data: {} });
    await expect.poll(() => open.size).toBe(0);
  });

  it("fails while refused, and passes once something listens", async () => {
    const port = await freePort();
    const prober = await createProber({ type: "tcp", address: `localhost:${port}` }, contextWith());
    expect(await prober.attempt(NEVER)).toEqual({ ok: false, message: `localhost:${port}: connection refused` });
    const server = createServer().listen(port, "127.0.0.1");
    await expect.poll(async () => (await prober.attempt(NEVER)).ok).toBe(true);
    server.close();
  });
});
