import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { filesIn } from "../support/authoring-fixtures.ts";
import { blocksOf, followGuide, isShownBy } from "../support/follow-guide.ts";
import { folderWith, ROOT } from "../support/run-kready.ts";
import { textsIn } from "../support/sources.ts";

describe("a guide that needs no cluster goes as written", () => {
  it("the README", async () => {
    expect(await followGuide("README.md", { cwd: ROOT })).toEqual([0]);
  });

  it("write a policy", async () => {
    const cwd = folderWith(filesIn(join(ROOT, "examples/tutorial")));
    expect(await followGuide("docs/guides/write-a-policy.md", { cwd })).toEqual([0, 0, 2, 0, 0, 0, 1]);
  });

  it("share policies", async () => {
    const page = "docs/guides/share-policies.md";
    const files = textsIn(join(ROOT, "examples/sharing"));
    expect(blocksOf(page)).toContainEqual({ language: "yaml", text: files["shop/.kready/config.yaml"] });
    expect(await followGuide(page, { cwd: folderWith(files) })).toEqual([0, 0, 0, 0, 1, 0, 0]);
  });

  it("look into a failure", async () => {
    const cwd = folderWith({ "failed-deploy.jsonl": readFileSync(join(ROOT, "examples/failed-deploy.jsonl")) });
    expect(await followGuide("docs/guides/look-into-a-failure.md", { cwd })).toEqual([3, 3, 0, 0]);
    expect(readFileSync(join(cwd, "run.html"), "utf8")).toContain("cannot reach the database");
  });
});

it.each([
  ["a\nb\nc\n", "a\nb\nc\n", true],
  ["a\nb\nc\n", "…\nc\n", true],
  ["a\nb\nc\n", "a\n…\n", true],
  ["a\nb\nc\n", "a\nb\n", false],
  ["a\nb\nc\n", "…\nb\n", false],
  ["a\nbc\n", "…\nc\n", false],
  ["a\n", ".\n", false],
  ["a   12s\n", "a 3s\n", true],
  ["b   12s\n", "a 3s\n", false],
])("the output %j is shown by %j: %s", (printed, shown, expected) => {
  expect(isShownBy(printed, shown, [/\d+s/g])).toBe(expected);
});
