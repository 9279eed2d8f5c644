import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../../../../test/support/connection-fixtures.ts";
import { listFiles } from "./list-files.ts";

/** The YAML files under `top`, among these files and links to folders. */
async function list(files, links) {
  const { dir, write } = scratch();
  for (const file of files) write(file, "");
  for (const [link, target] of Object.entries(links)) symlinkSync(join(dir, target), join(dir, link), "junction");
  return (await listFiles("top", { cwd: dir }, [".yaml"])).map((path) => path.replaceAll("\\", "/"));
}

test("a linked folder is read, once", async () => {
  const links = { "top/one": "shared", "top/two": "shared" };
  expect(await list(["top/a.yaml", "shared/b.yaml"], links)).toEqual(["top/a.yaml", "top/one/b.yaml"]);
});

test("links that lead back, or round in a circle, add nothing", async () => {
  const links = { "top/self": "top", "top/up": ".", "top/out": "shared", "shared/back": "top" };
  expect(await list(["top/a.yaml", "shared/b.yaml", "beside.yaml"], links)).toEqual(["top/a.yaml", "top/out/b.yaml"]);
});

test("a broken link that may be to a folder is an error", async () => {
  await expect(list(["top/a.yaml"], { "top/team": "absent" })).rejects.toThrow("team: no such file or folder");
  expect(await list(["top/a.yaml"], { "top/README.md": "absent" })).toEqual(["top/a.yaml"]);
});
