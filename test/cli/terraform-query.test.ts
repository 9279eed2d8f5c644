import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseQuery } from "../../packages/cli/src/commands/terraform/parse-query.ts";
import { readInputs } from "../../packages/cli/src/commands/terraform/read-inputs.ts";
import { terraformInputs } from "../../packages/cli/src/index.ts";
import { listen } from "../support/ask-once.ts";
import { ask, base64, resultOf } from "../support/ask-terraform.ts";
import { createAuthority } from "../support/certificates.ts";
import { hasPrograms } from "../support/programs.ts";
import { folderWith, kready, startKready } from "../support/run-kready.ts";

const read = (query) => readInputs(parseQuery(JSON.stringify({ gate: "cluster", ...query })), { HOME: "/home/me" });

test.for([
  [{ only: "api, etcd," }, { only: ["api", "etcd"] }],
  [{ only: '["api", null, ""]' }, { only: ["api"] }],
  [
    { only: ["api"], min: 2, no_wait: true },
    { only: ["api"], min: 2, noWait: true },
  ],
  [
    { no_wait: "False", fail_fast: "false" },
    { noWait: false, failFast: false },
  ],
  [{ targets: "deploy/a,job/b" }, { targets: ["deploy/a", "job/b"] }],
  [{ targets: "pods a b" }, { targets: ["pods", "a", "b"] }],
  [
    { targets: "deploy,sts", selector: "a=b,c=d" },
    { targets: ["deploy,sts"], selector: "a=b,c=d" },
  ],
  [{ targets: '["deploy","sts"]', all: "true" }, { targets: ["deploy,sts"] }],
  [{ tcp: "[::1]:80,db:5432" }, { tcp: ["[::1]:80", "db:5432"] }],
  [{ url: "svc/a:80/?x=1,2,svc/b.c:80" }, { urls: ["svc/a:80/?x=1,2", "svc/b.c:80"] }],
  [{ url: "http://a/?x=1,2, https://b/" }, { urls: ["http://a/?x=1,2", "https://b/"] }],
  [
    { for: "cel=spec.a in [1, 2],condition=Ready,create" },
    { for: ["cel=spec.a in [1, 2]", "condition=Ready", "create"] },
  ],
  [{ "set.a": '["x,y"]', "set.b": " 1,2", "set.c": "", "set.d": 3 }, { set: { a: ["x,y"], b: " 1,2", d: 3 } }],
  [{ policies_raw: '["a", null, ""]' }, { policiesRaw: ["a", ""] }],
  [{ policies_raw: "['a', 'b'], c" }, { policiesRaw: ["['a', 'b'], c"] }],
  [{ kubeconfig: "~/kube/config" }, { kubeconfig: join("/home/me", "kube/config") }],
  [
    { host: "10.0.0.1", token: "abc\n" },
    { server: "https://10.0.0.1", token: "abc", standalone: true },
  ],
  [{ kubeconfig_raw: "  kind: Config\n  clusters: []\n" }, { kubeconfigRaw: "  kind: Config\n  clusters: []\n" }],
  [{ talosconfig: "talosconfig" }, { standalone: true }],
  [{ talosconfig: "talosconfig", context: "prod" }, { standalone: false }],
])("%j means %j", ([query, options]) => {
  const all = read(query);
  expect(Object.fromEntries(Object.keys(options).map((key) => [key, all[key]]))).toEqual(options);
});

test.for(["", " ", null])("a key whose value is %j is unset", (value) => {
  const keys = terraformInputs
    .filter(({ key }) => key !== "gate")
    .map(({ key }) => (key === "set" ? "set.minNodes" : key));
  expect(read(Object.fromEntries(keys.map((key) => [key, value])))).toEqual(read({}));
});

const SECRET = "c2VjcmV0-hunter2";
const KUBECONFIG = `contexts: []\nusers:\n- name: a\n  user:\n    token: ${SECRET}\n`;
const HOST = { gate: "cluster", host: "https://127.0.0.1:1", no_wait: "true" };

test.for([
  ["", "there is no query"],
  [`{"token": ${SECRET}}`, "not valid JSON"],
  [`["${SECRET}"]`, "must be a JSON object"],
  [{ no_wait: "true" }, "say what to wait for: `targets`, `namespace`, "],
  [{ ...HOST, timout: "" }, 'unknown key "timout"; did you mean "timeout"?'],
  [{ ...HOST, noWait: "true" }, 'did you mean "no_wait"?'],
  [{ ...HOST, ca_certificate: SECRET }, 'did you mean "cluster_ca_certificate"?'],
  [{ ...HOST, set: { a: SECRET } }, 'did you mean "set.NAME"?'],
  ['{"__proto__": "a", "constructor": "b"}', 'unknown key "constructor"'],
  [{ ...HOST, [KUBECONFIG]: "" }, "an unknown key; the keys are"],
  [{ ...HOST, "set.minNode": "1" }, 'did you mean "minNodes"'],
  [{ ...HOST, no_wait: SECRET }, '`no_wait` must be "true" or "false"'],
  [{ ...HOST, timeout: 300 }, "`timeout` must be a duration with a unit"],
  [{ ...HOST, token: [SECRET] }, "`token` cannot hold a list"],
  [{ ...HOST, only: "['api']" }, "not a valid JSON list"],
  [{ ...HOST, policies: "-" }, "cannot read stdin"],
  [{ ...HOST, host: "", token: SECRET }, "`token` needs `host`"],
  [{ ...HOST, host: "", insecure: "true" }, "`insecure` needs `host`"],
  [{ ...HOST, host: `https://me:${SECRET}@[` }, "address is not valid"],
  [{ ...HOST, client_key: SECRET }, "`client_key` must be a private key"],
  [{ ...HOST, cluster_ca_certificate: base64(SECRET) }, "must be a certificate"],
  [{ ...HOST, kubeconfig: KUBECONFIG }, "give the text as `kubeconfig_raw`"],
  [{ ...HOST, kubeconfig: base64(KUBECONFIG) }, "give the text as `kubeconfig_raw`"],
  [{ ...HOST, kubeconfig: JSON.stringify(KUBECONFIG) }, "give the text as `kubeconfig_raw`"],
  [{ ...HOST, talosconfig: JSON.stringify({ key: SECRET }) }, "give the text as `talosconfig_raw`"],
  [{ ...HOST, kubeconfig_raw: `/home/${SECRET}` }, "give a path as `kubeconfig`"],
  [{ ...HOST, kubeconfig_raw: `${KUBECONFIG}  - *${SECRET}` }, "not a valid kubeconfig"],
  [{ ...HOST, kubeconfig: "a", kubeconfig_raw: KUBECONFIG }, "not both"],
  [{ ...HOST, gate: "talos" }, "give `talosconfig` or `talosconfig_raw`"],
])("%j is refused without quoting a credential", async ([query, reason]) => {
  const { code, stdout, stderr } = await ask(query);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toContain(reason);
  for (const form of ["hunter2", base64(SECRET), base64(KUBECONFIG)]) expect(stderr).not.toContain(form);
});

test.skipIf(!hasPrograms("openssl"))("a client certificate needs its own key", () => {
  const authority = createAuthority(folderWith());
  const client = { host: "127.0.0.1:1", client_certificate: authority.client("me").cert };
  expect(() => read(client)).toThrow("must be given together");
  expect(() => read({ ...client, client_key: authority.key })).toThrow("is not the key of");
});

describe("with no cluster", () => {
  const serve = async (status) =>
    `http://127.0.0.1:${(await listen(createServer((_, response) => response.writeHead(status).end()))).port}/`;

  test("KREADY_QUERY comes before stdin, unless it is empty or --stdin is given", async () => {
    const [up, down] = [await serve(200), await serve(500)];
    const env = { KREADY_QUERY: JSON.stringify({ url: up }) };
    const input = JSON.stringify({ url: down, timeout: "0" });
    expect((await kready(["terraform"], { env, input })).code).toBe(0);
    expect((await kready(["terraform"], { env: { KREADY_QUERY: "" }, input })).code).toBe(1);
    expect(await kready(["terraform", "--stdin"], { env, input })).toEqual({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(/^Not ready: .* answered 500 Internal Server Error\n$/),
    });
  });

  test("the programs that it runs do not inherit the query", async () => {
    const command = [process.execPath, "-p", "String(process.env.KREADY_QUERY)"];
    const checks = [{ name: "clean", exec: { command }, require: "stdout.trim() == 'undefined'" }];
    const gate = { apiVersion: "kready/v1", kind: "HealthGate", metadata: { name: "env" }, spec: { checks } };
    const env = { KREADY_QUERY: JSON.stringify({ gate: "gate.json", allow_exec: true, no_wait: true }) };
    const cwd = folderWith({ "gate.json": JSON.stringify(gate) });
    expect(await resultOf("", { cwd, env })).toMatchObject({ "check.clean": "true" });
  });

  test("a cluster that is down, or not written yet, is reported under no_wait and an error without", async () => {
    for (const connection of [{ host: "127.0.0.1:1", token: SECRET }, { kubeconfig: "later" }]) {
      const query = { gate: "cluster", ...connection };
      expect(await resultOf({ ...query, no_wait: "true" })).toMatchObject({ ready: "false", "check.api": "false" });
      const { code, stderr } = await ask({ ...query, timeout: "0" });
      expect([code, stderr]).toEqual([4, expect.stringMatching(/^Unreachable: .*(refused|no kubeconfig at later)/)]);
    }
  });

  test("an interrupted wait does not pass", async () => {
    const env = { KREADY_QUERY: JSON.stringify({ url: await serve(503) }) };
    const running = startKready(["terraform"], { env });
    await running.says(/answered 503/);
    running.child.kill("SIGINT");
    expect(await running.done).toEqual({
      code: 130,
      stdout: "",
      stderr: expect.stringMatching(/Interrupted.*503.*\n$/),
    });
  });
});

test("--stored refuses a credential in a URL, and takes any other query", async () => {
  const asked = (url) => kready(["terraform", "--stored"], { input: JSON.stringify({ url, no_wait: "true" }) });
  expect(await asked("http://127.0.0.1:1/?a=1&token=hunter2")).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(/^error: `url` would be stored in the state in plain text; [\w ,']+\n$/),
  });
  expect((await asked("http://127.0.0.1:1/?verbose")).stdout).toContain('"ready":"false"');
});

test("--stored refuses a credential before it connects, and does not show it", async () => {
  const input = JSON.stringify({ gate: "cluster", host: "127.0.0.1:1", token: "hunter2", no_wait: "true" });
  expect(await kready(["terraform", "--stored"], { input })).toEqual({
    code: 2,
    stdout: "",
    stderr:
      "error: `token` would be stored in the state in plain text; give the path of a kubeconfig or a talosconfig\n",
  });
});
