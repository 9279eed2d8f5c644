import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { filesIn } from "../support/authoring-fixtures.ts";
import { folderWith, kready, ROOT } from "../support/run-kready.ts";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  "CONTRIBUTING.md",
  ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`),
];
const read = (path) => readFileSync(join(ROOT, path), "utf8");
const blocksOf = (page) =>
  Array.from(read(page).matchAll(/^```(\w+)\n(.*?)^```/gms), ([, language, text]) => ({ language, text }));

/** Runs each command of a console block, and compares what it prints. Gives the exit codes. */
async function replay(text, cwd) {
  const codes = [];
  for (const [, command, output] of text.matchAll(/^\$ (?:kready|npm start --) (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
    const { code, stdout, stderr } = await kready(command.split(" "), { cwd });
    expect(stdout + stderr, command).toBe(output);
    codes.push(code);
  }
  return codes;
}

function patch(text, cwd) {
  const [header, ...lines] = text.trimEnd().split("\n");
  const side = (other) => lines.flatMap((line) => (line[0] === other ? [] : `${line.slice(1)}\n`)).join("");
  const path = join(cwd, header.slice("--- ".length));
  expect(readFileSync(path, "utf8")).toContain(side("+"));
  writeFileSync(path, readFileSync(path, "utf8").split(side("+")).join(side("-")));
}

describe("the manual", () => {
  it("has a tutorial that goes as written", async () => {
    const cwd = folderWith(filesIn(join(ROOT, "examples/tutorial")));
    const codes = [];
    for (const { language, text } of blocksOf("docs/tutorial.md")) {
      if (language === "diff") patch(text, cwd);
      else codes.push(...(await replay(text, cwd)));
    }
    expect(codes).toEqual([0, 0, 2, 0, 0, 0, 1]);
  });

  it("shows the true output of the README's first command", async () => {
    const { text } = blocksOf("README.md").find(({ language }) => language === "console");
    expect(await replay(text, ROOT)).toEqual([0]);
  });

  it("has policies that lint clean, and a case that passes", async () => {
    const [queue, deployment, cases] = blocksOf("docs/policies.md")
      .filter(({ text }) => text.startsWith("apiVersion"))
      .map(({ text }) => text);
    const database = blocksOf("README.md").find(({ language }) => language === "yaml").text;
    const cwd = folderWith({ "queue.yaml": queue, "queue.test.yaml": cases, "d.yaml": deployment, "r.yaml": database });
    expect((await kready(["lint", ".", "--strict"], { cwd })).stdout).toMatch(/^0 errors and 0 warnings in 4 files/);
    expect((await kready(["test", "queue.test.yaml"], { cwd })).stdout).toMatch(/^1 passed, 0 failed/m);
  });

  it("has a gate for a bake that lints clean", async () => {
    const { text } = blocksOf("docs/smoke-checks.md").find(({ language }) => language === "yaml");
    const { stdout } = await kready(["lint", ".", "--strict"], { cwd: folderWith({ "shop.yaml": text }) });
    expect(stdout).toMatch(/^0 errors and 0 warnings in 1 file/);
  });

  it.each(PAGES)("has no broken link in %s", (page) => {
    const broken = Array.from(read(page).matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g)).filter(
      ([, to, anchor]) => {
        const path = to ? join(dirname(page), to) : page;
        if (!existsSync(join(ROOT, path))) return true;
        const slug = (heading) =>
          heading
            .toLowerCase()
            .replace(/^#+ |[^\w -]/g, "")
            .replaceAll(" ", "-");
        return (
          anchor &&
          !read(path)
            .match(/^#+ .*/gm)
            .map(slug)
            .includes(anchor)
        );
      },
    );
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});
