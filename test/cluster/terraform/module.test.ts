import { randomBytes } from "node:crypto";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { terraformInputs } from "../../../packages/cli/src/index.ts";
import { NO_CNI, registerNodes } from "../../support/cluster-members.ts";
import { freePort } from "../../support/daemon.ts";
import { POD_READY, podNamed } from "../../support/objects.ts";
import { pack } from "../../support/packages.ts";
import { folderWith, ISOLATED_ENV, KREADY, ROOT } from "../../support/run-kready.ts";
import { outputOf } from "../../support/run-program.ts";
import { servedNamespace } from "../../support/served-namespace.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";
import { failed, moduleProject, passed } from "./project.ts";

const RAN = "Provisioning with 'local-exec'";

/** A use of the module with these arguments, and a resource that depends on it. */
const using = (args: string) => `
variable "secret" {
  default   = ""
  sensitive = true
}
variable "in" {
  type    = any
  default = null
}
module "it" {
  source = "MODULE"
  ${args.replaceAll("; ", "\n")}
}
resource "terraform_data" "later" {
  depends_on = [module.it]
}
output "it" {
  value = module.it
}`;

describe.skipIf(!canRunPlane("tofu", "terraform"))("tofu apply, with no shell on PATH", () => {
  const plane = sharedPlane();
  const raw = () => readFileSync(plane.kubeconfig, "utf8");
  const byToken = () =>
    `host = "${plane.server}"; cluster_ca_certificate = filebase64("${plane.caFile}"); token = var.secret`;
  const byFile = () => `kubeconfig = "${plane.kubeconfig}"`;
  beforeAll(() => registerNodes(plane, ["node-1"], { cni: false }));

  test("a barrier holds back what depends on it until the wait passes", async () => {
    const project = await moduleProject(using(`targets = ["pod/late"]; kubeconfig_raw = var.secret`));
    const applying = project.apply({ secret: raw() });
    const watched = () => plane.auditedRequests().some(({ verb, uri }) => verb === "watch" && uri.includes("late"));
    await expect.poll(watched, { timeout: 60_000 }).toBe(true);
    await plane.apply(podNamed("default", "late"));
    await plane.patchStatus("/api/v1/namespaces/default/pods/late", POD_READY);
    const { code, output } = await applying;
    expect(code, output).toBe(0);
    expect(output).toMatch(/pod\/late NotFound.*"ready":"true".*terraform_data.later: Creating/);
    expect(project.outputs().it).toMatchObject({ id: expect.any(String), ready: null, checks: {} });
  });

  test("inputs that later releases add leave an existing barrier alone until they are set", async () => {
    const project = await moduleProject(using(`tcp = "127.0.0.1:1"; no_wait = true; strict = var.in`));
    expect((await project.apply()).code).toBe(0);
    // What the first release of the module stores for these inputs.
    expect(project.state()).toContain("4e871175e0fb47c40ccae640606046dd527bb7b29a194fa5826bc5ad311ac505");
    expect((await project.apply({ in: true })).output).toContain(RAN);
  });

  test("a timeout shows its cause though the credentials are sensitive, and the next apply waits again", async () => {
    const project = await moduleProject(using(`gate = "cluster"; timeout = "3s"; ${byToken()}`));
    const passing = { KREADY_QUERY: JSON.stringify({ gate: "cluster", no_wait: true }) };
    for (const env of [{}, passing]) {
      const { code, output } = await project.apply({ secret: plane.token }, env);
      expect(code).toBe(1);
      expect(output).toContain("(local-exec): [");
      expect(output.split("Error: local-exec provisioner error")[1]).toMatch(new RegExp(`Timed out: .*${NO_CNI}`));
      expect(output).not.toContain("terraform_data.later: Creating");
      expect(output).not.toContain(plane.token);
    }
  });

  test("enabled = false runs nothing, no_wait blocks nothing, and turning either back waits", async () => {
    const switches = `enabled = var.in.enabled; no_wait = var.in.no_wait; command = var.in.enabled ? null : ["absent"]`;
    const project = await moduleProject(
      using(`gate = "cluster"; timeout = "1s"; kubeconfig_raw = var.secret; ${switches}`),
    );
    const off = await project.apply({ in: { enabled: false, no_wait: false } });
    expect([off.code, off.output.includes(RAN)], off.output).toEqual([0, false]);
    const looked = await project.apply({ secret: raw(), in: { enabled: true, no_wait: true } });
    expect(looked).toEqual({ code: 0, output: expect.stringContaining('"ready":"false"') });
    const waited = await project.apply({ secret: raw(), in: { enabled: true, no_wait: false } });
    expect(waited).toEqual({ code: 1, output: expect.stringContaining("Error: local-exec provisioner error") });
  });

  test("it waits again when an input or the cluster changes, but not for new credentials or a new timeout", async () => {
    const args = `gate = "cluster"; only = var.in.only; triggers = var.in.triggers; timeout = try(var.in.timeout, null); kubeconfig_raw = var.secret`;
    const project = await moduleProject(using(args));
    const first = { secret: raw(), in: { only: ["api"], triggers: 1 } };
    const second = { ...first, in: { only: ["api", "etcd"], triggers: 1 } };
    const third = { ...first, in: { ...second.in, triggers: 2 } };
    const renewed = { in: { ...first.in, timeout: "1m" }, secret: raw().replace(plane.token, "renewed") };
    const moved = { ...third, secret: raw().replace("127.0.0.1", "localhost") };
    const ran = [];
    for (const variables of [first, first, renewed, second, third, moved]) {
      const { code, output } = await project.apply(variables);
      expect(code, output).toBe(0);
      ran.push(output.includes(RAN));
    }
    expect(ran).toEqual([true, false, false, true, true, true]);
  });

  test("a report on a sick cluster is a map of booleans, and blocks nothing", async () => {
    const params = `set = { workerNodes = ["node-1"], minNodes = 1, kubeProxy = "off", controlPlane = "off" }`;
    const project = await moduleProject(using(`mode = "report"; gate = "cluster"; ${params}; ${byFile()}`));
    const inherited = { KREADY_QUERY: JSON.stringify({ gate: "cluster", only: "api", kubeconfig: plane.kubeconfig }) };
    const { code, output } = await project.apply({ secret: plane.token }, inherited);
    expect(code, output).toBe(0);
    expect(output).not.toContain(plane.token);
    expect(project.outputs().it).toEqual({
      ...{ id: null, ready: false, status: "Progressing", message: expect.stringContaining(NO_CNI) },
      checks: {
        ...{ api: true, etcd: true, "nodes-registered": true },
        ...{ "nodes-ready": false, "nodes-schedulable": false, dns: false },
      },
      skipped: ["control-plane", "kube-proxy"],
    });
    expect((await project.apply({ secret: plane.token })).output).toContain("No changes.");
  });

  test.for(["tofu", "terraform"])("under %s, a report that waits fails a plan, but not a destroy", async (client) => {
    const args = `mode = "report"; gate = "cluster"; only = var.in; no_wait = false; timeout = "3s"; kubeconfig = "k"`;
    const project = await moduleProject(using(args), { client, files: { k: raw() } });
    expect(failed(await project.apply({ in: [] }))).toMatch(new RegExp(`postcondition failed.*Timed out: .*${NO_CNI}`));
    passed(await project.apply({ in: ["api"] }));
    writeFileSync(join(project.dir, "k"), raw().replace(plane.server, `https://127.0.0.1:${await freePort()}`));
    const unread = passed(await project.run("plan -destroy -refresh=false", { in: ["api"] }));
    expect(unread).not.toContain("Reading...");
    expect(passed(await project.run("destroy", { in: ["api"] }))).toContain("1 destroyed");
  });

  test("a bad duration, or nothing to wait for, fails the plan", async () => {
    const uses = ["timeout", "settle", "stable_for", "degraded_for"].map(
      (key) => `module "${key}" {\nsource = "MODULE"\ntcp = "a:1"\n${key} = "10 minutes"\n}\n`,
    );
    expect(failed(await (await moduleProject(uses.join(""))).run("plan")).match(/must be a duration/g)).toHaveLength(4);
    const aimless = await moduleProject(using(`mode = var.in; kubeconfig = "k"; targets = []; timeout = "1h0.5m10ms"`));
    for (const mode of ['"barrier"', '"report"']) {
      expect(failed(await aimless.run("plan", { in: mode }))).toContain("Say what to wait for");
    }
  });

  test("a barrier takes a query that is too long for one variable", async () => {
    const gate = `apiVersion: kready/v1\nkind: HealthGate\nmetadata: {name: own}\nspec: {checks: [{name: last, apiServer: {}}]}`;
    const text = `# ${randomBytes(200_000).toString("hex")}\n${gate} # é`;
    const args = `gate = "own"; policies_raw = [file("long.yaml")]; kubeconfig_raw = var.secret`;
    const project = await moduleProject(using(args), { files: { "long.yaml": text } });
    expect(passed(await project.apply({ secret: raw() }))).toContain('"check.last":"true"');
  });

  test.for([
    ["barrier", ["terraform"], byToken],
    ["report", ["terraform", "--stdin"], byFile],
  ])("a %s has the arguments %j, and writes no credential to a file or the state", async ([mode, args, connection]) => {
    const spy = `import { readdirSync, readFileSync, writeFileSync } from "node:fs";
      const files = readdirSync(".", { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
      const texts = files.map((file) => readFileSync(file.parentPath + "/" + file.name, "latin1"));
      writeFileSync("seen.json", JSON.stringify({ args: process.argv.slice(2), texts }));
      await import(${JSON.stringify(KREADY)});`;
    const text = using(
      `mode = "${mode}"; gate = "cluster"; only = ["api"]; command = ["node", "spy.mjs"]; ${connection()}`,
    );
    const project = await moduleProject(text, { files: { "spy.mjs": spy } });
    const { code, output } = await project.apply({ secret: plane.token });
    expect(code, output).toBe(0);
    const seen = JSON.parse(readFileSync(join(project.dir, "seen.json"), "utf8"));
    expect(seen.args).toEqual(args);
    expect(seen.texts).toContain(spy);
    expect(seen.texts.join()).not.toContain(plane.token);
    expect([plane.token, plane.server].map((value) => project.state().includes(value))).toEqual([false, false]);
  });

  test.for(["tofu", "terraform"])("under %s, a report refuses each credential, and stores none", async (client) => {
    const keys = terraformInputs.filter(({ secret, role }) => secret && role === "connection").map(({ key }) => key);
    const given = keys.map((key) => `${key} = var.secret`).join("; ");
    const text = using(`mode = "report"; gate = "cluster"; host = "${plane.server}"; ${given}`);
    const project = await moduleProject(text, { client });
    const [secret, env, before] = ["hunter2", { KUBECONFIG: plane.kubeconfig }, plane.auditedRequests().length];
    const output = failed(await project.apply({ secret }, env));
    expect(output).toContain(`takes no ${keys.join(" and no ")}. Give the path`);
    // This goes on past a failed precondition.
    const refreshed = passed(await project.run("apply -refresh-only", { secret }, env));
    expect(output + refreshed + project.state()).not.toContain(secret);
    expect(project.outputs().it.ready).not.toBe(true);
    expect(
      plane
        .auditedRequests()
        .slice(before)
        .filter(({ uri }) => uri.includes("namespaces")),
    ).toEqual([]);
  });

  test("a report refuses a credential that is known only in the apply, and a secret param", async () => {
    const made = `\nresource "terraform_data" "made" {}`;
    const late = using(
      `mode = "report"; gate = "cluster"; host = "${plane.server}"; token = "hunter\${terraform_data.made.id}"`,
    );
    const project = await moduleProject(late + made);
    expect(failed(await project.apply())).toContain("takes no token");
    expect(project.state()).not.toContain("hunter");

    const spec = { params: { key: { type: "string", secret: true } }, checks: [{ name: "api", apiServer: {} }] };
    const files = {
      "g.json": JSON.stringify({ apiVersion: "kready/v1", kind: "HealthGate", metadata: { name: "g" }, spec }),
    };
    const text = using(`mode = "report"; gate = "g.json"; set = { key = var.secret }; ${byFile()}`);
    const output = failed(await (await moduleProject(text, { files })).apply({ secret: "hunter2" }));
    expect(output).toContain("`set.key` would be stored");
    expect(output).not.toContain("hunter2");
  });

  test("a connection that came out empty is not the machine's, unless that is asked for", async () => {
    const project = await moduleProject(using(`gate = "cluster"; only = ["api"]; host = ""; use_environment = var.in`));
    const env = { KUBECONFIG: plane.kubeconfig };
    expect(await project.apply({}, env)).toEqual({ code: 1, output: expect.stringContaining("Say which cluster") });
    expect(await project.apply({ in: true }, env)).toEqual({ code: 0, output: expect.stringContaining(RAN) });
  });

  test("a Service's address needs a cluster, and is asked through it", async () => {
    const { name, addPod, asked } = await servedNamespace(plane);
    onTestFinished(() => plane.api("DELETE", `/api/v1/nodes/${name}`));
    await addPod("one");
    const project = await moduleProject(using(`url = ["svc/web.${name}:80/"]; use_environment = var.in`));
    const env = { KUBECONFIG: plane.kubeconfig };
    expect(await project.apply({}, env)).toEqual({ code: 1, output: expect.stringContaining("Say which cluster") });
    expect([(await project.apply({ in: true }, env)).code, asked]).toEqual([0, ["one"]]);
  });

  test("the keys of a report's checks stay as they are when the nodes become ready", async () => {
    const project = await moduleProject(using(`mode = "report"; gate = "cluster"; skip = ["dns"]; ${byFile()}`));
    passed(await project.apply({ secret: plane.token }));
    const before = project.outputs().it;
    expect(before).toMatchObject({ checks: { "kube-proxy": false, "control-plane": false }, skipped: ["dns"] });
    await registerNodes(plane, ["node-1"], { cni: true });
    onTestFinished(() => registerNodes(plane, ["node-1"], { cni: false }));
    passed(await project.apply({ secret: plane.token }));
    const { checks, skipped } = project.outputs().it;
    expect(checks).toEqual(Object.fromEntries(Object.keys(before.checks).map((name) => [name, true])));
    expect(skipped).toEqual(["control-plane", "dns", "kube-proxy"]);
  });

  test("the npm package's module runs its own kready, and a copy runs the one on PATH", async () => {
    const text = using(`tcp = "${new URL(plane.server).host}"`);
    const cwd = folderWith();
    await outputOf("tar", ["-xf", await pack("cli", cwd)], { cwd, env: ISOLATED_ENV });
    const packed = await moduleProject(text, { module: join(cwd, "package/terraform") });
    expect(await packed.apply()).toEqual({ code: 0, output: expect.stringContaining('"check.tcp":"true"') });

    cpSync(join(ROOT, "terraform"), join(cwd, "copy"), { recursive: true });
    const copied = await moduleProject(text, { module: join(cwd, "copy") });
    expect(await copied.apply()).toEqual({ code: 1, output: expect.stringContaining('"kready": executable file not') });
    symlinkSync(KREADY, join(copied.dir, "bin/kready"));
    expect((await copied.apply()).code).toBe(0);
  });
});
