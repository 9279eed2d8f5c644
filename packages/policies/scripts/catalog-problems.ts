import { asMap, formatDiagnostic } from "@kready/basics";
import { createEngine, type Engine, type Policy, type Verdict } from "@kready/engine";
import { type CaseResult, type PolicyTest, runCases, unreachedRules } from "@kready/engine/authoring";
import type { CatalogFile } from "./read-catalog.ts";

/** What a controller leaves before it has anything to say. */
const BLANKS = {
  "no status": {},
  "an empty status": { status: {} },
  "null conditions": { status: { conditions: null } },
};

/** Runs the catalogue's cases, and holds the files that `judged` accepts to the catalogue's own rules. */
export function catalogProblems(
  files: readonly CatalogFile[],
  judged: (folder: string) => boolean,
): { cases: number; problems: string[] } {
  const all = files.flatMap((file) => file.policies);
  const engine = createEngine({ layers: [all] });
  const tests = files.flatMap((file) => file.tests);
  const results = tests.flatMap((test) => runCases(engine, test));
  const own = files.filter((file) => judged(file.folder) && file.policies.length > 0);
  const policies = own.flatMap((file) => file.policies);
  const problems = [
    ...[...files.flatMap((file) => file.diagnostics), ...engine.diagnostics].map(formatDiagnostic),
    ...results.flatMap(({ source, line, testCase, verdict, mismatches }) =>
      mismatches.map(
        ({ field, expected, actual }) =>
          `${source}:${line}: ${testCase.name}: expected ${field} "${expected}", got "${actual}" (${verdict.policy}/${verdict.rule}: ${verdict.message})`,
      ),
    ),
    ...results.flatMap(({ source, line, verdict }) =>
      [verdict, ...(verdict.warnings ?? [])]
        .filter(isBroken)
        .map(({ message }) => `${source}:${line}: an expression has an error in it: ${message}`),
    ),
    ...unreachedRules(policies, results).map(
      ({ source, line, rule }) => `${source}:${line}: no case reaches "${rule}"`,
    ),
    ...tests.flatMap((test) => unreadProblems(test, engine, all)),
    ...own.flatMap((file) => layoutProblems(file, files)),
    ...policies.flatMap((policy) => blankProblems(policy, engine, results)),
  ];
  return { cases: results.length, problems };
}

/** Whether a verdict or a warning shows an expression that could not run. */
function isBroken({ reason, message }: { readonly reason: string; readonly message: string }): boolean {
  return reason === "RuleError" || /<.* is absent>|<cannot apply /.test(message);
}

/** A case that is not ready must not pass once its related objects cannot be read; from a file it may, with a warning. */
function unreadProblems(test: PolicyTest, engine: Engine, policies: readonly Policy[]): string[] {
  const passingWith = (related: "forbidden" | undefined): CaseResult[] =>
    runCases(engine, { ...test, cases: test.cases.map((each) => ({ ...each, related })) }).filter(
      ({ testCase, verdict }) =>
        testCase.expect.status !== "Ready" && verdict.status === "Ready" && !doesWithout(verdict, policies),
    );
  if (!test.cases.some(({ related }) => related)) return [];
  const unwarned = passingWith(undefined).filter(({ verdict }) => !verdict.warnings);
  return [
    ...passingWith("forbidden")
      .filter((result) => !warnsOfItsParts(result) && !skipsOnPurpose(result, policies))
      .map(
        ({ source, line }) => `${source}:${line}: it is Ready where related objects are forbidden; set \`required\``,
      ),
    ...unwarned.map(({ source, line }) => `${source}:${line}: it is Ready from a file, with no warning`),
  ];
}

/** A policy's related entries, with those that it inherits. */
function entriesOf(name: string | undefined, policies: readonly Policy[]): NonNullable<Policy["spec"]["related"]> {
  const spec = policies.find(({ metadata }) => metadata.name === name)?.spec;
  return spec ? { ...entriesOf(spec.extends, policies), ...spec.related } : {};
}

/** The policy has said, by `optional`, that it does without every entry that could not be read. */
function doesWithout({ policy, unavailable = [] }: Verdict, policies: readonly Policy[]): boolean {
  const entries = entriesOf(policy, policies);
  return (
    Object.values(entries).some(({ optional }) => optional) && unavailable.every((name) => entries[name]?.optional)
  );
}

/** Who may read only a workload or a Pod must still be able to wait for it. Its own status passes it then, with a warning. */
function warnsOfItsParts({ verdict }: CaseResult): boolean {
  const isWorkload = verdict.apiVersion === "apps/v1" || ["Pod", "ReplicationController"].includes(verdict.kind);
  return isWorkload && !!verdict.warnings?.some(({ reason }) => reason === "NotChecked");
}

/** A written `required: false` says that the object's own status is good enough for who may read no more. */
function skipsOnPurpose({ verdict }: CaseResult, policies: readonly Policy[]): boolean {
  const entries = entriesOf(verdict.policy, policies);
  return !!verdict.unavailable?.every((name) => entries[name]?.required === false);
}

function layoutProblems({ path, folder, policies }: CatalogFile, files: readonly CatalogFile[]): string[] {
  const [{ metadata, spec }, other] = policies as [Policy, Policy?];
  const tested = files.some((file) => file.path === path.replace(/\.yaml$/, ".test.yaml"));
  return [
    (other || !path.endsWith(`/${metadata.name}.yaml`)) && "a file holds one policy, and is named for it",
    !spec.description && "it needs a description",
    folder !== "patterns" && !spec.sources?.length && "it needs sources",
    spec.match && !tested && "it needs a test file",
  ].flatMap((problem) => (problem ? [`${path}: ${problem}`] : []));
}

/** No error on an object without a status, and Ready only by a rule that a case shows to mean it. */
function blankProblems(policy: Policy, engine: Engine, results: readonly CaseResult[]): string[] {
  const meant = results
    .filter(({ verdict }) => verdict.policy === policy.metadata.name && verdict.status === "Ready")
    .filter(({ testCase }) => Object.keys(asMap(testCase.object?.status)).length === 0)
    .map(({ verdict }) => verdict.rule);
  return (policy.spec.match ?? []).flatMap(({ group, kind, versions = ["v1"] }) =>
    Object.entries(BLANKS).flatMap(([what, blank]) => {
      const apiVersion = [group.replace("*", "any"), versions[0]].filter(Boolean).join("/");
      const object = {
        apiVersion,
        kind: kind.replace("*", "Any"),
        metadata: { name: "blank", generation: 1 },
        ...blank,
      };
      const { status, reason, rule, message } = engine.evaluate(object, { now: new Date(0) });
      const wrong =
        isBroken({ reason, message }) || status === "Failed" || (status === "Ready" && !meant.includes(rule));
      return wrong ? [`${policy.origin.source}: ${kind} with ${what} is ${status} by "${rule}": ${message}`] : [];
    }),
  );
}
