import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse, parseAllDocuments } from "yaml";
import { namespaceNamed, ROLLED_OUT, workload } from "../support/objects.ts";
import { NPM_ENV } from "../support/packages.ts";
import { findProgram, hasPrograms } from "../support/programs.ts";
import { folderWith, ISOLATED_ENV, kready, ROOT, startKready } from "../support/run-kready.ts";
import { outputOf, runProgram } from "../support/run-program.ts";
import { canRunPlane, sharedPlane } from "../support/shared-plane.ts";

const read = (...path) => readFileSync(join(...path), "utf8");

test.skipIf(!hasPrograms("actionlint"))("the workflows pass actionlint", async () => {
  expect(
    await runProgram(
      findProgram("actionlint"),
      ["executables.yml", "platforms.yml", "release.yml"].map((file) => `.github/workflows/${file}`),
      {
        cwd: ROOT,
        env: ISOLATED_ENV,
      },
    ),
  ).toEqual({
    code: 0,
    stdout: "",
    stderr: "",
  });
});

describe.skipIf(!canRunPlane())("against a real control plane", () => {
  const plane = sharedPlane();

  test("the single executable needs no Node, even for what it loads lazily", { timeout: 300_000 }, async () => {
    const cwd = folderWith({ ".kready/all.yaml": read(ROOT, "packages/policies/catalog/core/namespace.yaml") });
    const script = ["node_modules/tsx/dist/cli.mjs", "packages/cli/scripts/build-executable.ts", cwd];
    const executable = (await outputOf(process.execPath, script, { cwd: ROOT, env: NPM_ENV })).trim();
    const args = ["wait", "ns/default", "--gate=cluster", "--only=api", "-o=yaml", "--kubeconfig", plane.kubeconfig];
    const report = parse(await outputOf(executable, args, { cwd, env: { ...ISOLATED_ENV, PATH: cwd } }));
    expect(report).toMatchObject({ ready: true, resources: [{ name: "default", source: ".kready/all.yaml" }] });
    const metrics = await outputOf(executable, [...args, "-o=prometheus"], {
      cwd,
      env: { ...ISOLATED_ENV, PATH: cwd },
    });
    expect(metrics).toContain('kready_check_ready{context="test",check="api"} 1');
  });

  test.for([
    ["ns/default\nns/kube-system", 0, "### Ready: 2 of 2 ready"],
    ["ns/$(exit)", 1, "### Not ready"],
  ])("the Action on %j exits %i and writes the job summary", async ([targets, code, heading]) => {
    const cwd = folderWith({ summary: "", output: "" });
    const inputs = { INPUT_TARGETS: targets, INPUT_TIMEOUT: "0", INPUT_KUBECONFIG: plane.kubeconfig, INPUT_GATE: "" };
    const env = {
      ...NPM_ENV,
      ...inputs,
      GITHUB_STEP_SUMMARY: join(cwd, "summary"),
      GITHUB_OUTPUT: join(cwd, "output"),
    };
    const result = await runProgram(process.execPath, [join(ROOT, parse(read(ROOT, "action.yml")).runs.main)], {
      cwd,
      env,
    });
    expect(result.code).toBe(code);
    expect(read(cwd, "summary")).toContain(heading);
    expect(read(cwd, "output")).toBe(`ready=${code === 0}\nexit-code=${code}\n`);
  });

  test("the in-cluster example's Role is enough for its wait, and for no other", async () => {
    const example = read(ROOT, "examples/in-cluster/wait-for-database.yaml");
    await plane.apply([namespaceNamed("shop"), workload("StatefulSet", "shop", "database")]);
    await plane.apply(example);
    const token = (await plane.kubectl(["create", "token", "migrate", "-n", "shop"])).stdout.trim();
    const connection = [
      "--server",
      plane.server,
      "--certificate-authority",
      plane.caFile,
      "--token",
      token,
      "-n",
      "shop",
    ];
    const [, ...args] = parseAllDocuments(example).at(-1).toJS().spec.template.spec.initContainers[0].command;
    const waiting = startKready([...args, ...connection]);
    await waiting.says(/database Progressing/);
    await plane.patchStatus("/apis/apps/v1/namespaces/shop/statefulsets/database", ROLLED_OUT);
    expect((await waiting.done).code).toBe(0);
    expect((await kready(["check", "sts/other", ...connection])).code).toBe(4);
  });
});
