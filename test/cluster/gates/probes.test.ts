import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { createAuthority } from "../../support/certificates.ts";
import { listen } from "../../support/connection-fixtures.ts";
import { freePort } from "../../support/daemon.ts";
import { ETCD_PROGRAMS, startEtcdCluster } from "../../support/etcd-cluster.ts";
import { hasPrograms } from "../../support/programs.ts";
import { folderWith, kready, startKready } from "../../support/run-kready.ts";

const gateIn = (spec, files = {}) =>
  folderWith({
    "g.json": JSON.stringify({ apiVersion: "kready/v1", kind: "HealthGate", metadata: { name: "g" }, spec }),
    ...files,
  });
const NO_SHELL = { PATH: "" };

describe("--url and --tcp, with no kubeconfig and no shell", () => {
  it("wait through a refused connection and a 500", async () => {
    const port = await freePort();
    const wait = startKready(["wait", "--url", `http://127.0.0.1:${port}/healthz`, "--tcp", `127.0.0.1:${port}`], {
      env: NO_SHELL,
    });
    await wait.says(/url failing: .*refused/);
    let status = 500;
    const server = createServer((_, response) => response.writeHead(status).end()).listen(port, "127.0.0.1");
    onTestFinished(() => void server.close());
    await wait.says(/url failing: .*500/);
    await wait.says(/tcp passed/);
    status = 200;
    expect(await wait.done).toMatchObject({ code: 0, stdout: expect.stringContaining("2 of 2 checks passed") });
  });

  it.skipIf(!hasPrograms("openssl"))("trust what the flags say, and nothing that the environment does", async () => {
    const authority = createAuthority(folderWith());
    const { port } = await listen(createTlsServer(authority.server(), (_, response) => response.end()));
    const code = async (flags, env) =>
      (await kready(["check", "--url", `https://127.0.0.1:${port}`, ...flags], { env })).code;
    expect(await code([], { NODE_TLS_REJECT_UNAUTHORIZED: "0", KREADY_QUERY: '{"no_wait":"true"}' })).toBe(1);
    expect(await code(["--certificate-authority", authority.certFile])).toBe(0);
    expect(await code(["--insecure-skip-tls-verify"])).toBe(0);
  });
});

describe("a gate file", () => {
  const params = { site: { type: "string" }, token: { type: "string", secret: true, env: "SITE_TOKEN" } };
  const site = {
    name: "site",
    http: { url: "${params.site}/healthz", headers: { authorization: "Bearer ${params.token}" } },
    require: "response.json.db == 'up'",
    message: "The site says ${response.body}",
  };

  it("takes params from a file and the environment, sends no cluster credential, and prints no secret", async () => {
    const seen = new Set();
    const { port } = await listen(
      createServer(({ headers }, response) => {
        seen.add(headers.authorization);
        response.end(JSON.stringify({ db: "down", echo: headers.authorization }));
      }),
    );
    const cwd = gateIn({ params, checks: [site] }, { "values.yaml": `site: http://127.0.0.1:${port}` });
    for (const format of ["table", "json", "yaml", "ndjson", "junit", "markdown"]) {
      const args = ["wait", "--gate=g.json", "--values=values.yaml", "--token=cluster", "--timeout=0", "-o", format];
      const { code, stdout, stderr } = await kready(args, { cwd, env: { SITE_TOKEN: "hunter2" } });
      expect([code, stdout]).toEqual([1, expect.stringContaining("redacted")]);
      expect(stdout + stderr).not.toContain("hunter2");
    }
    expect([...seen]).toEqual(["Bearer hunter2"]);
  });

  it.each([
    [["--set=site=x"], /"token" needs a value.*site \(string\), token \(string\)/],
    [["--set=site=x", "--set=token=y", "--skip=sight"], /no check "sight".*site/],
    [["--set=site=x", "--set=token=y", "--skip=site"], /nothing left to judge/],
    [["--gate=cluster"], /--gate can be given once/],
    [["--timeout=0", "--stable-for=5s"], /--stable-for must be shorter than --timeout/],
  ])("with %j is exit 2", async (flags, message) => {
    const result = await kready(["wait", "--gate=g.json", ...flags], { cwd: gateIn({ params, checks: [site] }) });
    expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
  });

  it.each(["*hunter2", "!hunter2", "|hunter2", "'a' hunter2"])(
    "does not print the malformed value %s",
    async (value) => {
      const cwd = gateIn({ params, checks: [site] }, { "values.yaml": `site: x\ntoken: ${value}\n` });
      const { code, stderr } = await kready(["wait", "--gate=g.json", "--values=values.yaml"], { cwd });
      expect([code, stderr]).toEqual([2, expect.stringMatching(/^values\.yaml:\d+:\d+: .*quote a value/)]);
      expect(stderr).not.toContain("hunter2");
    },
  );

  it("runs its command only with --allow-exec, and kills it at the deadline", async () => {
    const script = "fs.writeFileSync('pid', String(process.pid)); setTimeout(() => {}, 600000)";
    const cwd = gateIn({ checks: [{ name: "own", exec: { command: [process.execPath, "-e", script] } }] });
    const args = ["wait", "--gate=g.json", "--timeout=3s"];
    expect([(await kready(args, { cwd })).code, existsSync(join(cwd, "pid"))]).toEqual([2, false]);
    expect((await kready([...args, "--allow-exec"], { cwd, env: NO_SHELL })).code).toBe(1);
    const pid = readFileSync(join(cwd, "pid"), "utf8");
    // Where nothing reaps orphans, a killed process stays listed, with no command line.
    const alive = () => existsSync(`/proc/${pid}`) && readFileSync(`/proc/${pid}/cmdline`, "utf8") !== "";
    if (process.platform === "linux") await expect.poll(alive).toBe(false);
  });

  it.skipIf(!hasPrograms(...ETCD_PROGRAMS))(
    "passes etcd on quorum, and demands all members if it chooses",
    async () => {
      const { endpoints, tls, stop, stopMember } = await startEtcdCluster();
      onTestFinished(stop);
      const etcd = { endpoints, tls };
      const cwd = gateIn({
        checks: [
          { name: "quorum", etcd },
          { name: "all", etcd, require: "quorum && members.all(m, m.answered)" },
        ],
      });
      const run = (...flags) => kready(["wait", "--gate=g.json", ...flags], { cwd });
      expect((await run()).code).toBe(0);
      await stopMember("etcd-2");
      expect(await run("--only=quorum")).toMatchObject({ code: 0, stdout: expect.stringContaining("etcd-2") });
      expect((await run("--only=all", "--timeout=0")).code).toBe(1);
    },
  );
});
