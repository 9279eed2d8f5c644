import type { Policy } from "@kready/engine";
import type { CatalogFile } from "../../../policies/scripts/read-catalog.ts";
import { FALLBACK, linkToFile } from "./catalogue-pages.ts";
import { declarationOf, meaningOf, membersOf } from "./doc-comments.ts";
import { assertDescribed, type Given, givenNames } from "./given-names.ts";
import { codes, page, plain, table } from "./markdown.ts";

type Rule = NonNullable<Policy["spec"]["rules"]>[number] & { readonly policy: string };

const MODEL = "engine/src/model/reasons.ts";
const STAGES = ["policy", "store", "track", "report", "wait", "explain"].map((folder) => `engine/src/${folder}`);

/** The engine's own reasons, and those of the built-in policies' rules. */
export function reasonsPage(files: readonly CatalogFile[]): string {
  const rules = files.flatMap(({ path, policies }) =>
    policies
      .filter(({ metadata }) => metadata.name !== FALLBACK)
      .flatMap(({ metadata, spec }) =>
        (spec.rules ?? []).map((rule): Rule => ({ ...rule, policy: linkToFile(metadata.name, path) })),
      ),
  );
  return page("Reasons", `[the engine's reasons](../../packages/${MODEL}) and the rules of the catalogue`, [
    "Find the reason that kready printed, here or among [the warnings](warnings.md). For any other, `kready explain` shows the rule that gave it.",
    ...ownReasons(),
    "## From the built-in policies",
    "A reason that is _reported_ comes from the kubelet or a controller. [Waiting](waiting.md#what-is-stuck) says what stuck means.",
    table(["Reason", "Status", "Stuck", "Meaning, and what to do", "Policy"], describedRules(rules)),
    "## Other faults",
    "Each policy's file says when it gives these.",
    table(["Policy", "Reasons"], otherFaults(rules)),
  ]);
}

function ownReasons(): string[] {
  const reasons = membersOf(declarationOf(MODEL, "OwnReasons"));
  const warnings = membersOf(declarationOf(MODEL, "OwnWarning"));
  const statuses = new Map(reasons.map(({ name, node }) => [name, JSON.parse(node.getText()) as string]));
  const given = givenNames(STAGES, "reason", ["unknown", "notYet", "toUnreadRow"]);
  const ofGaps = membersOf(declarationOf("engine/src/track/gaps-of.ts", "REASONS")).map(
    ({ node }): Given => ({ name: JSON.parse(node.getText()), file: node.getSourceFile().fileName, beside: {} }),
  );
  assertDescribed([...given, ...ofGaps], [...reasons, ...warnings]);
  const odd = given.find(({ name, beside }) => beside.status && beside.status !== statuses.get(name));
  if (odd) throw new Error(`${odd.file} gives ${odd.name} with another status than ${MODEL} has`);
  return [
    "## From kready",
    table(
      ["Reason", "Status", "Meaning, and what to do"],
      reasons.map((each) => [codes([each.name]), statuses.get(each.name) ?? "", meaningOf(each)]),
    ),
    "## Warnings from kready",
    table(
      ["Reason", "Meaning"],
      warnings.map((each) => [codes([each.name]), meaningOf(each)]),
    ),
  ];
}

/** A rule that can make `verify` give up by `stuckAfter` must say why. */
function describedRules(rules: readonly Rule[]): string[][] {
  const silent = rules.find(({ stuckAfter, description }) => stuckAfter && !description);
  if (silent) throw new Error(`${silent.policy}: rule ${silent.name} has a stuckAfter, and needs a description`);
  return rules
    .filter(({ description }) => description)
    .map((rule) => [
      reasonOf(rule) ?? "_reported_",
      rule.status,
      stuckTimeOf(rule),
      plain(rule.description),
      rule.policy,
    ])
    .sort(([a = ""], [b = ""]) => a.localeCompare(b, "en"));
}

function otherFaults(rules: readonly Rule[]): string[][] {
  const faults = rules.filter(
    (rule) => ["Degraded", "Failed"].includes(rule.status) && !rule.description && reasonOf(rule),
  );
  return [...new Set(faults.map(({ policy }) => policy))].map((policy) => [
    policy,
    [...new Set(faults.filter((rule) => rule.policy === policy).map(reasonOf))].join(", "),
  ]);
}

/** A rule's reason, if it is written out. */
function reasonOf({ reason }: Rule): string | undefined {
  return reason && !reason.includes("${") ? codes([reason]) : undefined;
}

/** Of a time that is computed, it gives the durations that the expression has, in their order. */
function stuckTimeOf({ status, stuckAfter }: Rule): string {
  if (status === "Degraded" || stuckAfter === "0s") return "at once";
  if (!stuckAfter) return "";
  const times = stuckAfter.includes("${") ? stuckAfter.match(/(?<=')\d+[smh](?=')/g) : [stuckAfter];
  return times ? `after ${times.join(" or ")}` : "after a computed time";
}
