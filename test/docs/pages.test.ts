import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { loadResults, saveResults } from "../../bench/deploy-results.ts";
import { declarationOf, meaningOf, membersOf } from "../../packages/cli/scripts/reference/doc-comments.ts";
import { generatedFiles } from "../../packages/cli/scripts/reference/generated-files.ts";
import { assertDescribed, givenNames } from "../../packages/cli/scripts/reference/given-names.ts";
import { blocksOf } from "../support/follow-guide.ts";
import { folderWith, kready, ROOT } from "../support/run-kready.ts";

const DOCS = (readdirSync(join(ROOT, "docs"), { recursive: true }) as string[])
  .filter((path) => path.endsWith(".md"))
  .map((path) => `docs/${path}`);
const PAGES = ["README.md", "CHANGELOG.md", "CONTRIBUTING.md", ...DOCS];
const GENERATED = await generatedFiles();
const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** The links of a page that stay in the repository. */
const linksOf = (page) =>
  Array.from(read(page).matchAll(/\]\((?!https:)([^)#\s]*)(?:#([^)]*))?\)/g), ([link, to, anchor]) => ({
    link,
    path: to ? join(dirname(page), to) : page,
    anchor,
  }));

function anchorsOf(page) {
  const headings = read(page)
    .replace(/^```.*?^```/gms, "")
    .match(/^#+ .*/gm);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/^#+ |[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

describe("the manual", () => {
  it.each(Object.entries(GENERATED))("has %s as `npm run generate` writes it", (path, text) => {
    expect(read(path)).toBe(text);
  });

  it.each(PAGES)("has no broken link in %s", (page) => {
    const isBroken = ({ path, anchor }) =>
      !existsSync(join(ROOT, path)) || (anchor && !anchorsOf(path).includes(anchor));
    expect(linksOf(page).filter(isBroken)).toEqual([]);
  });

  it("leads from the README to every page", () => {
    const reached = new Set(["README.md"]);
    for (const page of reached) for (const { path } of linksOf(page)) if (DOCS.includes(path)) reached.add(path);
    expect(DOCS.filter((page) => !reached.has(page))).toEqual([]);
  });

  it("gives kready only flags that it has", () => {
    const known = new Set(GENERATED["docs/reference/commands.md"].match(/(?<=`(-\w, )?)--[\w-]+/g));
    const lines = PAGES.flatMap((page) => read(page).match(/(?<=^|`|\$ )kready [a-z]+ [^`\n]*/gm) ?? []);
    const flags = lines.flatMap((line) => line.split(" -- ")[0].match(/(?<= )--[\w-]+/g) ?? []);
    expect(flags).toContain("--helm-release");
    expect(flags.filter((flag) => !known.has(flag))).toEqual([]);
  });

  it("has policies that lint clean, and a case that passes", async () => {
    const named = blocksOf("docs/reference/policies.md").filter(({ text }) => text.startsWith("# "));
    const cwd = folderWith(Object.fromEntries(named.map(({ text }) => [/\S+\.yaml/.exec(text)[0], text])));
    expect((await kready(["lint", ".", "--strict"], { cwd })).stdout).toMatch(/^0 errors and 0 warnings in 3 files/);
    expect(await kready(["test", "queue.test.yaml"], { cwd })).toMatchObject({ code: 0 });
  });

  it("has the results of the deploys in the README", () => {
    const page = GENERATED["docs/reference/deploys.md"].replace(/ +/g, " ");
    const [, all, kubectl, helm] = /Broken deploys \| 0 of (\d+) \|.*?\| (\d+) of \d+ \| (\d+) of/.exec(page);
    const [, healthy] = /Healthy deploys \| (\d+) of \1 (?:\| \1 of \1 ){3}\|/.exec(page);
    const readme = read("README.md").replace(/\s+/g, " ");
    expect(readme).toContain(`${all} broken deploys`);
    expect(readme).toContain(
      `${/median of \d+ s/.exec(page)}. kubectl passes ${kubectl}, and \`helm --wait\` ${helm}. All pass the ${healthy} healthy`,
    );
  });
});

it("the reference refuses a name that lacks its description, and a description that nothing gives", () => {
  const given = givenNames(["engine/src/authoring/lint/vacuous-all.ts"], "code", []);
  expect(given).toMatchObject([{ name: "vacuous-all", beside: { severity: "warning" } }]);
  expect(() => assertDescribed(given, [])).toThrow("gives vacuous-all, which has no description");
  expect(() => assertDescribed(given, [...given, { name: "gone" }])).toThrow("gone is described, but nothing gives it");
  const [first] = membersOf(declarationOf("engine/src/authoring/lint/finding.ts", "LintCode"));
  expect(meaningOf(first)).toContain("has no such field");
  expect(() => meaningOf({ ...first, doc: "" })).toThrow("needs a doc comment on unknown-field");
});

it("a run of some deploys keeps the results of the others", () => {
  const file = join(folderWith({ results: read("bench/deploy-results.jsonl") }), "results");
  const [first, second, ...rest] = loadResults(file);
  const renewed = { ...second, verify: { end: "failed", seconds: 1 } } as const;
  saveResults([renewed], file);
  expect(loadResults(file)).toEqual([first, renewed, ...rest]);
});
