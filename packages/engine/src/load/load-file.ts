import { asMap, asText, type Diagnostic, mistake, pasteHint, suggest, withoutCredentials } from "@kready/basics";
import type { Config, Gate, Policy, PolicyTest } from "../model/documents.ts";
import { checkConfig } from "./check-config.ts";
import { checkDefinitions } from "./check-definitions.ts";
import { checkGate } from "./check-gate.ts";
import { checkPolicy } from "./check-policy.ts";
import { checkSchema, type DocumentKind } from "./check-schema.ts";
import { checkTest } from "./check-test.ts";
import { DocumentCheck } from "./document-check.ts";
import type { Locate } from "./locator.ts";
import { readYaml, type YamlDocument } from "./read-yaml.ts";
import { singleCases } from "./single-cases.ts";

/** The valid documents of a file, and everything that is wrong with the others. */
export interface LoadedFile {
  readonly policies: readonly Policy[];
  readonly gates: readonly Gate[];
  readonly tests: readonly PolicyTest[];
  readonly configs: readonly Config[];
  readonly diagnostics: readonly Diagnostic[];
  /** Finds places in each policy, gate and test. */
  readonly locators: ReadonlyMap<Policy | Gate | PolicyTest, Locate>;
}

const CHECKS: Readonly<Record<DocumentKind, (check: DocumentCheck) => void>> = {
  HealthPolicy: checkPolicy,
  HealthGate: checkGate,
  HealthPolicyTest: checkTest,
  Config: checkConfig,
};

/** Loads the policies, gates, tests and configs in a file's text. */
export function loadFile(text: string, source: string): LoadedFile {
  const { documents, diagnostics } = readYaml(text, source);
  if (documents.length + diagnostics.length === 0) {
    diagnostics.push(mistake("empty-file", `the file is empty${pasteHint(text)}`, { source, line: 1, column: 1 }));
  }
  const locators = new Map<Policy | Gate | PolicyTest, Locate>();
  const configs: Config[] = [];
  for (const document of documents) {
    const check = new DocumentCheck(document);
    const problems = problemsOf(document, check);
    diagnostics.push(...problems);
    if (problems.length > 0) continue;
    const valid = { ...(document.value as Policy | PolicyTest | Config), origin: { source, places: check.places } };
    if (valid.kind === "Config") configs.push(valid);
    else
      locators.set(
        valid.kind === "HealthPolicyTest" ? { ...valid, cases: singleCases(valid.cases) } : valid,
        document.locate,
      );
  }
  const loaded = [...locators.keys()];
  return {
    policies: loaded.filter((document) => document.kind === "HealthPolicy"),
    gates: loaded.filter((document) => document.kind === "HealthGate"),
    tests: loaded.filter((document) => document.kind === "HealthPolicyTest"),
    configs,
    diagnostics: diagnostics
      .map((each) => ({ ...each, message: withoutCredentials(each.message) }))
      .sort((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0)),
    locators,
  };
}

function problemsOf(document: YamlDocument, check: DocumentCheck): Diagnostic[] {
  const kind = asText(asMap(document.value).kind);
  if (!Object.hasOwn(CHECKS, kind)) {
    const kinds = Object.keys(CHECKS);
    const found = kind ? `not "${kind}"${suggest(kind, kinds)}` : "but the document has none";
    check.report("unknown-kind", `kind must be one of ${kinds.join(", ")}, ${found}`, ["kind"]);
    return check.diagnostics;
  }
  checkDefinitions(check);
  if (check.diagnostics.length > 0) return check.diagnostics;
  check.remember("name", ["metadata", "name"]);
  check.remember("extends", ["spec", "extends"]);
  CHECKS[kind as DocumentKind](check);
  return [...checkSchema(document, kind as DocumentKind), ...check.diagnostics];
}
