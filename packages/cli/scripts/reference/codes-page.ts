import { declarationOf, meaningOf, membersOf } from "./doc-comments.ts";
import { assertDescribed, givenNames } from "./given-names.ts";
import { codes, page, table } from "./markdown.ts";

const AUTHORING = "engine/src/authoring";

/** The functions that make a finding from its code, each with the severity that it gives. */
const MAKERS: Readonly<Record<string, string>> = {
  mistake: "error",
  warning: "warning",
  warn: "warning",
  warnAt: "warning",
};

/** The codes of a union, each with the severity that the files under `paths` give it. */
function section(heading: string, path: string, name: string, paths: readonly string[]): string[] {
  const union = declarationOf(`${AUTHORING}/${path}`, name);
  const given = givenNames(paths, "code", Object.keys(MAKERS));
  assertDescribed(given, membersOf(union));
  const rows = membersOf(union).map((code) => {
    const places = given.filter((each) => each.name === code.name);
    const severities = new Set(places.map(({ beside }) => beside.severity ?? MAKERS[beside.callee ?? ""]));
    return [codes([code.name]), [...severities].join(" or "), meaningOf(code)];
  });
  return [`## ${heading}`, meaningOf(union), table(["Code", "Severity", "Meaning"], rows)];
}

/** What `lint`, `import` and `export` report. */
export function codesPage(): string {
  return page("The codes of lint, import and export", "the types of the codes, and the places that give them", [
    ...section("lint", "lint/finding.ts", "LintCode", [
      `${AUTHORING}/lint`,
      "cli/src/commands/lint",
      "cli/src/authoring/read-workspace.ts",
      "cli/src/run/unheeded-copies.ts",
    ]),
    ...section("import", "flux/differences.ts", "DifferenceCode", [`${AUTHORING}/flux/differences.ts`]),
    ...section("export", "export/carry-policy.ts", "ExportCode", [`${AUTHORING}/export`]),
  ]);
}
