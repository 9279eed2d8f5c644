import { readFileSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { pluginCredentials } from "../../../packages/cli/src/cluster/credentials/plugin-credentials.ts";
import { createPluginTerminal } from "../../../packages/cli/src/system/plugin-terminal.ts";
import { askOnce, contextWith, NEVER } from "../../support/ask-once.ts";
import { kubeconfigOf, scratch } from "../../support/connection-fixtures.ts";
import {
  eventually,
  getFrom,
  lossesOf,
  observe,
  openForTest,
  surroundingsOf,
  typeOf,
} from "../../support/observe-cluster.ts";
import { kready } from "../../support/run-kready.ts";

/** A cluster whose plugin runs this script. No plugin here succeeds, so the server is never contacted. */
function withPlugin(script: string, fields: object = {}, requestTimeout?: number) {
  const exec = {
    apiVersion: "client.authentication.k8s.io/v1",
    command: process.execPath,
    args: ["-e", script],
    ...fields,
  };
  const kubeconfigRaw = JSON.stringify(kubeconfigOf({ server: "https://127.0.0.1:1" }, { exec }));
  return openForTest({ kubeconfigRaw, requestTimeout });
}

describe("a credential plugin", () => {
  it.each<[string, string, object]>([
    ["exited with code 3: session expired", "console.error('session\\nexpired'); process.exitCode = 3", {}],
    ["did not print an ExecCredential", "console.log('hunter2')", {}],
    ["neither a token nor a certificate", "console.log(process.env.KUBERNETES_EXEC_INFO)", {}],
    ["more than the limit of 1 MiB", "console.log('hunter2'.repeat(1e6))", {}],
    ["was not found: Install it.", "", { command: "./absent", installHint: "Install\nit." }],
    ["needs a terminal", "", { interactiveMode: "Always" }],
    [
      "code 1: bad ***",
      "console.error('bad', process.env.CLIENT_SECRET); process.exitCode = 1",
      { env: [{ name: "CLIENT_SECRET", value: "hunter2" }] },
    ],
    [
      "refused ***",
      "console.error('refused', process.env.LOGIN); process.exitCode = 1",
      { env: [{ name: "LOGIN", value: "hunter2-and-more" }] },
    ],
  ])("that fails is explained with '%s'", async (words, script, fields) => {
    const error = await getFrom(withPlugin(script, fields)).catch((thrown) => thrown);
    expect(error).toMatchObject({ name: "ClusterError", cause: "forbidden", message: expect.stringContaining(words) });
    expect(error.message).not.toContain("hunter2");
  });

  it("that hangs is given up after the request timeout", async () => {
    await expect(getFrom(withPlugin("setInterval(() => {}, 1000)", {}, 500))).rejects.toThrow("within 0.5 s");
  });

  it("that ignores SIGTERM is named while it runs, outlasts a request, and is killed on close", async () => {
    const file = scratch().write("pid", "");
    const cluster = withPlugin(`process.on("SIGTERM", () => {});
      fs.writeFileSync(${JSON.stringify(file)}, String(process.pid));
      console.error("Enter the code ABC");
      setInterval(() => {}, 1000)`);
    const seen = observe(cluster, typeOf("pods"));
    const waiting = `waiting for the credential plugin ${process.execPath}: Enter the code ABC`;
    await eventually(() => expect(lossesOf(seen.events).at(-1)).toBe(waiting));
    const clusterGet = (path, options) => cluster.get(path, options);
    const probed = await askOnce({ type: "apiServer", timeout: 50 }, contextWith({}, { clusterGet }));
    expect(probed.message).toBe(`/readyz: ${waiting}`);
    const signalPlugin = () => process.kill(Number(readFileSync(file, "utf8")), 0);
    seen.stop();
    await seen.done;
    expect(signalPlugin()).toBe(true);
    cluster.close();
    await eventually(() => expect(signalPlugin).toThrow("ESRCH"));
  });
});

describe("the runs of a plugin", () => {
  const apiVersion = "client.authentication.k8s.io/v1";
  const issue = `console.log("apiVersion: ${apiVersion}\\nstatus: {token: t" + process.pid + "}")`;

  function counting(script, { env = {}, interactiveMode = "IfAvailable", canRead = false } = {}) {
    const file = scratch().write("runs", "");
    const args = ["-e", `fs.appendFileSync(${JSON.stringify(file)}, "x"); ${script}`];
    const shown = [];
    const pluginTerminal = createPluginTerminal({ write: (text) => shown.push(text), canRead: () => canRead });
    const credentials = pluginCredentials(
      { apiVersion, command: process.execPath, args, env, interactiveMode },
      { surroundings: { ...surroundingsOf(), pluginTerminal }, timeout: 60_000, closed: NEVER },
    );
    return { credentials, shown, runs: () => readFileSync(file, "utf8").length };
  }

  /** Calls `request` once for each second of ten minutes, and gives the count of runs after 10 s, a minute and at the end. */
  async function overTenMinutes(request, runs) {
    const clock = vi.spyOn(performance, "now");
    onTestFinished(() => clock.mockRestore());
    const counts = [];
    for (let second = 0; second <= 600; second++) {
      clock.mockReturnValue(second * 1000);
      await request();
      counts.push(runs());
    }
    return [counts[10], counts[60], counts[600]];
  }

  it("are four in the first minute when it fails, and then ever rarer", async () => {
    const { credentials, runs } = counting("process.exit(1)");
    expect(await overTenMinutes(() => credentials.current(NEVER).catch(() => {}), runs)).toEqual([3, 4, 6]);
    await expect(credentials.current(NEVER)).rejects.toThrow("code 1 (after 6 tries, the next is in 8m)");
  });

  it("are as rare when its tokens are refused, and count anew once one is accepted", async () => {
    const { credentials, runs } = counting(issue);
    const refuse = async () => credentials.refused(await credentials.current(NEVER));
    expect(await overTenMinutes(refuse, runs)).toEqual([3, 4, 6]);
    credentials.accepted(await credentials.current(NEVER));
    await refuse();
    await credentials.current(NEVER);
    expect(runs()).toBe(7);
  });

  it("show their stderr, without a secret that comes in two pieces", async () => {
    const script = `process.stderr.write("code ABC hun"); setTimeout(() => { console.error("ter2!"); ${issue} }, 100)`;
    const { credentials, shown } = counting(script, { env: { CLIENT_SECRET: "hunter2" } });
    expect((await credentials.current(NEVER)).authorization).toMatch(/^Bearer t\d+$/);
    expect(shown.join("")).toBe("code ABC ***!\n");
  });

  it.each([
    ["Never", true, false],
    ["IfAvailable", false, false],
    ["IfAvailable", true, true],
    ["Always", true, true],
  ])("with interactiveMode %s and a terminal (%s) are interactive: %s", async (interactiveMode, canRead, expected) => {
    const script = `console.error(process.env.KUBERNETES_EXEC_INFO); ${issue}`;
    const { credentials, shown } = counting(script, { interactiveMode, canRead });
    await credentials.current(NEVER);
    expect(JSON.parse(shown.join("")).spec.interactive).toBe(expected);
  });

  it("reach the command's stderr", async () => {
    const exec = {
      apiVersion,
      command: process.execPath,
      args: ["-e", "console.error('code\\nABC'); process.exit(1)"],
    };
    const KUBECONFIG = scratch().write("config", kubeconfigOf({ server: "https://127.0.0.1:1" }, { exec }));
    expect((await kready(["check", "pods"], { env: { KUBECONFIG } })).stderr).toContain("code\nABC\n");
  });
});
