import { describe, expect, test } from "vitest";
import { CRD, POLICY, policyOf } from "../../support/authoring-fixtures.ts";
import { folderWith, kready } from "../../support/run-kready.ts";

const MISSPELT = POLICY.replace("?phase", "?phse")
  .replace("isTrue('Broken')", "false || kind == 'X'")
  .replace(" && !isFalse('Ready')", "");
const CLEAN = MISSPELT.replace("?phse", "?phase");
const lint = (files, ...args) => kready(["lint", ...args], { cwd: folderWith(files) });
const uncheckedIn = async (files, ...args) => JSON.parse((await lint(files, ...args, "-o", "json")).stdout).unchecked;

describe("with no schema", () => {
  test("lint says that fields went unchecked, in every format", async () => {
    const files = { ".kready/db.yaml": MISSPELT };
    const line = "Fields went unchecked for db.example.com/Database. Schemas come from --crd PATH or --live.\n";
    expect(await lint(files, "--strict")).toEqual({
      code: 0,
      stderr: "",
      stdout: `0 errors and 0 warnings in 1 file\n${line}`,
    });
    expect((await lint(files, "-o", "github")).stdout).toContain(`::notice title=unchecked::${line}`);
    expect(await uncheckedIn(files)).toEqual(["db.example.com/Database"]);
  });

  test.each([
    [
      "a second kind",
      { match: ["Database", "Backup"].map((kind) => ({ group: "db.example.com", kind })) },
      "db.example.com/Backup",
    ],
    ["a related kind", { related: { pods: { group: "", kind: "Pod", selector: "" } } }, "Pod"],
    ["a match on every group", { match: [{ group: "*", kind: "Database" }] }, "*/Database"],
    ["a policy that nothing extends", { match: undefined }, 'policy "p"'],
  ])("so it does beside --crd, for %s", async (_, spec, kind) => {
    const files = { "crd.yaml": CRD, "p.yaml": policyOf("p", { rules: [{ name: "up", status: "Ready" }], ...spec }) };
    expect(await uncheckedIn(files, "p.yaml", "--crd", "crd.yaml")).toEqual([kind]);
  });
});

describe("a CRD among the files", () => {
  test.each([
    [{ "db.yaml": MISSPELT, "crd.yaml": CRD }, ["db.yaml", "crd.yaml"]],
    [{ "db.yaml": MISSPELT, "config/crds/db.yaml": `${CRD}# It has a healthPolicy.\n` }, ["."]],
    [{ ".kready/db.yaml": MISSPELT, ".kready/crd.yaml": CRD }, []],
    [{ "db.yaml": MISSPELT, "crd.yaml": CRD, "chart.yaml": "kind: CustomResourceDefinition\n{{ end }}: [" }, ["."]],
  ])("is used, and is not linted: %#", async (files, args) => {
    const { code, stdout } = await lint(files, ...args, "-o", "json");
    expect([code, JSON.parse(stdout)]).toMatchObject([
      2,
      { files: 1, unchecked: [], findings: [{ code: "unknown-field" }] },
    ]);
  });

  test("does not make a warning of another policy's lack of one", async () => {
    const other = policyOf("queue", {
      match: [{ group: "mq.example.com", kind: "Queue" }],
      extends: "ready-condition",
    });
    expect(await lint({ "db.yaml": CLEAN, "crd.yaml": CRD, "queue.json": other }, ".", "--strict")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("unchecked for mq.example.com/Queue."),
    });
  });

  test("gives way to --crd", async () => {
    const files = { "own/db.yaml": MISSPELT, "own/crd.yaml": CRD.replace("phase:", "phse:"), "crd.yaml": CRD };
    expect([(await lint(files, "own")).code, (await lint(files, "own", "--crd", "crd.yaml")).code]).toEqual([0, 2]);
  });

  test("is not enough to lint", async () => {
    expect(await lint({ "crd.yaml": CRD }, "crd.yaml")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("no policy"),
    });
  });
});
