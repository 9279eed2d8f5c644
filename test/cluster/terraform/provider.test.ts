import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { NO_CNI, registerNodes } from "../../support/cluster-members.ts";
import { freePort } from "../../support/daemon.ts";
import { crashLooping, nodeWithLogs } from "../../support/kubelet-stand-in.ts";
import { condition, jobNamed, POD_READY, podNamed } from "../../support/objects.ts";
import { runProgram } from "../../support/run-program.ts";
import { servedNamespace } from "../../support/served-namespace.ts";
import { canRunPlane, sharedPlane } from "../../support/shared-plane.ts";
import { block, failed, passed, providerMirror, providerProject } from "./project.ts";

const IN = block('variable "in"', "type = any; default = null");
const SECRET = block('variable "secret"', 'default = ""; sensitive = true');
const wait = (name, body) => block(`resource "kready_wait" "${name}"`, body);
const health = (name, body) => block(`data "kready_health" "${name}"`, body);
const output = (name, value) => block(`output "${name}"`, `value = ${value}`);
const fieldsOf = (address, ...names) => `{ ${names.map((name) => `${name} = ${address}.${name}`).join(", ")} }`;
const gateOf = (check) =>
  JSON.stringify(
    JSON.stringify({ apiVersion: "kready/v1", kind: "HealthGate", metadata: { name: "own" }, spec: check }),
  ).replaceAll("${", "$$${");

/** Whether a process runs. One that has ended and has not been collected does not. */
async function isRunning(pid) {
  const { stdout } = await runProgram("ps", ["-o", "stat=", "-p", String(pid)], { env: process.env });
  return /^\s*[^Z\s]/.test(stdout);
}

describe.skipIf(!canRunPlane("tofu", "terraform"))("the provider, with an empty PATH", () => {
  const plane = sharedPlane();
  const raw = () => readFileSync(plane.kubeconfig, "utf8");
  const byHost = () => `host = "${plane.server}"; cluster_ca_certificate = filebase64("${plane.caFile}")`;
  const byFile = () => block('provider "kready"', `config_path = "${plane.kubeconfig}"`);
  const requests = () => plane.auditedRequests().length;
  beforeAll(async () => {
    providerMirror();
    await registerNodes(plane, ["node-1"], { cni: false });
    await plane.apply({
      apiVersion: "v1",
      kind: "Service",
      metadata: { name: "lonely" },
      spec: { selector: { app: "none" }, ports: [{ port: 80 }] },
    });
  });

  describe.for(["tofu", "terraform"])("under %s", (client) => {
    test("an apply starts before the API server, a second changes nothing, and a destroy needs no cluster", async () => {
      const project = await providerProject(
        client,
        SECRET +
          block('resource "terraform_data" "made"', "input = var.secret") +
          wait(
            "api",
            `gate = "cluster"; only = ["api"]; timeout = "80s"; cluster {; kubeconfig_raw = terraform_data.made.output; }`,
          ) +
          block('resource "terraform_data" "later"', "depends_on = [kready_wait.api]") +
          output("it", fieldsOf("kready_wait.api", "ready", "status", "checks")),
      );
      const [secret, log] = [raw(), join(project.dir, "log")];
      await plane.stopApi();
      const applying = project.apply({ secret }, { TF_LOG: "info", TF_LOG_PATH: log });
      try {
        await expect
          .poll(() => existsSync(log) && readFileSync(log, "utf8"), { timeout: 60_000 })
          .toMatch(/check api failing/);
      } finally {
        await plane.startApi();
      }
      const said = passed(await applying);
      expect(said).toMatch(/gate = "cluster".*only = \[ \+ "api", \]/);
      expect(said).toMatch(/kready_wait.api: Creation complete.*terraform_data.later: Creating/);
      expect(said + readFileSync(log, "utf8")).not.toContain(plane.token);
      expect(project.outputs().it).toEqual({ ready: true, status: "Ready", checks: { api: true } });

      await plane.stopApi();
      try {
        expect(passed(await project.apply({ secret }))).toContain("No changes.");
        expect(passed(await project.run("destroy", { secret }))).toContain("3 destroyed");
      } finally {
        await plane.startApi();
      }
    });

    test("a timeout points at the block with its cause, and no_wait makes that a warning", async () => {
      const project = await providerProject(
        client,
        IN +
          SECRET +
          wait("all", `gate = "cluster"; timeout = "2s"; no_wait = var.in != null; ${byHost()}; token = var.secret`),
      );
      const said = failed(await project.apply({ secret: plane.token }));
      expect(said).toMatch(/Error: The wait timed out with kready_wait.all, on main.tf line 9/);
      expect(said).toMatch(new RegExp(`Timed out: .*nodes-ready: .*${NO_CNI}`));
      expect(project.state()).not.toContain("kready_wait");

      const warned = passed(await project.apply({ secret: plane.token, in: true }));
      expect(warned).toMatch(new RegExp(`Warning: Not ready, and no_wait .*${NO_CNI}`));
      expect(said + warned + project.state()).not.toContain(plane.token);
    });

    test.for([
      ["Ctrl-C", (child) => process.kill(-child.pid, "SIGINT"), "Error: The wait was interrupted"],
      ["a killed client", (child) => child.kill("SIGKILL"), "kready_wait.it: Creating"],
    ])("%s ends the wait, the provider and what it runs", async ([, end, said]) => {
      const script = "fs.writeFileSync('pids', process.pid + ' ' + process.ppid); setTimeout(() => {}, 60000)";
      const gate = gateOf({ checks: [{ name: "slow", exec: { command: [process.execPath, "-e", script] } }] });
      const text = `resource "kready_wait" "it" {\ngate = "own"\nallow_exec = true\npolicies_raw = ${gate}\n}`;
      const project = await providerProject(client, text);
      const { child, done } = project.start("apply");
      const pids = () => readFileSync(join(project.dir, "pids"), "utf8").split(" ");
      await expect.poll(pids, { timeout: 60_000 }).toHaveLength(2);
      expect(await Promise.all(pids().map(isRunning))).toEqual([true, true]);
      end(child);
      expect((await done).output).toContain(said);
      await expect.poll(() => Promise.all(pids().map(isRunning)), { timeout: 5000 }).toEqual([false, false]);
    });

    test("validate refuses each known mistake at its line, and nothing that an unknown may mend", async () => {
      const MISTAKES = [
        ['timeout = "10 minutes"', 'gate = "cluster"', "must be a duration"],
        ['settle = "soon"', "targets = var.in; gate = var.in; timeout = var.in", "must be a duration"],
        ['gate = "clusterr"', "only = var.in", 'there is no gate "clusterr"'],
        ['only = ["appi", var.in]', 'gate = "cluster"; set = var.in', 'no check "appi"'],
        ["set = { minNodez = 1, workerNodes = var.in }", 'gate = "cluster"', 'no param "minNodez"'],
        ['set_wo = { minNodes = "many" }', 'gate = "cluster"; set = { workerNodes = ["a"] }', "a whole number"],
        ['set = ["minNodes"]', 'gate = "cluster"', "must be a map of params"],
        ['for = "cel=status.("', "targets = [var.in]", "cel="],
        [
          `policies_raw = ${gateOf({ checks: [{ name: "a", apiServer: {}, require: "1 +" }] })}`,
          "gate = var.in",
          "<text 1>:1:",
        ],
        ['targets = ["deploy/web", ""]', 'namespace = "shop"', "`targets` has an empty item"],
        ["url = [var.in, null]", 'gate = "cluster"', "`url` has an empty item"],
        ['token = "hunter2"', 'gate = "cluster"; cluster {; host = "h"; }', "into the cluster block"],
      ];
      const needy = gateOf({
        params: { to: { type: "string" } },
        checks: [{ name: "a", tcp: { address: "${params.to}" } }],
      });
      const FINE = [
        'gate = var.in; only = ["anything"]',
        'targets = ["pods"]; selector = var.in; stable_for = "1h"; timeout = var.in',
        "url = var.in",
        "namespace = var.in",
        `gate = "own"; policies_raw = [${needy}]; set = { to = var.in }`,
        'gate = "written-later"; policies = ["written-later.yaml"]',
        "enabled = false",
        'gate = "cluster"; dynamic "cluster" {; for_each = var.in; content {; host = cluster.value; }; }',
      ];
      const blocks = [
        ...MISTAKES.map(([wrong, rest], index) => wait(`bad${index}`, `${wrong}; ${rest}`)),
        ...FINE.map((body, index) => wait(`fine${index}`, body)),
        wait("aimless", ""),
        health("bad", 'gate = "cluster"; skip = ["dnss"]'),
      ];
      const project = await providerProject(client, block('variable "in"', "type = any") + blocks.join(""));
      const { diagnostics } = JSON.parse(failed(await project.run("validate -json")));
      const found = diagnostics.map(({ severity, snippet, detail }) => [severity, snippet.code, detail]);
      const wanted = [
        ...MISTAKES.map(([wrong, , detail]) => ["error", wrong, expect.stringContaining(detail)]),
        ["error", 'resource "kready_wait" "aimless" {', expect.stringMatching(/^say what to wait for: .*`gate`/)],
        ["error", 'skip = ["dnss"]', expect.stringContaining('no check "dnss"')],
        ["warning", 'policies = ["written-later.yaml"]', expect.stringContaining("written-later.yaml")],
      ];
      expect(found).toEqual(expect.arrayContaining(wanted));
      expect(found).toHaveLength(wanted.length);
    });

    test("kready_health gives results by check and by object, stores no credential, and fails no plan", async () => {
      const project = await providerProject(
        client,
        SECRET +
          health(
            "now",
            `gate = "cluster"; set = { controlPlane = "off" }; targets = ["svc/lonely", "cm/absent"]; ${byHost()}; token = var.secret`,
          ) +
          health("off", 'enabled = false; gate = "cluster"') +
          block(
            'check "up"',
            "assert {; condition = data.kready_health.now.ready; error_message = data.kready_health.now.message; }",
          ) +
          output("off", fieldsOf("data.kready_health.off", "ready", "checks")) +
          output("it", fieldsOf("data.kready_health.now", "ready", "checks", "skipped", "resources")),
      );
      expect(passed(await project.apply({ secret: plane.token }))).toMatch(
        new RegExp(`Check block assertion failed.*${NO_CNI}`),
      );
      expect(project.outputs()).toEqual({
        off: { checks: {}, ready: null },
        it: {
          ready: false,
          checks: {
            ...{ api: true, etcd: true, "nodes-registered": true },
            ...{ "nodes-ready": false, "nodes-schedulable": false, "kube-proxy": false, dns: false },
          },
          skipped: ["control-plane"],
          resources: expect.arrayContaining([
            expect.objectContaining({ kind: "ConfigMap", namespace: "default", name: "absent", status: "NotFound" }),
            expect.objectContaining({
              name: "lonely",
              ready: true,
              warnings: [expect.objectContaining({ reason: "NoPods" })],
            }),
          ]),
        },
      });
      expect(project.state()).not.toContain(plane.token);
    });
  });

  test("it waits again for a new subject, trigger or cluster, and not for a new timeout or credential", async () => {
    const project = await providerProject(
      "terraform",
      IN +
        SECRET +
        block('resource "terraform_data" "made"', "input = var.secret") +
        wait(
          "it",
          `gate = "cluster"; only = var.in.only; triggers = var.in.triggers; timeout = var.in.timeout; kubeconfig_raw = terraform_data.made.output`,
        ) +
        output("id", "kready_wait.it.id"),
    );
    let variables = {
      secret: raw(),
      in: { only: ["api"], timeout: "1m", triggers: { at: 2 ** 53 - 1, of: [0.1, null] } },
    };
    let id = "";
    async function after({ secret = variables.secret, ...inputs }) {
      variables = { secret, in: { ...variables.in, ...inputs } };
      const [before, oldId] = [requests(), id];
      const { code, output } = await project.apply(variables);
      id = project.outputs().id;
      const what = code !== 0 ? output : requests() === before ? "nothing" : "waited";
      return id === oldId ? what : `${what} anew`;
    }
    const moved = raw().replace("127.0.0.1", "localhost");
    expect(await after({})).toBe("waited anew");
    expect(await after({ timeout: "2s", secret: raw().replace(plane.token, "renewed") })).toBe("nothing");
    expect(await after({ secret: raw().replace(plane.server, `https://127.0.0.1:${await freePort()}`) })).toMatch(
      /Error: The cluster could not be read/,
    );
    expect(await after({ secret: moved, timeout: "1m" })).toBe("waited");
    expect(await after({ triggers: 2 })).toBe("waited anew");
    expect(await after({ only: ["api", "etcd"] })).toBe("waited anew");
  });

  test("a check that the cluster turns out not to need is true, and one that the inputs drop is left out", async () => {
    await registerNodes(plane, ["node-1"], { cni: true });
    onTestFinished(() => registerNodes(plane, ["node-1"], { cni: false }));
    const looks = health(
      "now",
      'gate = "cluster"; skip = ["dns", "nodes-schedulable"]; set = { controlPlane = "off" }',
    );
    const project = await providerProject(
      "tofu",
      byFile() + looks + output("it", fieldsOf("data.kready_health.now", "checks", "skipped")),
    );
    passed(await project.apply());
    expect(project.outputs().it).toEqual({
      checks: { api: true, etcd: true, "nodes-registered": true, "nodes-ready": true, "kube-proxy": true },
      skipped: ["control-plane", "nodes-schedulable", "kube-proxy", "dns"],
    });
  });

  test("a Service is asked through the cluster, whose authority does not make that https", async () => {
    const { name, addPod, asked } = await servedNamespace(plane);
    await addPod("one");
    const url = `url = "svc/web:80/"; namespace = "${name}"`;
    const project = await providerProject("tofu", wait("it", url));
    expect(failed(await project.run("plan", {}, { KUBECONFIG: plane.kubeconfig }))).toContain("Say which cluster");
    project.write(block('provider "kready"', `${byHost()}; token = "${plane.token}"`) + wait("it", url));
    passed(await project.apply());
    expect(asked).toEqual(["one"]);
  });

  test("the machine's kubeconfig is used only when asked for", async () => {
    const env = { KUBECONFIG: plane.kubeconfig };
    const api = 'gate = "cluster"; only = ["api"]';
    const project = await providerProject(
      "tofu",
      wait("none", api) + wait("context", `${api}; context = "test"`) + health("none", api),
    );
    const before = requests();
    expect(failed(await project.run("plan", {}, env)).match(/Say which cluster/g)).toHaveLength(3);

    project.write(byFile() + wait("empty", `${api}; host = ""`));
    expect(failed(await project.run("plan", {}, env))).toContain("Say which cluster");

    const unknown = block('resource "terraform_data" "made"', `input = "${plane.kubeconfig}"`);
    const lateProvider = block(
      'provider "kready"',
      'config_path = terraform_data.made.output; config_context = "test"',
    );
    project.write(
      unknown +
        lateProvider +
        wait("it", api) +
        health("early", 'gate = "talos"') +
        output("early", "data.kready_health.early.checks"),
    );
    expect(passed(await project.run("plan -out=plan", {}, env))).toMatch(
      /api = false.*Warning: The cluster is not known yet/,
    );
    expect(requests()).toBe(before);
    expect(passed(await project.run("apply plan"))).toContain("kready_wait.it: Creation complete");

    project.write(wait("asked", `${api}; use_environment = true`));
    expect(passed(await project.apply({}, env))).toContain("kready_wait.asked: Creation complete");
  });

  test("a text is taken as it is, whatever commas and brackets it has", async () => {
    const gate = gateOf({
      params: { json: { type: "string" } },
      checks: [{ name: "a", resources: { type: "namespaces", names: ["default"] }, require: "params.json == '[1]'" }],
    });
    const project = await providerProject(
      "tofu",
      byFile() +
        wait("for", `targets = ["ns/default"]; timeout = "0"; for = "cel=size('a,create,b') == 10"`) +
        wait("param", `gate = "own"; policies_raw = ${gate}; timeout = "0"; set = { json = jsonencode([1]) }`),
    );
    expect(passed(await project.apply())).toContain("2 added");
  });

  test("a failure has its causes; a warning is shown, and blocks under strict", async () => {
    await plane.apply(jobNamed("default", "migrate"));
    const why = { reason: "BackoffLimitExceeded", message: "Gave\u001b[2J up" };
    const conditions = ["FailureTarget", "Failed"].flatMap((type) => condition(type, "True", why).conditions);
    await plane.patchStatus("/apis/batch/v1/namespaces/default/jobs/migrate", {
      startTime: "2026-01-01T00:00:00Z",
      conditions,
    });
    const policy = {
      apiVersion: "kready/v1",
      kind: "HealthPolicy",
      metadata: { name: "p" },
      spec: {
        match: [{ group: "", kind: "Namespace" }],
        rules: [{ name: "no", status: "Failed", final: true, message: "From the text" }],
      },
    };
    const project = await providerProject(
      "tofu",
      byFile() +
        wait("job", 'targets = ["job/migrate"]') +
        wait("text", `targets = ["ns/default"]; policies_raw = [${JSON.stringify(JSON.stringify(policy))}]`) +
        wait("lax", 'targets = ["svc/lonely"]') +
        wait("strict", 'targets = ["svc/lonely"]; strict = true; timeout = "2s"') +
        wait("silent", 'targets = ["svc/lonely"]; strict = true; ignore_warnings = ["NoPods"]') +
        wait("address", `tcp = "${new URL(plane.server).host}"`) +
        wait("off", "enabled = false"),
    );
    const said = failed(await project.apply({}, { TF_LOG_PROVIDER: "info", TF_LOG_PATH: "log" }));
    const log = readFileSync(join(project.dir, "log"), "utf8");
    expect(log).toContain(": job.batch/migrate Failed (BackoffLimitExceeded): Gave\\u001b[2J up");
    expect(log).not.toContain("\u001b");
    expect(said).toMatch(/The wait failed with kready_wait.job, .*BackoffLimitExceeded.*Gave\\u001b\[2J up/);
    expect(said).toMatch(/The wait failed with kready_wait.text, .*From the text/);
    expect(said).toMatch(/Warning: Ready, with warnings with kready_wait.lax, .*Warning NoPods/);
    expect(said).toMatch(/The wait timed out with kready_wait.strict, .*Warning NoPods/);
    expect(
      JSON.parse(project.state())
        .resources.map(({ name }) => name)
        .sort(),
    ).toEqual(["address", "lax", "off", "silent"]);
  });

  test("logs are in a failure's reason only when asked for, and a new container is held for `settle`", async () => {
    await nodeWithLogs(plane, "logging", () => "panic: no database\n");
    onTestFinished(() => plane.api("DELETE", "/api/v1/nodes/logging"));
    const crashing = podNamed("default", "crashing");
    await plane.apply({ ...crashing, spec: { ...crashing.spec, nodeName: "logging" } });
    const [{ name }] = crashing.spec.containers;
    await plane.patchStatus("/api/v1/namespaces/default/pods/crashing", crashLooping(name));
    await plane.apply(podNamed("default", "new"));
    const project = await providerProject(
      "terraform",
      byFile() +
        wait("told", 'targets = ["pod/crashing"]; no_wait = true; logs = true') +
        wait("untold", 'targets = ["pod/crashing"]; timeout = "0"') +
        wait("held", 'targets = ["pod/new"]; settle = "1h"; timeout = "4s"') +
        wait("free", 'targets = ["pod/new"]; settle = "0"'),
    );
    const startedAt = new Date().toISOString().replace(/\.\d+/, "");
    await plane.patchStatus("/api/v1/namespaces/default/pods/new", {
      ...POD_READY,
      containerStatuses: [
        { name, image: "web", imageID: "", ready: true, restartCount: 0, state: { running: { startedAt } } },
      ],
    });
    const said = failed(await project.apply());
    expect(said).toMatch(/with kready_wait.told, .*│ panic: no database.*with kready_wait.untold, .*CrashLoopBackOff/);
    expect(said.match(/no database/g)).toHaveLength(1);
    expect(project.state()).not.toContain("no database");
    expect(said).toMatch(/kready_wait.free: Creation complete.*kready_wait.held: Creation complete after (?![012]s)/);
  });

  test("a plugin's settings and secret params are used, and kept out of the plan, the state and the output", async () => {
    const print = `console.log(JSON.stringify({ apiVersion: JSON.parse(process.env.KUBERNETES_EXEC_INFO).apiVersion, status: { token: process.env.TOKEN } }))`;
    const gate = gateOf({
      params: { word: { type: "string", secret: true } },
      checks: [
        { name: "a", resources: { type: "namespaces", names: ["default"] }, require: "size(params.word) == 36" },
      ],
    });
    const exec = `exec {; command = "${process.execPath}"; args = ["plugin.js"]; env = { TOKEN = var.secret }; }`;
    const project = await providerProject(
      "tofu",
      block('variable "secret"', "ephemeral = true") +
        wait(
          "it",
          `gate = "own"; policies_raw = ${gate}; set_wo = { word = var.secret }; timeout = "30s"; cluster {; ${byHost()}; ${exec}; }`,
        ),
    );
    writeFileSync(join(project.dir, "plugin.js"), print);
    const said = passed(await project.apply({ secret: plane.token }));
    expect(said + project.state()).not.toContain(plane.token);
  });

  test("what a failing plugin repeats of its arguments and variables is hidden, whatever their names", async () => {
    const [argument, variable] = ["first-hunter2", "second-hunter2"];
    const exec = `exec {; command = "${process.execPath}"; args = ["plugin.js", "eks", "${argument}"]; env = { JWT = "${variable}" }; }`;
    const text = wait("it", `targets = ["ns/default"]; timeout = "0"; cluster {; ${byHost()}; ${exec}; }`);
    const plugin = 'console.error("refused", ...process.argv.slice(2), process.env.JWT); process.exitCode = 3';
    const project = await providerProject("tofu", text, { files: { "plugin.js": plugin } });
    const said = failed(await project.apply());
    expect(said).toContain("exited with code 3: refused eks *** ***");
    expect(said).not.toContain("hunter2");
  });

  test.skipIf(!canRunPlane("terraform1.9"))(
    "a client with no write-only attributes is refused each credential, and takes them in the provider's block",
    async () => {
      const subject = `gate = "cluster"; only = ["api"]`;
      const exec = `exec {; command = "plugin"; args = [var.secret]; env = { A = var.secret }; }`;
      const project = await providerProject(
        "terraform1.9",
        SECRET +
          wait("loose", `${subject}; ${byHost()}; token = var.secret`) +
          wait("inner", `${subject}; cluster {; ${byHost()}; password = var.secret; ${exec}; }`) +
          wait("off", `enabled = false; kubeconfig_raw = var.secret; set_wo = { a = var.secret }`),
      );
      const refused = failed(await project.run("plan", { secret: plane.token }));
      expect(refused.match(/(?<=write `)[\w.]+/g).sort()).toEqual([
        ...["cluster.exec.args", "cluster.exec.env", "cluster.password", "kubeconfig_raw", "set_wo", "token"],
      ]);
      expect(refused).toContain("Move the connection to the provider's block");
      expect(refused).not.toContain(plane.token);

      project.write(SECRET + block('provider "kready"', `${byHost()}; token = var.secret`) + wait("it", subject));
      passed(await project.apply({ secret: plane.token }));
      expect(project.state()).toContain('"ready": true');
      expect(project.state()).not.toContain(plane.token);
    },
  );
});
