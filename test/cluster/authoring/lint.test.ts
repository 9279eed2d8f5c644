import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { CONTROL_PLANE_PROGRAMS, startControlPlane } from "../../support/control-plane.ts";
import { hasPrograms } from "../../support/programs.ts";
import { folderWith, kready, ROOT } from "../../support/run-kready.ts";

const CRD = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: databases.db.example.com}
spec:
  group: db.example.com
  names: {kind: Database, plural: databases}
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema: {type: object, properties: {status: {type: object, properties: {readyInstances: {type: integer}}}}}
`;
const policy = (when) => `apiVersion: kready/v1
kind: HealthPolicy
metadata: {name: database}
spec:
  match: [{group: db.example.com, kind: Database}]
  rules:
    - name: serving
      when: ${when}
      status: Ready
`;
const lint = (when, ...flags) =>
  kready(["lint", ...flags], { cwd: folderWith({ ".kready/database.yaml": policy(when), "crds/database.yaml": CRD }) });

test("a misspelt field fails at its line, with the real one, and needs no cluster", async () => {
  expect(await lint("status.readyInstance > 0", "--crd", "crds")).toEqual({
    code: 2,
    stderr: "",
    stdout: `.kready/database.yaml:8:20: error: status has no field "readyInstance"; did you mean "readyInstances"? [unknown-field]
  8 |       when: status.readyInstance > 0
    |                    ^

1 error and 0 warnings in 1 file
`,
  });
});

test("a warning passes, unless --strict", async () => {
  const loose = await lint("status.readyInstances > 0", "--crd", "crds", "-o", "json");
  expect(loose.code).toBe(0);
  expect(JSON.parse(loose.stdout).findings).toMatchObject([
    { code: "unguarded-field", severity: "warning", file: ".kready/database.yaml", line: 8, column: 20 },
  ]);
  const strict = await lint("status.readyInstances > 0", "--crd", "crds", "--strict", "-o", "github");
  expect(strict.code).toBe(1);
  expect(strict.stdout).toMatch(/^::warning file=.kready\/database.yaml,line=8,col=20,title=unguarded-field::status/);
});

test("one file may extend another of its folder, and gates and tests are linted too", async () => {
  const cwd = folderWith({
    ".kready/database.yaml": policy("isTrue('Ready')"),
    ".kready/child.yaml":
      "{apiVersion: kready/v1, kind: HealthPolicy, metadata: {name: child}, spec: {extends: database}}",
    "gate.yaml":
      "{apiVersion: kready/v1, kind: HealthGate, metadata: {name: g}, spec: {checks: [{name: a, needs: [b], apiServer: {}}]}}",
    "a.test.yaml":
      "{apiVersion: kready/v1, kind: HealthPolicyTest, cases: [{name: a, file: no.yaml, expect: {status: Ready, rule: servng}}]}",
  });
  expect((await kready(["lint", ".kready/child.yaml", "--strict"], { cwd })).code).toBe(0);
  const { code, stdout } = await kready(["lint", "gate.yaml", "a.test.yaml", "-o", "json"], { cwd });
  expect(code).toBe(2);
  expect(JSON.parse(stdout).findings.map((finding) => finding.code)).toEqual([
    "unknown-rule",
    "unknown-need",
    "missing-file",
  ]);
});

test("nothing to lint, no CRD and no cluster are never a pass", async () => {
  expect(await kready(["lint", "."], { cwd: folderWith() })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no policy"),
  });
  expect(await lint("true", "--crd", ".kready")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no CustomResource"),
  });
  expect(await lint("true", "--live")).toMatchObject({ code: 4, stderr: expect.stringContaining("--crd") });
});

test("the pre-commit hook fails on a broken policy", async () => {
  const [hook] = parse(readFileSync(join(ROOT, ".pre-commit-hooks.yaml"), "utf8"));
  const cwd = folderWith({ ".kready/database.yaml": policy("isTru('Ready')") });
  expect(".kready/database.yaml").toMatch(new RegExp(hook.files));
  expect(await kready(hook.entry.split(" ").slice(1), { cwd })).toMatchObject({
    code: 2,
    stdout: expect.stringContaining("isTrue"),
  });
});

describe.skipIf(!hasPrograms(...CONTROL_PLANE_PROGRAMS))("against a real API server", () => {
  test("our own policies are clean, and a misspelt field of a Deployment is not", async ({ onTestFinished }) => {
    const plane = await startControlPlane();
    onTestFinished(plane.stop);
    const live = ["--kubeconfig", plane.kubeconfig, "-o", "json"];
    const { findings } = JSON.parse(
      (await kready(["lint", "packages/policies/catalog", "packages/policies/gates", ...live])).stdout,
    );
    // Operators are not installed here, and alpha kinds are not served.
    const found = findings.filter(
      ({ code, message }) => code !== "no-schema" && !message.includes("schema is not known"),
    );
    expect(found).toEqual([]);
    expect(findings.filter(({ file }) => /catalog\/(apps|batch|core)\//.test(file))).toEqual([]);

    const text = policy("spec.template.spec.containers.exists(c, has(c.imag))").replace(
      /group: .*}/,
      "group: apps, kind: Deployment}",
    );
    const wrong = await kready(["lint", "web.yaml", ...live], { cwd: folderWith({ "web.yaml": text }) });
    expect(wrong.code).toBe(2);
    expect(wrong.stdout).toContain('did you mean \\"image\\"?');
  });
});

test("no line of a Secret is shown", async () => {
  const cwd = folderWith({ "s.yaml": "{apiVersion: v1, kind: Secret, stringData: {token: hunter2}}" });
  const { code, stdout } = await kready(["lint", "s.yaml"], { cwd });
  expect([code, stdout]).toEqual([2, expect.stringContaining("s.yaml:1:")]);
  expect(stdout).not.toContain("hunter2");
});
