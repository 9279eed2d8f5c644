import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { argumentsOf } from "../../packages/cli/src/commands/action/inputs.ts";
import { optionsOf } from "../../packages/cli/src/commands/flags.ts";
import { defineWait } from "../../packages/cli/src/commands/judge.ts";
import { parseQuery } from "../../packages/cli/src/commands/terraform/parse-query.ts";
import { readInputs } from "../../packages/cli/src/commands/terraform/read-inputs.ts";
import { check, optionDeclarations, UsageError, validateOptions } from "../../packages/cli/src/index.ts";
import { folderWith, ISOLATED_ENV, kready, ROOT } from "../support/run-kready.ts";

const { Command } = createRequire(join(ROOT, "packages/cli/package.json"))("commander");
const waitCommand = () => defineWait(new Command().exitOverride()).command;
const declarations = Object.entries(optionDeclarations);

/** For each type, a value as text and as the library takes it. */
const SAMPLES = {
  text: ["x", "x"],
  path: ["x", "x"],
  duration: ["3s", "3s"],
  count: ["3", 3],
  list: ["a,b", ["a", "b"]],
  texts: ["x", ["x"]],
  paths: ["x", ["x"]],
  params: ["a=b", { a: "b" }],
};

describe("an option is declared once", () => {
  it.each(declarations.filter(([, { flag }]) => flag))("%s comes from its Action input and flag", (name, declared) => {
    const [text, value] = SAMPLES[declared.type] ?? ["true", !declared.flag.startsWith("--no-") || name === "noWait"];
    const input = /--([\w-]+)/.exec(declared.flag)[1];
    const command = waitCommand();
    command.parse(argumentsOf(command, { [`INPUT_${input.toUpperCase()}`]: text }), { from: "user" });
    expect(optionsOf(command)).toEqual({ targets: [], [name]: value });
  });

  const plain = ([name, { key, group, secret }]) => key && group !== "connection" && !secret && name !== "targets";
  it.each(declarations.filter(plain))("%s comes from its Terraform key", (name, { key, type }) => {
    const [text, value] = SAMPLES[type] ?? ["true", true];
    expect(readInputs(parseQuery(JSON.stringify({ [key]: text })), {})[name]).toEqual(value);
  });

  it("the module's variables are sensitive where they are credentials", () => {
    const variables = readFileSync(join(ROOT, "terraform/inputs.tf"), "utf8").matchAll(/^variable "(\w+)" (.*?)^\}/gms);
    const sensitive = [...variables].filter(([, , body]) => /sensitive += true/.test(body)).map(([, key]) => key);
    expect(sensitive.sort()).toEqual([
      "client_certificate",
      "client_key",
      "kubeconfig_raw",
      "talosconfig_raw",
      "token",
    ]);
  });

  it("the Action expands ~ in paths only, and splits only what is repeatable", () => {
    const env = { HOME: "/home/me", INPUT_FILENAME: "~/a\n b ", INPUT_TOKEN: "~/t", INPUT_STRICT: "false" };
    expect(argumentsOf(waitCommand(), env)).toEqual([
      `--filename=${join("/home/me", "a")}`,
      "--filename=b",
      "--no-strict",
      "--token=~/t",
      "--",
    ]);
    expect(() => argumentsOf(waitCommand(), { INPUT_STRICT: "yes" })).toThrow("strict must be true or false");
  });
});

const POLICY = `apiVersion: kready/v1
kind: HealthPolicy
metadata: {name: NAME}
spec: {match: [{group: GROUP, kind: KIND}], rules: [{name: always, status: Ready}]}
`;
const policy = (name, group, kind) => POLICY.replace("NAME", name).replace("GROUP", group).replace("KIND", kind);
const gate = (name) => `apiVersion: kready/v1
kind: HealthGate
metadata: {name: ${name}}
spec: {checks: [{name: port, tcp: {address: "127.0.0.1:1"}}]}
`;
const DEPLOYMENT = JSON.stringify({ apiVersion: "apps/v1", kind: "Deployment", metadata: { name: "web" } });

describe("the library", () => {
  it.each([
    [{ gate: "cluster", timeout: "soon" }, "timeout"],
    [{ gate: "cluster", settle: "-1s" }, "settle"],
    [{ gate: "clustr" }, "gate"],
    [{ gate: "cluster", only: ["apy"] }, "only"],
    [{ gate: "cluster", only: ["api"], skip: ["apy"] }, "skip"],
    [{ gate: "cluster", set: { nodes: 1 } }, "set"],
    [{ targets: ["deploy/web"], for: ["cel=1 +"] }, "for"],
    [{ helmRelease: "shop", for: ["cel=1 +"] }, "for"],
    [{ targets: ["deploy/web"], accept: ["Fine"] }, "accept"],
    [{ targets: ["deploy/web"], logLines: 0 }, "logLines"],
    [{ targets: ["deploy/web"], policiesRaw: ["kind: [HealthPolicy"] }, "policiesRaw"],
    [{ targets: ["deploy/web"], standalone: true, kubeconfig: "config" }, "standalone"],
    [{ helmRelease: "a,b" }, "helmRelease"],
    [{ urls: ["${"], tcp: ["nowhere:1"], min: 1.5 }, "min"],
    [{}, "targets"],
  ])("says with no cluster that %j has a mistake in %s", async (options, option) => {
    const found = await validateOptions({ ...options, cwd: folderWith(), env: {} });
    expect(found.map((each) => each.option)).toEqual([option]);
  });

  it.each([{ files: ["not-written-yet.yaml"] }, { namespace: "shop" }, { gate: "cluster", kubeconfig: "later" }])(
    "finds none in %j",
    async (options) => expect(await validateOptions({ ...options, cwd: folderWith(), env: {} })).toEqual([]),
  );

  const own = (spec) => ({
    gate: "own",
    policiesRaw: [JSON.stringify({ apiVersion: "kready/v1", kind: "HealthGate", metadata: { name: "own" }, spec })],
  });
  const needy = (param) =>
    own({ params: { to: { type: "string", ...param } }, checks: [{ name: "a", tcp: { address: "${params.to}" } }] });
  const mistakesIn = (options, unknown) =>
    validateOptions({ ...options, cwd: folderWith({ "values.yaml": "minNodes: many" }), env: {} }, unknown);

  it.each([
    [
      { ...own({ checks: [{ name: "url-of-shop", resources: { type: "*" } }] }), urls: ["http://127.0.0.1:1"] },
      { option: "gate", code: "bad-check", check: "url-of-shop" },
    ],
    [
      { ...own({ checks: [{ name: "tcp", apiServer: {} }] }), tcp: ["127.0.0.1:1"] },
      { option: "tcp", code: "duplicate-name", check: "tcp" },
    ],
    [
      { gate: "cluster", values: ["values.yaml"] },
      { option: "values", code: "bad-param", param: "minNodes" },
    ],
    [
      { gate: "cluster", values: ["values.yaml"], set: { minNodes: "few" } },
      { option: "set", code: "bad-param", param: "minNodes" },
    ],
    [needy({ type: "int", default: "many" }), { option: "gate", code: "bad-param", source: "<text 1>" }],
    [needy({ env: "TO" }), { option: "set", code: "missing-param", param: "to", variable: "TO" }],
  ])("says as data what a mistake in a gate is about: %#", async (options, wanted) => {
    expect(await mistakesIn(options)).toMatchObject([wanted]);
  });

  const orphan = JSON.stringify({
    ...{ apiVersion: "kready/v1", kind: "HealthPolicy", metadata: { name: "child" } },
    spec: { extends: "parent", match: [{ group: "example.com", kind: "Thing" }] },
  });
  it.each([
    ["targets", {}],
    ["namespace", {}],
    ["urls", {}],
    ["gate", { only: ["api"] }],
    ["selector", { targets: ["pods"] }],
    ["targets", { gate: "cluster", min: 2 }],
    ["timeout", { namespace: "shop", stableFor: "1h" }],
    ["noWait", { namespace: "shop", stableFor: "1h" }],
    ["policies", { gate: "own" }],
    ["policies", { namespace: "shop", policiesRaw: [orphan] }],
    ["set", needy({})],
    ["env", needy({ env: "TO" })],
    ["only", own({ checks: [{ name: "a", resources: { type: "*" } }] })],
    ["allowExec", own({ checks: [{ name: "a", exec: { command: ["true"] } }] })],
  ])("keeps quiet about what an unknown %s may mend: %#", async (name, options) => {
    expect(await mistakesIn(options)).toHaveLength(1);
    expect(await mistakesIn(options, [name])).toEqual([]);
  });

  it.each([
    ["targets", { for: ["cel=1 +"] }, "for"],
    ["timeout", { namespace: "shop", stableFor: "soon" }, "stableFor"],
    ["namespace", { targets: ["pods"] }, "targets"],
    ["only", { gate: "cluster", only: ["apy"] }, "only"],
    ["set", { gate: "cluster", set: { nodes: 1 } }, "set"],
    ["set", { ...needy({}), for: ["create"] }, "targets"],
    ["env", needy({}), "set"],
    ["strict", {}, "targets"],
  ])("still says what an unknown %s cannot mend: %#", async (name, options, option) => {
    expect(await mistakesIn(options, [name])).toMatchObject([{ option }]);
  });

  it("refuses standalone beside a kubeconfig", async () => {
    const call = check({ standalone: true, kubeconfig: "config", cwd: folderWith(), env: ISOLATED_ENV });
    await expect(call).rejects.toThrow(UsageError);
  });

  it("takes policies and gates as text, and tells changes", async () => {
    const changes = [];
    const given = {
      cwd: folderWith({ "web.json": DEPLOYMENT }),
      env: ISOLATED_ENV,
      onChange: (each) => changes.push(each),
    };
    const policiesRaw = [policy("mine", "apps", "Deployment"), gate("mine")];
    expect((await check({ ...given, policiesRaw, local: true, files: ["web.json"] })).resources).toMatchObject([
      { status: "Ready", policy: "mine", source: "<text 1>" },
    ]);
    expect((await check({ ...given, policiesRaw, gate: "mine" })).checks).toMatchObject([{ name: "port" }]);
    expect(changes).toContainEqual(expect.objectContaining({ type: "resource" }));
    expect(changes.at(-1)).toMatchObject({ type: "check", check: { state: "failing" } });
  });
});

describe("a repository's .kready/", () => {
  const files = {
    "web.json": DEPLOYMENT,
    ".kready/by-kind.yaml": policy("mine", "apps", "Deployment"),
    ".kready/by-name.yaml": policy("job", "example.com", "Task"),
    ".kready/gate.yaml": gate("cluster"),
    ".kready/harmless.yaml": `${policy("thing", "example.com", "Thing")}---\n${gate("own")}`,
  };

  it.each(["check", "wait", "explain"])("has each built-in that it replaces announced by %s", async (command) => {
    expect(await kready([command, "--local", "-f", "web.json"], { cwd: folderWith(files) })).toMatchObject({
      code: 0,
      stderr: [
        `note: ${join(".kready", "by-kind.yaml")} replaces the built-in policy "deployment"`,
        `note: ${join(".kready", "by-name.yaml")} replaces the built-in policy "job"`,
        `note: ${join(".kready", "gate.yaml")}: the gate "cluster" is left out, since that name means the built-in; rename it, or give its file with -p\n`,
      ].join("\n"),
    });
  });

  it("is left out by --no-policy-folder", async () => {
    const cwd = folderWith(files);
    const args = ["check", "--local", "-f", "web.json", "--no-policy-folder"];
    expect(await kready(args, { cwd })).toMatchObject({ code: 1, stderr: "" });
    expect((await kready(["policies", "--no-policy-folder"], { cwd })).stdout).not.toContain(".kready");
  });
});

describe("the command line", () => {
  it.each([
    ["check --tokn=hunter2", "--token"],
    ["--tokn hunter2 check", "--tokn"],
    ["check -thunter2", "-t"],
    ["check -password=hunter2", "two dashes"],
    ["check --all=hunter2", "--all"],
    ["test --token=hunter2", "--token"],
    ["wait -f https://me:hunter2@example.com/a.yaml?key=hunter2", "fetches nothing"],
    ["wait -k https://me:hunter2@example.com/a", "fetches nothing"],
    ["check -p https://me:a/hunter2@example.com/a.yaml?token=hunter2", "no such file"],
  ])("refuses `%s` without repeating the secret", async (words, reason) => {
    const { code, stdout, stderr } = await kready(words.split(" "), { cwd: folderWith() });
    expect([code, stderr]).toEqual([2, expect.stringContaining(reason)]);
    expect(stdout + stderr).not.toContain("hunter2");
  });

  it("does not repeat a URL that is given for a kubeconfig", async () => {
    const { stdout, stderr } = await kready(["check", "pods", "--kubeconfig", "https://me:hunter2@example.com/config"]);
    expect(stderr).toContain("not fetched from a URL");
    expect(stdout + stderr).not.toContain("hunter2");
  });

  it("says that only the last --context is used", async () => {
    const run = (...flags) => kready(["check", "--local", "-f", "-", ...flags], { input: DEPLOYMENT });
    expect((await run("--context", "a", "--context=b")).stderr).toMatch(/^note: --context .* only the last, "b"/);
    expect((await run("--context", "a", "--context=a")).stderr).toBe("");
  });

  it.each([
    ["kustomization.yaml", "resources: [web.yaml]"],
    [".", "resources: [web.yaml]"],
    [".", "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\nresources: [web.yaml]"],
  ])("advises -k for `-f base/%s`", async (path, text) => {
    const cwd = folderWith({ "base/kustomization.yaml": text, "base/web.yaml": DEPLOYMENT });
    const { code, stderr } = await kready(["wait", "-f", `base/${path}`], { cwd });
    expect([code, stderr]).toEqual([2, expect.stringMatching(/use -k base\n$/)]);
  });
});

it("--set refuses two values for one param, and prints neither", async () => {
  const { code, stderr } = await kready("check --gate cluster --set workerNodes=w-2 --set workerNodes=w-1".split(" "));
  expect([code, stderr]).toEqual([2, "error: --set gives workerNodes two values; give one, or a list with commas\n"]);
});
