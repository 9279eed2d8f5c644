import { exportPolicies, parsePolicies } from "@kready/engine";
import { builtinPolicies } from "@kready/policies";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { judgesKubernetesKinds } from "../../../packages/cli/src/commands/export/kubernetes-groups.ts";
import { POLICY, policyOf } from "../../support/authoring-fixtures.ts";
import { folderWith, kready } from "../../support/run-kready.ts";

const run = (args, policy = POLICY) => kready(["export", ...args], { cwd: folderWith({ ".kready/db.yaml": policy }) });
const KEY = "db.example.com_Database";

/** A policy whose rules stand one to a line, from line 8. */
const withRules = (...rules) => `apiVersion: kready/v1
kind: HealthPolicy
metadata: {name: database}
spec:
  match: [{group: db.example.com, kind: Database}]
  related: {pods: {group: "", kind: Pod, selector: ""}, job: {group: batch, kind: Job, name: a, required: true}}
  rules:
${rules.map(([name, when, status]) => `    - ${JSON.stringify({ name, when, status })}\n`).join("")}`;
const READY = ["up", "isTrue('Ready')", "Ready"];
const OLD = "since('Ready') > duration('5m')";

test("Flux gets healthCheckExprs that name their policy and rules", async () => {
  const { code, stdout, stderr } = await run(["flux"]);
  expect([code, stderr]).toEqual([0, ""]);
  const current = expect.stringMatching(/^\/\/ From the kready policy "database".*Rule broken.*Rule serving/s);
  expect(parse(stdout)).toEqual({
    spec: { healthCheckExprs: [{ apiVersion: "db.example.com/v1", kind: "Database", current }] },
  });
});

test("Argo CD gets a ConfigMap, which asks for the open libraries only where a script needs them", async () => {
  const plain = await run(["argocd"]);
  expect([plain.code, plain.stderr]).toEqual([0, ""]);
  expect(parse(plain.stdout)).toEqual({
    apiVersion: "v1",
    kind: "ConfigMap",
    metadata: { name: "argocd-cm" },
    data: { [`resource.customizations.health.${KEY}`]: expect.stringMatching(/^-- From the kready policy "database"/) },
  });
  const { stdout } = await run(["argocd"], withRules(["up", "status.phase.startsWith('Up')", "Ready"]));
  expect(parse(stdout).data[`resource.customizations.useOpenLibs.${KEY}`]).toBe("true");
});

describe("a rule that cannot be carried", () => {
  test.each([
    ["flux", [["old", OLD, "Degraded"], READY], /:8:\d+: error: .*rule "old" reads the clock.*rule "up" could pass/],
    ["argocd", [["odd", "kind.matches('(ab)+')", "Degraded"], READY], /:8:\d+: error: .*rule "odd" uses the pattern/],
    ["argocd", [["job", "size(related.job) == 0", "Progressing"], READY], /:8:\d+: error: .*requires related.job/],
    ["flux", [["up", "size(related.pods) > 0", "Ready"]], /error: .*no rule that gives Ready is left/],
    [
      "flux",
      [
        ["bad", "isFalse('Ready')", "Degraded"],
        ["up", undefined, "Ready"],
      ],
      /error: .*has no status/,
    ],
    ["argocd", [["up", "status.?phase == 'Up'", "Ready"]], /keeps an optional as a value/],
  ])("%s refuses %j", async (tool, rules, said) => {
    expect(await run([tool], withRules(...rules))).toEqual({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(said),
    });
  });

  test.each([
    [
      [READY, ["old", OLD, "Degraded"]],
      /^.kready.db.yaml:9:\d+: warning: .*rule "old" is left out: it reads the clock/,
    ],
    [[["old", `isFalse('Ready') && ${OLD}`, "Degraded"], READY], /:8:\d+: warning: .*rule "old" is left out/],
    [[["old", `isTrue('A') && ${OLD}`, "Degraded"], ["a", "isTrue('A')", "Progressing"], READY], /"old" is left out/],
    [[READY, ["old", OLD, "Degraded"], ["lost", "true", "Failed"]], /:10:\d+: warning: .*rule "lost" is left out/],
    [[["old", "size(related.pods) == 0", "Degraded"], READY], /:8:\d+: warning: .*rule "old" reads related objects/],
  ])("is named and left out of %j", async (rules, said) => {
    const { code, stdout, stderr } = await run(["flux"], withRules(...rules));
    expect([code, stderr]).toEqual([0, expect.stringMatching(said)]);
    expect(stdout).toContain("Rule up");
    expect(stdout).not.toMatch(/Rule old|failed:/);
  });

  test("does not keep the other policies from being exported", async () => {
    const { code, stdout } = await run(["flux", "database", "job"], withRules(["old", OLD, "Degraded"], READY));
    expect([code, parse(stdout).spec.healthCheckExprs.map(({ kind }) => kind)]).toEqual([1, ["Job"]]);
  });
});

describe("Argo CD, which drops null fields,", () => {
  const ready = (when) => [["up", when, "Ready"]];
  const stop = (when) => [["stop", when, "Degraded"], READY];
  const diagnosticsOf = (text) => {
    const layers = [parsePolicies(text, { source: "db.yaml" }).policies];
    return exportPolicies({ target: "argocd", layers, names: ["database"] }).diagnostics.map(({ code }) => code);
  };

  test("is refused a rule that a null could get past, with what to write", async () => {
    expect(await run(["argocd"], withRules(...ready("!has(status.error)")))).toEqual({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(
        /:8:\d+: error: .*rule "up".*has\(status.error\).*write status.\?error.hasValue\(\)/,
      ),
    });
  });

  test.each([
    [stop("has(status.error)"), ["not-exported"]],
    [stop("'error' in status"), ["not-exported"]],
    [stop("status.parts.exists(part, has(part.error))"), ["not-exported"]],
    [stop("size(status.?errors.orValue({})) > 0"), ["not-exported"]],
    [ready("has(status.error) ? false : true"), ["not-exported"]],
    [ready("status.errors == {}"), ["not-exported"]],
    [stop("{'a': 1} != status.errors"), ["not-exported"]],
    [ready("!status.?error.hasValue()"), []],
    [ready("has(status.url)"), []],
    [stop("status.?errors.orValue({}).exists(key, status.errors[?key].hasValue())"), []],
    [stop("status.?errors.orValue({}).exists(key, status.others[?key].hasValue())"), ["not-exported"]],
    [ready("!has(status.error) || status.error == null"), []],
    [stop("!has(status.url)"), []],
    [stop("has(status.phase) && status.phase in ['Lost', 'Gone']"), []],
    [stop("has(metadata.deletionTimestamp) || 'a' in metadata.?labels.orValue({})"), []],
    [stop("'a' in status.?zones.orValue([])"), []],
    [[READY, ["stop", "has(status.error)", "Degraded"]], []],
  ])("gets of %j the diagnostics %j", (rules, codes) => {
    expect(diagnosticsOf(withRules(...rules))).toEqual(codes);
  });

  test("is refused no built-in policy for that alone", () => {
    const names = builtinPolicies.filter(({ spec }) => spec.match).map(({ metadata }) => metadata.name);
    const { diagnostics } = exportPolicies({ target: "argocd", layers: [builtinPolicies], names });
    const refused = (forNulls) =>
      diagnostics
        .filter(({ code, message }) => code === "not-exported" && message.includes("null field") === forNulls)
        .map(({ message }) => message.split('"')[1]);
    expect(refused(false)).toEqual(expect.arrayContaining(refused(true)));
  });

  test("is refused a match that a null could change", () => {
    const match = [{ group: "db.example.com", kind: "Database", when: "has(spec.external)" }];
    expect(diagnosticsOf(policyOf("database", { match, rules: [{ name: "up", status: "Ready" }] }))).toEqual([
      "not-exported",
    ]);
  });
});

describe("Flux 2.8, which needs a kind in every entry,", () => {
  const whole = POLICY.replace("kind: Database}", 'kind: "*"}');
  const kindsIn = ({ stdout }) => parse(stdout).spec.healthCheckExprs.map(({ kind }) => kind);

  test("gets none for a whole group, unless --whole-groups says that Flux is later", async () => {
    const stderr = expect.stringMatching(/error: .*needs an exact kind.*--whole-groups/);
    expect(await run(["flux"], whole)).toEqual({ code: 1, stdout: "", stderr });
    expect(kindsIn(await run(["flux", "--whole-groups"], whole))).toEqual([undefined]);
  });

  test("gets the kinds that the policy also names", async () => {
    const ended = await run(["flux"], whole.replace('"*"}', '"*"}, {group: db.example.com, kind: Backup}'));
    expect([ended.code, kindsIn(ended), ended.stderr]).toEqual([
      0,
      ["Backup"],
      expect.stringContaining("[match-left-out]"),
    ]);
  });

  test("gets an exact kind in every entry of the catalogue", async () => {
    const kinds = kindsIn(await run(["flux", "--builtin"]));
    expect(kinds.length).toBeGreaterThan(300);
    expect(kinds.filter((kind) => !/^\w+$/.test(kind ?? ""))).toEqual([]);
  });
});

test("Kubernetes' own kinds are left to the tool unless they are named", async () => {
  const mine = policyOf("mine", { extends: "deployment", match: [{ group: "apps", kind: "Deployment" }] });
  const keysOf = ({ stdout }) => Object.keys(parse(stdout).data).filter((key) => key.includes(".health."));
  const unnamed = await run(["argocd"], `${POLICY}---\n${mine}`);
  expect(keysOf(unnamed)).toEqual([`resource.customizations.health.${KEY}`]);
  expect(unnamed).toMatchObject({ code: 0, stderr: expect.stringMatching(/warning: policy "mine".*own-kind/) });
  expect(keysOf(await run(["argocd", "mine"], `${POLICY}---\n${mine}`))).toEqual([
    "resource.customizations.health.apps_Deployment",
  ]);
});

test("a built-in is not exported in the place of your own policy that could not be", async () => {
  const rules = [{ name: "old", when: OLD, status: "Ready" }];
  const mine = policyOf("mine", { match: [{ group: "batch", kind: "Job" }], rules });
  expect(await run(["flux", "job"], mine)).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining("[outranked]"),
  });
});

test("a message cannot show a Secret's data", async () => {
  const rules = [{ name: "set", when: "has(self.data)", status: "Ready", message: "It is ${self.data.password}" }];
  const { stdout, stderr } = await run(
    ["argocd", "s"],
    policyOf("s", { match: [{ group: "", kind: "Secret" }], rules }),
  );
  expect(stdout).toContain("health.Secret");
  expect(stdout).not.toContain("password");
  expect(stderr).toContain("[message-left-out]");
});

test("--builtin adds the catalogue without its fallback, and says that it will not fit", async () => {
  const { code, stdout, stderr } = await run(["argocd", "--builtin"]);
  for (const key of [KEY, "apps_Deployment", "Service"]) expect(stdout).toContain(`customizations.health.${key}: |`);
  expect(stdout).not.toContain('"*/*"');
  expect([code, stderr]).toEqual([1, expect.stringContaining("[too-large]")]);
});

test.each([
  [["flux", "databse"], POLICY, 2, /no policy "databse"; did you mean "database"/],
  [["helm"], POLICY, 2, /flux, argocd/],
  [["flux"], policyOf("base", { match: undefined, rules: [{ name: "a", status: "Ready" }] }), 2, /--builtin/],
  [["flux"], POLICY.replace("isTrue", "isTru"), 2, /db.yaml:7:\d+: unknown function/],
  [["flux", "ready-condition"], POLICY, 1, /it has no match/],
  [["flux"], POLICY.replace("db.example.com", '"*.example.com"'), 1, /needs an exact group/],
])("export %j prints nothing", async (args, policy, code, said) => {
  expect(await run(args, policy)).toEqual({ code, stdout: "", stderr: expect.stringMatching(said) });
});

test("variables that double at each step are refused, not written out", async () => {
  const doubling = Array.from({ length: 40 }, (_, n) => [`v${n + 1}`, `variables.v${n} + variables.v${n}`]);
  const variables = { v0: "status.a", ...Object.fromEntries(doubling) };
  const policy = policyOf("big", { variables, rules: [{ name: "up", when: "variables.v40 > 0", status: "Ready" }] });
  expect(await run(["flux"], policy)).toMatchObject({ code: 1, stderr: expect.stringContaining("10000 terms") });
});

test.each([
  ["argocd", 0.85, false],
  ["flux", 0.75, true],
  ["flux", 0.74, false],
])(
  "the share of add-on policies that export to %s is at least %d, with whole groups: %j",
  (target, share, wholeGroups) => {
    const addOns = builtinPolicies.filter((each) => each.spec.match && !judgesKubernetesKinds(each));
    const names = addOns.map(({ metadata }) => metadata.name);
    const { exported } = exportPolicies({ target, layers: [builtinPolicies], names, wholeGroups });
    expect(names.filter((name) => exported.includes(name)).length / names.length).toBeGreaterThanOrEqual(share);
  },
);
