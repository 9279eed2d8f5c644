import { cpSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { deadLinksIn, NPM_ENV, pack } from "../support/packages.ts";
import { findProgram, hasPrograms } from "../support/programs.ts";
import { folderWith, ROOT } from "../support/run-kready.ts";
import { outputOf } from "../support/run-program.ts";

const MAIN_JOB = ["check", "--local", "-f", join(ROOT, "examples/shop.yaml")];
const scratch = mkdtempSync(join(tmpdir(), "kready-install-"));
const repository = join(scratch, "repository");
const sources = {};

beforeAll(async () => {
  sources.tarball = [await pack("cli", scratch)];
  // A repository of the working tree, so that what is not committed yet is tested too.
  const git = (cwd, ...args) => outputOf("git", args, { cwd, env: NPM_ENV });
  const files = (await git(ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard")).split("\0");
  mkdirSync(repository);
  for (const file of files) if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(repository, file));
  await git(repository, "init", "--quiet");
  await git(repository, "add", "--all");
  await git(
    repository,
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "--quiet",
    "--message=Test",
  );
  sources.git = ["--install-links", `git+${pathToFileURL(repository)}`];
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

// An install from git builds everything, so each Node makes one, and between them both kinds.
describe.for([
  ["this Node", true, () => process.execPath, { local: ["tarball", "git"], global: ["tarball"] }],
  [
    "Node 24",
    hasPrograms("node24"),
    () => realpathSync(findProgram("node24")),
    { local: ["tarball"], global: ["tarball", "git"] },
  ],
])("on %s", ([, available, node, installs]) => {
  const envWith = (...folders) => ({ ...NPM_ENV, PATH: [...folders, dirname(node()), NPM_ENV.PATH].join(delimiter) });

  test.skipIf(!available).for(installs.local)(
    "a local install from %s runs, is a library, and has its manual",
    { timeout: 400_000 },
    async (from) => {
      const cwd = folderWith({ "package.json": "{}" });
      const env = envWith(join(cwd, "node_modules/.bin"));
      await outputOf("npm", ["install", sources[from].at(-1)], { cwd, env });
      expect(await outputOf("kready", MAIN_JOB, { cwd, env })).toContain("Ready: 5 of 5 ready");
      const options = JSON.stringify({ local: true, files: MAIN_JOB.slice(-1) });
      writeFileSync(
        join(cwd, "use.mjs"),
        `import { check } from "kready";
        import { createEngine } from "kready/engine";
        import { builtinPolicies } from "kready/policies";
        import { policies } from "kready/policies/batch";
        const job = { apiVersion: "batch/v1", kind: "Job" };
        const judges = (layer) => createEngine({ layers: [layer] }).evaluate(job).policy;
        console.log((await check(${options})).outcome, judges(builtinPolicies), judges(policies));`,
      );
      expect(await outputOf(node(), ["use.mjs"], { cwd, env })).toBe("passed job job\n");
      expect(deadLinksIn(cwd)).toEqual([]);
    },
  );

  test.skipIf(!available || !hasPrograms("kubectl")).for(installs.global)(
    "a global install from %s runs, also as a kubectl plugin",
    { timeout: 400_000 },
    async (from) => {
      const cwd = folderWith();
      const env = envWith(join(cwd, "bin"));
      await outputOf("npm", ["install", "--global", "--prefix", cwd, ...sources[from]], { cwd, env });
      expect(await outputOf("kready", MAIN_JOB, { cwd, env })).toContain("Ready: 5 of 5 ready");
      expect(await outputOf(findProgram("kubectl"), ["ready", ...MAIN_JOB, "-o", "name"], { cwd, env })).toContain(
        "job.batch/migrate\n",
      );
    },
  );
});

test("in a fresh clone, npm start sets itself up and does the main job", { timeout: 400_000 }, async () => {
  const output = await outputOf("npm", ["start", "--silent", "--", ...MAIN_JOB, "-o", "json"], {
    cwd: repository,
    env: NPM_ENV,
  });
  expect(JSON.parse(output).outcome).toBe("passed");
});
