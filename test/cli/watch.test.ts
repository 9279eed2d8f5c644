import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { UsageError, watch } from "../../packages/cli/src/index.ts";
import { listen } from "../support/connection-fixtures.ts";
import { writeContexts } from "../support/contexts.ts";
import { freePort } from "../support/daemon.ts";
import { condition, custom } from "../support/objects.ts";
import { folderWith, ISOLATED_ENV, kready } from "../support/run-kready.ts";

async function kubeconfigOfDeadCluster() {
  return writeContexts(join(folderWith(), "config"), { prod: { server: `http://127.0.0.1:${await freePort()}` } });
}

it.each([
  ["check --contexts prod,prd", /"prd" matches no context in .*"prod"/],
  ["watch --contexts dev-*", /"dev-\*" matches no context/],
  ["check --contexts prod,", /takes names or globs/],
  ["check --contexts prod --context prod", /cannot be given with --context\n/],
  ["watch --listen http://localhost:1", /takes PORT or HOST:PORT/],
  ["watch --listen 65536", /takes PORT or HOST:PORT/],
  ["watch --logs", /unknown option/],
])("`%s` is refused", async (words, why) => {
  const { code, stderr } = await kready(words.split(" "), { env: { KUBECONFIG: await kubeconfigOfDeadCluster() } });
  expect([code, stderr]).toEqual([2, expect.stringMatching(why)]);
});

it("a port that is taken is named", async () => {
  const { port } = await listen(createServer());
  expect(await kready(["watch", `--listen=${port}`])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("in use"),
  });
});

describe("-o prometheus", () => {
  it("escapes names, has no message, and keeps the worse of an object that a file holds twice", async () => {
    const twice = ["False", "True"].map((ready) =>
      custom("Widget", "shop", 'a"\\\n\u001bb', { status: condition("Ready", ready, { message: "Some words" }) }),
    );
    const input = JSON.stringify({ apiVersion: "v1", kind: "List", items: twice });
    const { stdout } = await kready(["check", "--local", "-f", "-", "-o", "prometheus"], { input });
    const labels = String.raw`context="",group="example.com",kind="Widget",namespace="shop",name="a\"\\ \\u001bb"`;
    expect(stdout.split("\n").filter((line) => line.startsWith("kready_"))).toEqual([
      `kready_resource_ready{${labels}} 0`,
      `kready_resource_status{${labels},status="Progressing"} 1`,
      `kready_resource_warnings{${labels}} 0`,
    ]);
  });

  it("has every series of a large report once, under one heading", async () => {
    const input = Array.from({ length: 600 }, (_, index) => JSON.stringify(custom("Widget", "shop", `w${index}`))).join(
      "",
    );
    const lines = (await kready(["check", "--local", "-f", "-", "-o", "prometheus"], { input })).stdout
      .trimEnd()
      .split("\n");
    expect([lines.length, new Set(lines).size]).toEqual([3 * 602, 3 * 602]);
  });

  it("names a cluster that is down, and changes no other format", async () => {
    const [cwd, env] = [folderWith(), { KUBECONFIG: await kubeconfigOfDeadCluster() }];
    const metrics = await kready(["check", "--gate=cluster", "-o", "prometheus"], { env });
    expect(metrics).toMatchObject({
      code: 4,
      stdout: expect.stringContaining('kready_cluster_reachable{context="prod"} 0'),
    });
    const beside = await kready(["check", "pods", "--report", "prometheus=out.prom"], { cwd, env });
    expect(beside).toEqual(await kready(["check", "pods"], { env }));
  });
});

describe("the library's watch", () => {
  it("throws a mistake from its loop", async () => {
    const changes = watch({ contexts: ["none"], env: ISOLATED_ENV });
    await expect(changes[Symbol.asyncIterator]().next()).rejects.toThrow(UsageError);
  });

  it("ends with its signal", async () => {
    const controller = new AbortController();
    const changes = watch({
      kubeconfig: await kubeconfigOfDeadCluster(),
      env: ISOLATED_ENV,
      signal: controller.signal,
    });
    const types = [];
    for await (const { type } of changes) {
      types.push(type);
      controller.abort();
    }
    expect(types).toEqual(["cluster", "notice"]);
    expect(changes.report()).toMatchObject({
      outcome: "interrupted",
      clusters: [{ context: "prod", reachable: false }],
    });
  });
});
