import { printable } from "../system/printable.ts";

/** One test case. It passes unless it has `failure` or `skipped`. */
export interface JunitCase {
  readonly group: string;
  readonly name: string;
  readonly failure?: { readonly type: string; readonly message: string; readonly details: readonly string[] };
  readonly skipped?: string;
  /** Lines that say more, and decide nothing. */
  readonly output?: readonly string[];
}

/** What is known of a whole suite. */
export interface JunitFacts extends Pick<JunitCase, "output"> {
  /** In milliseconds. */
  readonly elapsed?: number;
  readonly properties?: Readonly<Record<string, string>>;
}

/** One suite of cases as JUnit XML. */
export function toJunit(suite: string, cases: readonly JunitCase[], facts: JunitFacts = {}): string {
  const failures = cases.filter((each) => each.failure).length;
  const skipped = cases.filter((each) => each.skipped !== undefined).length;
  const counts = `name="${xml(suite)}" tests="${cases.length}" failures="${failures}" errors="0" skipped="${skipped}"`;
  const time = facts.elapsed === undefined ? "" : ` time="${(facts.elapsed / 1000).toFixed(3)}"`;
  const properties = Object.entries(facts.properties ?? {}).map(
    ([name, value]) => `<property name="${xml(name)}" value="${xml(value)}"/>`,
  );
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${counts}${time}>`,
    `  <testsuite ${counts}${time}>`,
    ...(properties.length > 0 ? [`    <properties>${properties.join("")}</properties>`] : []),
    ...cases.map(caseOf),
    ...outputOf(facts).map((element) => `    ${element}`),
    "  </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}

function caseOf(testCase: JunitCase): string {
  const { group, name, failure, skipped } = testCase;
  const open = `    <testcase classname="${xml(group)}" name="${xml(name)}"`;
  const result = failure
    ? `<failure type="${xml(failure.type)}" message="${xml(failure.message)}">${failure.details.map(xml).join("\n")}</failure>`
    : skipped !== undefined && `<skipped message="${xml(skipped)}"/>`;
  const body = [...(result ? [result] : []), ...outputOf(testCase)];
  return body.length > 0 ? `${open}>\n      ${body.join("\n      ")}\n    </testcase>` : `${open}/>`;
}

function outputOf({ output = [] }: Pick<JunitCase, "output">): string[] {
  return output.length > 0 ? [`<system-out>${output.map(xml).join("\n")}</system-out>`] : [];
}

function xml(text: string): string {
  const entities: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
  return printable(text).replace(/[&<>"]/g, (character) => entities[character] ?? character);
}
