import type { CaseResult, UnreachedRule } from "../model/test-results.ts";
import { printable } from "../system/printable.ts";
import { toJson } from "./json.ts";
import { type JunitCase, toJunit } from "./junit.ts";
import { paint, type Style } from "./style.ts";
import { traceLines, withoutObjects } from "./trace.ts";

/** A value of `kready test -o`. */
export type TestFormat = "text" | "json" | "junit";

/** What a run of tests found. */
export interface TestResults {
  readonly results: readonly CaseResult[];
  readonly unreached: readonly UnreachedRule[];
  /** An unreached rule is a failure. */
  readonly strict: boolean;
}

const PLAIN: Style = { width: Infinity, colour: false };

/** Test results in a format. */
export function renderTestResults(found: TestResults, format: TestFormat, style: Style): string {
  const { results, unreached } = found;
  if (format === "junit") return toJunit("kready test", junitCases(found));
  const failures = results.filter(({ mismatches }) => mismatches.length > 0);
  const [passed, failed] = [results.length - failures.length, failures.length];
  if (format === "json") {
    const rules = unreached.map(({ source, ...rule }) => ({ ...rule, file: source }));
    return toJson({ passed, failed, cases: results.map(toRecord), unreached: rules });
  }
  const lines = failures.flatMap((result) => [
    `${paint("FAIL", "red", style)} ${printable(`${result.source}:${result.line}: ${result.testCase.name}`)}`,
    ...detailsOf(result, style).map((line) => `  ${line}`),
    "",
  ]);
  const rules =
    unreached.length > 0 ? `, ${unreached.length} ${unreached.length > 1 ? "rules" : "rule"} not reached` : "";
  return [...lines, ...unreached.map(unreachedLine), `${passed} passed, ${failed} failed${rules}\n`].join("\n");
}

/** An unreached rule in one line. */
export function unreachedLine({ source, line, policy, rule }: UnreachedRule): string {
  return printable(`${source}:${line}: no case reaches rule "${rule}" of ${policy}`);
}

function differencesOf({ mismatches }: CaseResult): string[] {
  return mismatches.map(({ field, expected, actual }) =>
    printable(`${field}: expected ${field === "message" ? "to contain " : ""}"${expected}", got "${actual}"`),
  );
}

function detailsOf(result: CaseResult, style: Style): string[] {
  const { status, reason, message, trace } = result.verdict;
  return [
    ...differencesOf(result),
    printable(`verdict: ${status} (${reason}): ${message}`),
    ...(trace ? traceLines(withoutObjects(trace), status, style) : []),
  ];
}

function toRecord({ source, line, testCase, verdict, mismatches }: CaseResult): object {
  const { status, reason, message, policy, rule } = verdict;
  return {
    name: testCase.name,
    file: source,
    line,
    passed: mismatches.length === 0,
    expected: testCase.expect,
    actual: { status, reason, message, policy, rule },
    mismatches,
  };
}

function junitCases({ results, unreached, strict }: TestResults): JunitCase[] {
  const ofCase = (result: CaseResult): JunitCase => {
    const message = differencesOf(result).join("; ");
    const failure = message ? { type: "Mismatch", message, details: detailsOf(result, PLAIN) } : undefined;
    return { group: result.source, name: result.testCase.name, failure };
  };
  const ofRule = (rule: UnreachedRule): JunitCase => ({
    group: rule.source,
    name: `a case reaches rule ${rule.rule}`,
    failure: { type: "Unreached", message: unreachedLine(rule), details: [] },
  });
  return [...results.map(ofCase), ...(strict ? unreached.map(ofRule) : [])];
}
