// The built command on Windows, or under wine. The cluster is a stand-in, since Windows has no API server to run.
import { existsSync, readFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { createServer } from "node:https";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { createAuthority } from "../support/certificates.ts";
import { kubeconfigOf, listen, scratch } from "../support/connection-fixtures.ts";
import { canRunWindows, kreadyOnWindows, sharedWindows, WINDOWS_NODE, windowsPath } from "../support/on-windows.ts";
import { hasPrograms } from "../support/programs.ts";
import { folderWith } from "../support/run-kready.ts";

const AWKWARD = [
  "plain",
  "two words",
  "",
  'say "hi"',
  "a&echo x>owned",
  '"&echo x>owned&"',
  // Wine's cmd.exe expands a line several times, so no way of writing a percent sign gets it through.
  ...(process.platform === "win32" ? ["100%", "a%20b%2F"] : []),
  "!OS!",
  "a^b|c<d",
  "(x),y;z=1",
  "C:\\my dir\\",
  "é李",
];
const BATCH_FILE = `@"${WINDOWS_NODE}" "%~dp0record.cjs" %*\r\n`;
const EXEC_VERSION = "client.authentication.k8s.io/v1";
const RECORD = `require("fs").writeFileSync(__dirname + "/args.json", JSON.stringify(process.argv.slice(2)));
  console.error("Logging in");
  console.log(JSON.stringify({ apiVersion: "${EXEC_VERSION}", kind: "ExecCredential", status: { token: "right" } }));`;

const namespace = { apiVersion: "v1", kind: "Namespace", metadata: { name: "shop" }, status: { phase: "Active" } };
const gateOf = (exec) =>
  JSON.stringify({
    apiVersion: "kready/v1",
    kind: "HealthGate",
    metadata: { name: "own" },
    spec: { checks: [{ name: "run", exec }] },
  });

/** Serves one Namespace to the token `right`, and gives its kubeconfig entry. */
async function startCluster() {
  const authority = createAuthority(scratch().dir);
  const resources = [{ resource: "namespaces", responseKind: { kind: "Namespace" }, verbs: ["list"] }];
  const documents = {
    "/api": { kind: "APIGroupDiscoveryList", items: [{ versions: [{ version: "v1", resources }] }] },
    "/apis": { kind: "APIGroupDiscoveryList", items: [] },
    "/api/v1/namespaces": { items: [namespace] },
  };
  const server = createServer(authority.server(), ({ url, headers }, response) => {
    response.writeHead(headers.authorization === "Bearer right" ? 200 : 401);
    response.end(JSON.stringify(documents[url.split("?")[0]]));
  });
  const { port } = await listen(server);
  return { server: `https://127.0.0.1:${port}`, "certificate-authority-data": btoa(authority.cert) };
}

const utf16 = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");
const argumentsIn = (folder) => JSON.parse(readFileSync(join(folder, "my tools/args.json"), "utf8"));
const withTool = (files) => folderWith({ "my tools/login.cmd": BATCH_FILE, "my tools/record.cjs": RECORD, ...files });

describe.skipIf(!(canRunWindows() && hasPrograms("openssl")))("on Windows", () => {
  sharedWindows();

  it("reads a folder, standard input and the repository's policies, as PowerShell writes them", async () => {
    const policy = `apiVersion: kready/v1
kind: HealthPolicy
metadata: {name: widget}
spec:
  match: [{group: example.com, kind: Widget}]
  rules: [{name: broken, status: Failed}]
`;
    const widget = "apiVersion: example.com/v1\nkind: Widget\nmetadata: {name: one}\n";
    const cwd = folderWith({ ".kready/team/widget.yaml": utf16(policy), "my files/é/a.yaml": utf16(widget) });
    const args = ["check", "--local", "-f", ".\\my files", "-f", "-", "-o", "json"];
    const { stdout } = await kreadyOnWindows(args, { cwd, input: utf16(JSON.stringify(namespace)) });
    const statuses = JSON.parse(stdout).resources.map(({ name, status }) => `${name} ${status}`);
    expect(statuses.sort()).toEqual(["one Failed", "shop Ready"]);
  });

  it("merges the kubeconfigs of a list with semicolons, and reads their relative paths", async () => {
    const { users, ...rest } = kubeconfigOf(await startCluster(), { tokenFile: "secrets\\token" });
    const cwd = folderWith({
      a: utf16(JSON.stringify(rest)),
      "sub/b": JSON.stringify({ users }),
      "sub/secrets/token": "right\r\n",
    });
    const env = { KUBECONFIG: `${windowsPath(join(cwd, "a"))};sub\\b` };
    expect(await kreadyOnWindows(["wait", "namespaces/shop", "--timeout", "20s"], { cwd, env })).toMatchObject({
      code: 0,
    });
  });

  it("takes the first home folder that has a kubeconfig", async () => {
    const cluster = await startCluster();
    const config = (token) => JSON.stringify(kubeconfigOf(cluster, { token }));
    const cwd = folderWith({ "drive/.kube/config": config("right"), "profile/.kube/config": config("wrong") });
    const [HOME, onDrive, USERPROFILE] = ["empty", "drive", "profile"].map((name) => windowsPath(join(cwd, name)));
    const env = { KUBECONFIG: "", HOME, USERPROFILE, HOMEDRIVE: onDrive.slice(0, 2), HOMEPATH: onDrive.slice(2) };
    expect(await kreadyOnWindows(["check", "namespaces/shop"], { cwd, env })).toMatchObject({ code: 0 });
  });

  it.each(["login", "login.cmd", ".\\my tools\\login.cmd", "./my tools/login"])(
    "starts the credential plugin %s with its arguments intact",
    async (command) => {
      const exec = { apiVersion: EXEC_VERSION, command, args: AWKWARD };
      const config = JSON.stringify(kubeconfigOf(await startCluster(), { exec }));
      const cwd = withTool({ config, "login.cmd": "@echo x>owned\r\n" });
      const env = { KUBECONFIG: "config", PATH: windowsPath(join(cwd, "my tools")) };
      const result = await kreadyOnWindows(["check", "namespaces/shop"], { cwd, env });
      expect(result).toMatchObject({ code: 0, stderr: expect.stringContaining("Logging in") });
      expect(argumentsIn(cwd)).toEqual(AWKWARD);
      expect(existsSync(join(cwd, "owned"))).toBe(false);
    },
  );

  it("waits for a URL", async () => {
    const statuses = [503, 200];
    const { port } = await listen(createHttpServer((_, response) => response.writeHead(statuses.shift()).end()));
    expect(await kreadyOnWindows(["wait", "--url", `http://127.0.0.1:${port}/`, "--timeout", "20s"])).toMatchObject({
      code: 0,
    });
    expect(statuses).toEqual([]);
  });

  it("runs a batch file as an exec check", async () => {
    const cwd = withTool({ "gate.json": gateOf({ command: ["my tools\\login.cmd", ...AWKWARD] }) });
    expect(await kreadyOnWindows(["check", "--allow-exec", "--gate", ".\\gate.json"], { cwd })).toMatchObject({
      code: 0,
    });
    expect(argumentsIn(cwd)).toEqual(AWKWARD);
  });

  it("runs a batch file as the command of verify", async () => {
    const { port } = await listen(createHttpServer((_, response) => response.end()));
    const cwd = withTool({ "fail.bat": "@exit /b 7\r\n" });
    const verify = (...words) =>
      kreadyOnWindows(["verify", "--url", `http://127.0.0.1:${port}/`, "--", ...words], { cwd });
    expect(await verify("my tools\\login.cmd", ...AWKWARD)).toMatchObject({ code: 0 });
    expect(argumentsIn(cwd)).toEqual(AWKWARD);
    expect(await verify("./fail.bat")).toMatchObject({ code: 3, stdout: expect.stringContaining("ended with code 7") });
  });

  it.each([
    ["exited with 7", { command: ["./fail.bat"] }],
    ["was not found", { command: ["absent"] }],
    ["an argument with a line break", { command: ["./fail.bat", "a\nb"] }],
    ["names a %VARIABLE%", { command: ["./fail.bat", "a%path%"] }],
    ["no answer within 1s", { command: [WINDOWS_NODE, "-e", "setTimeout(() => {}, 60000)"], timeout: "1s" }],
  ])("says of an exec check: %s", async (words, exec) => {
    const cwd = folderWith({ "gate.json": gateOf(exec), "fail.bat": "@exit /b 7\r\n" });
    const result = await kreadyOnWindows(["check", "--allow-exec", "--gate", ".\\gate.json"], { cwd });
    expect(result).toMatchObject({ code: 1, stdout: expect.stringContaining(words) });
  });
});
