import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { NPM_ENV, pack } from "../support/packages.ts";
import { ROOT } from "../support/run-kready.ts";
import { outputOf } from "../support/run-program.ts";

const NAMES = ["engine", "policies", "cli"];
const cwd = mkdtempSync(join(tmpdir(), "kready-embed-"));
const run = (program, ...args) => outputOf(program, args, { cwd, env: NPM_ENV });
const tool = (name, ...args) => run(join(ROOT, "node_modules/.bin", name), ...args);
const tarballs = {};

beforeAll(async () => {
  for (const name of NAMES) tarballs[name] = await pack(name, cwd);
  writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
  await run("npm", "install", ...Object.values(tarballs));
});
afterAll(() => rmSync(cwd, { recursive: true, force: true }));

test.each(NAMES)("%s passes publint and arethetypeswrong", async (name) => {
  expect(await tool("publint", "--strict", tarballs[name])).not.toMatch(/Errors:|Warnings:/);
  expect(await tool("attw", "--profile", "esm-only", tarballs[name])).toContain("node16 (from ESM)");
});

test.each(NAMES)("the public API of %s is as the report in api/ has it", async (name) => {
  await expect(readFileSync(join(ROOT, "packages", name, "dist/index.d.ts"), "utf8")).toMatchFileSnapshot(
    join(ROOT, `api/${name}.txt`),
  );
});

test("an install from git has the entry points and the files that the tarball has", () => {
  const manifestIn = (folder) => {
    const { exports, bin, files } = JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
    return JSON.stringify({ exports, bin, files });
  };
  expect(manifestIn(".").replaceAll("packages/cli/", "")).toBe(manifestIn("packages/cli"));
});

test("a fresh project type-checks, and runs without code generation", async () => {
  const hostOf = (scope) => `import { createEngine, parsePolicies, type Status } from "${scope}/engine";
    import { builtinPolicies } from "${scope}/policies";
    import { policies as apps } from "${scope}/policies/apps";
    import { policies as batch } from "${scope}/policies/batch";
    export { builtinGates } from "${scope}/policies/gates";
    export { builtinTexts } from "${scope}/policies/texts";
    import type { Report, wait } from "kready";

    const text = \`{apiVersion: kready/v1, kind: HealthPolicy, metadata: {name: db}, spec: {match: [{group: a.io, kind: A}],
      rules: [{name: up, status: Ready, when: "jsonPath('.status.list[?(@.n > 1)].name').exists(n, n.matches('^b'))"}]}}\`;
    const { policies } = parsePolicies(text, { source: "database.yaml" });
    const object = { apiVersion: "a.io/v1", kind: "A", status: { list: [{ n: 2, name: "b" }] } };
    const status: Status = createEngine({ layers: [builtinPolicies, policies] }).evaluate(object, { now: new Date() }).status;
    const small = createEngine({ layers: [[...apps, ...batch]] });
    const judges = (apiVersion: string, kind: string) => small.evaluate({ apiVersion, kind }).policy;
    console.log(status, small.diagnostics.length, judges("batch/v1", "Job"), judges("v1", "Pod"), judges("v1", "Service"));
    export type Outcome = Awaited<ReturnType<typeof wait>>["outcome"] & Report["outcome"];
    // @ts-expect-error: the types are real
    export const wrong: Status = "Healthy";`;
  writeFileSync(join(cwd, "whole.ts"), hostOf("kready"));
  writeFileSync(join(cwd, "parts.ts"), hostOf("@kready"));
  await tool("tsc", "--strict", "--module", "nodenext", "--target", "es2022", "whole.ts", "parts.ts");
  for (const host of ["whole.js", "parts.js"]) {
    expect(await run(process.execPath, "--disallow-code-generation-from-strings", host)).toBe(
      "Ready 0 job pod undefined\n",
    );
  }
});
