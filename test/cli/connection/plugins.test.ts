import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { kubeconfigOf, scratch } from "../../support/connection-fixtures.ts";
import { eventually, getFrom, observe, openForTest, typeOf } from "../../support/observe-cluster.ts";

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
  ])("that fails is explained with '%s'", async (words, script, fields) => {
    const error = await getFrom(withPlugin(script, fields)).catch((thrown) => thrown);
    expect(error).toMatchObject({ name: "ClusterError", cause: "forbidden", message: expect.stringContaining(words) });
    expect(error.message).not.toContain("hunter2");
  });

  it("that hangs is given up after the request timeout", async () => {
    await expect(getFrom(withPlugin("setInterval(() => {}, 1000)", {}, 500))).rejects.toThrow("within 0.5 s");
  });

  it.each(["abort", "close"])("that ignores SIGTERM is killed on %s", async (how) => {
    const file = scratch().write("pid", "");
    const cluster = withPlugin(`process.on("SIGTERM", () => {});
      fs.writeFileSync(${JSON.stringify(file)}, String(process.pid));
      setInterval(() => {}, 1000)`);
    const seen = observe(cluster, typeOf("pods"));
    await eventually(() => expect(readFileSync(file, "utf8")).not.toBe(""));
    if (how === "abort") seen.stop();
    else cluster.close();
    await seen.done;
    await eventually(() => expect(() => process.kill(Number(readFileSync(file, "utf8")), 0)).toThrow("ESRCH"));
    expect(seen.events).toEqual([]);
  });
});
