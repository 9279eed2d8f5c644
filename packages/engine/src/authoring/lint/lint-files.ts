import { type Diagnostic, suggest } from "@kready/basics";
import { linkGates } from "../../gate/link-gates.ts";
import type { LoadedFile } from "../../load/load-file.ts";
import type { Locate, Path } from "../../load/locator.ts";
import type { Gate, Policy, PolicyTest } from "../../model/documents.ts";
import type { KindSchema } from "../../model/kind-schema.ts";
import { STALE_RULE } from "../../policy/apply-policy.ts";
import { createJudge } from "../../policy/create-judge.ts";
import { type Linked, linkLayers } from "../../policy/link-layers.ts";
import { ambiguousWords } from "./ambiguous-words.ts";
import { checkFields } from "./check-fields.ts";
import type { LintCode, PlacedFinding } from "./finding.ts";
import { lintGate } from "./lint-gate.ts";
import { schemasOfPolicy } from "./schemas-of-policy.ts";
import { unreachableRules } from "./unreachable-rules.ts";

/** What to lint, and against what. */
export interface LintInput {
  /** The layers below the files, which they may extend. */
  readonly below: readonly { readonly policies: readonly Policy[]; readonly gates: readonly Gate[] }[];
  /** The files of each layer that is linted. */
  readonly layers: readonly (readonly LoadedFile[])[];
  /** When given, fields are checked against these, and a policy that matches none is pointed out. */
  readonly schemas?: readonly KindSchema[];
}

type Placed = Omit<PlacedFinding, "at"> & { readonly at?: number | "key" };

const warning = (code: LintCode, message: string, path: Path): Placed => ({ severity: "warning", code, message, path });

/** Everything that loading refuses, and what it lets through but is unlikely to be meant. */
export function lintFiles({ below, layers, schemas }: LintInput): Diagnostic[] {
  const files = layers.flat();
  const policies = [
    ...below.map((layer) => layer.policies),
    ...layers.map((layer) => layer.flatMap((file) => file.policies)),
  ];
  const gates = [...below.map((layer) => layer.gates), ...layers.map((layer) => layer.flatMap((file) => file.gates))];
  const linked = linkLayers(policies, { what: "policy", defines: () => [] });
  const linkedGates = linkGates(gates);
  const ruleNames = new Set(policies.flat().flatMap(({ spec }) => spec.rules?.map(({ name }) => name) ?? []));
  ruleNames.add(STALE_RULE);

  function findingsIn(document: Policy | Gate | PolicyTest, locate: Locate): Placed[] {
    if (document.kind === "HealthGate") return linkedGates.filter(({ gate }) => gate === document).flatMap(lintGate);
    if (document.kind === "HealthPolicy") return lintPolicy(document, linked, schemas);
    return [...lintTest(document, ruleNames), ...ambiguousWords(document, locate)];
  }
  const place = (source: string, locate: Locate, { path, at, ...finding }: Placed): Diagnostic => ({
    ...finding,
    source,
    ...locate(path, at),
  });

  const all = [
    ...files.flatMap((file) => file.diagnostics),
    ...createJudge({ layers: policies }).diagnostics,
    ...linkedGates.flatMap((gate) => gate.diagnostics),
    ...files.flatMap(({ locators }) =>
      [...locators].flatMap(([document, locate]) =>
        findingsIn(document, locate).map((each) => place(document.origin.source, locate, each)),
      ),
    ),
  ];
  const distinct = new Map(all.map((each) => [[each.source, each.line, each.column, each.message].join(), each]));
  return [...distinct.values()].sort(
    (a, b) =>
      (a.source ?? "").localeCompare(b.source ?? "") ||
      (a.line ?? 0) - (b.line ?? 0) ||
      (a.column ?? 0) - (b.column ?? 0),
  );
}

function lintPolicy(
  policy: Policy,
  linked: readonly Linked<Policy>[],
  schemas: readonly KindSchema[] | undefined,
): Placed[] {
  const { rules = [], match } = policy.spec;
  const unreachable = unreachableRules(rules);
  const findings = Array.from(unreachable, ([index, why]) =>
    warning("unreachable-rule", `rule "${rules[index]?.name}" can never decide: ${why}`, ["spec", "rules", index]),
  );
  const chain = linked.find(({ document }) => document === policy)?.chain ?? [policy];
  const usable = [
    ...rules.filter((_, index) => !unreachable.has(index)),
    ...chain.slice(1).flatMap(({ spec }) => spec.rules ?? []),
  ];
  if (match && !chain.at(-1)?.spec.extends && !usable.some(({ status }) => status === "Ready")) {
    findings.push(
      warning("never-ready", "no rule can give Ready, so a wait on this kind never passes", ["metadata", "name"]),
    );
  }

  const kinds = schemasOfPolicy(policy, linked, schemas ?? []);
  if (schemas && kinds.length === 0 && match?.some(({ group }) => group !== "*")) {
    const names = schemas.map(({ group, kind }) => `${group}/${kind}`);
    const hint = suggest(`${match[0]?.group}/${match[0]?.kind}`, names);
    findings.push(
      warning("no-schema", `no schema was found for what this matches, so its fields are not checked${hint}`, [
        "spec",
        "match",
        0,
      ]),
    );
  }
  // One policy may serve kinds and versions that differ, so a finding must hold for all of them.
  const [first = [], ...others] = (kinds.length > 0 ? kinds : [undefined]).map((kind) =>
    checkFields(chain, kind, schemas ?? []),
  );
  const keyOf = ({ path, at, code }: PlacedFinding): string => [...path, at, code].join();
  const elsewhere = others.map((list) => new Set(list.map(keyOf)));
  const shared = first.filter((finding) => elsewhere.every((keys) => keys.has(keyOf(finding))));
  const unseen = match?.find((entry) => entry.kind !== "*" && !kinds.some(({ kind }) => kind === entry.kind));
  const soften = (finding: PlacedFinding): PlacedFinding =>
    unseen && finding.code === "unknown-field"
      ? {
          ...finding,
          severity: "warning",
          message: `${finding.message} (${unseen.kind}, whose schema is not known, may have it)`,
        }
      : finding;
  return [...findings, ...shared.map(soften)];
}

function lintTest({ cases }: PolicyTest, ruleNames: ReadonlySet<string>): Placed[] {
  if (cases.length === 0) return [warning("no-cases", "the test has no cases", ["cases"])];
  return cases.flatMap(({ expect: { rule }, path = [] }) =>
    rule === undefined || ruleNames.has(rule)
      ? []
      : [
          warning("unknown-rule", `no policy that is loaded has a rule "${rule}"${suggest(rule, ruleNames)}`, [
            ...path,
            "expect",
            "rule",
          ]),
        ],
  );
}
