import { join } from "node:path";
import { type CatalogFile, ROOT } from "./read-catalog.ts";

/** Where the manual keeps the page. */
export const KINDS_PAGE = join(ROOT, "../../docs/kinds.md");

const INTRODUCTION = `# Built-in kinds

<!-- \`npm run kinds\` writes this page from packages/policies/catalog. -->

Each kind links to its policy, which names its sources; \`kready policies NAME\` prints it too. \`*\` is every other kind of
the group. A kind that is only configuration is ready once it exists, unless it reports a fault. All others are judged by
[\`conventions\`](policies.md#which-policy).

| Group | Judged by status | Only configuration |
| ----- | ---------------- | ------------------ |
`;

/** The manual's page of the kinds that these files cover. */
export function listKinds(files: readonly CatalogFile[]): string {
  const entries = files.flatMap(({ path, policies }) =>
    policies.flatMap(({ spec }) =>
      (spec.match ?? []).map(({ group, kind }) => ({
        group,
        link: `[${kind.replace("*", "\\*")}](../packages/policies/${path})`,
        configuration: spec.extends === "configuration",
      })),
    ),
  );
  const groups = [...new Set(entries.map(({ group }) => group))].filter((group) => group !== "*").sort();
  const rows = groups.map((group) => {
    const cell = (configuration: boolean): string => {
      const own = entries.filter((entry) => entry.group === group && entry.configuration === configuration);
      return [...new Set(own.map(({ link }) => link))].sort().join(", ");
    };
    return `| ${group ? `\`${group}\`` : "core"} | ${cell(false)} | ${cell(true)} |\n`;
  });
  return INTRODUCTION + rows.join("");
}
