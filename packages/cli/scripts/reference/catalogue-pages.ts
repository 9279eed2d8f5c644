import { listKinds } from "../../../policies/scripts/list-kinds.ts";
import type { CatalogFile } from "../../../policies/scripts/read-catalog.ts";
import { codes, page, plain, table } from "./markdown.ts";

const CATALOGUE = "[the catalogue](../../packages/policies/catalog)";

/** The policy that judges the kinds that have no other. */
export const FALLBACK = "conventions";

/** The kinds that have a policy, the rules for the rest, and the policies that are made to be extended. */
export function kindsPage(files: readonly CatalogFile[]): string {
  const bases = files
    .filter(({ folder }) => folder === "patterns")
    .flatMap(({ path, policies }) =>
      policies
        .filter(({ spec }) => !spec.match)
        .map(({ metadata, spec }) => [linkToFile(metadata.name, path), plain(spec.description)]),
    );
  return page("Built-in kinds", CATALOGUE, [
    listKinds(files),
    "## The fallback",
    `\`${FALLBACK}\` judges every other kind, by the first of these rules that is true.`,
    table(["Rule", "Status", "When"], fallbackRules(files)),
    "## Policies to extend",
    table(["Policy", "Meaning"], bases),
  ]);
}

function fallbackRules(files: readonly CatalogFile[]): string[][] {
  const fallback = files.flatMap(({ policies }) => policies).find(({ metadata }) => metadata.name === FALLBACK);
  return (fallback?.spec.rules ?? []).map(({ name, status, description }) => {
    if (!description) throw new Error(`the reference needs a description of rule ${name} of ${FALLBACK}`);
    return [codes([name]), status, plain(description)];
  });
}

/** The params and checks of each built-in gate. */
export function gatesPage(files: readonly CatalogFile[]): string {
  const sections = files
    .flatMap(({ gates }) => gates)
    .flatMap(({ metadata, spec }) => {
      const checks = (spec.checks ?? []).map(({ name, needs = [], description }) => [
        codes([name]),
        codes(needs),
        plain(description),
      ]);
      const params = Object.entries(spec.params ?? {}).map(([name, param]) => [
        codes([name]),
        param.enum ? codes(param.enum) : param.type,
        codes([typeof param.default === "string" ? param.default : JSON.stringify(param.default)]),
        plain(param.description),
      ]);
      return [
        `## ${metadata.name}`,
        plain(spec.description),
        spec.extends
          ? `It has the checks and params of \`${spec.extends}\` too. One of the same name replaces that one.`
          : "",
        table(["Check", "Needs", "Passes when"], checks),
        table(["Param", "Type", "Default", "Meaning"], params),
      ];
    });
  const introduction = "`kready policies NAME` prints a gate as YAML to copy. Give a param as `--set NAME=VALUE`.";
  return page("Built-in gates", "[the gates](../../packages/policies/gates)", [introduction, ...sections]);
}

/** Every warning of a built-in policy: first those that are described, and then the names of the rest. */
export function warningsPage(files: readonly CatalogFile[]): string {
  const warnings = files.flatMap(({ path, policies }) =>
    policies.flatMap(({ metadata, spec }) =>
      (spec.warnings ?? []).map(({ name, reason = reasonOf(name), description }) => ({
        reason: reason.includes("${") ? "the controller's" : codes([reason]),
        policy: linkToFile(metadata.name, path),
        meaning: plain(description),
      })),
    ),
  );
  const described = warnings.filter(({ meaning }) => meaning).sort((a, b) => a.reason.localeCompare(b.reason, "en"));
  const rest = warnings.filter(({ meaning }) => !meaning);
  const rowOf = (policy: string): string[] => [
    policy,
    rest.flatMap((each) => (each.policy === policy ? each.reason : [])).join(", "),
  ];
  return page("Built-in warnings", CATALOGUE, [
    "A [warning](../concepts.md#warnings) blocks only under `--strict`. A few more come [from kready itself](reasons.md#warnings-from-kready).",
    table(
      ["Reason", "Policy", "Meaning"],
      described.map(({ reason, policy, meaning }) => [reason, policy, meaning]),
    ),
    "## Others",
    "Each policy's file says when it gives these.",
    table(["Policy", "Reasons"], [...new Set(rest.map(({ policy }) => policy))].map(rowOf)),
  ]);
}

/** The reason of a warning that gives none. */
function reasonOf(name: string): string {
  return name.replace(/(?:^|[-_.])(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** A link to a file of the catalogue. */
export function linkToFile(name: string, path: string): string {
  return `[${name}](../../packages/policies/${path})`;
}
