import { printable } from "../system/printable.ts";

/** One test case. It passes unless it has `failure` or `skipped`. */
export interface JunitCase {
  readonly group: string;
  readonly name: string;
  readonly failure?: { readonly type: string; readonly message: string; readonly details: readonly string[] };
  readonly skipped?: string;
}

/** One suite of cases as JUnit XML. */
export function toJunit(suite: string, cases: readonly JunitCase[]): string {
  const failures = cases.filter((each) => each.failure).length;
  const skipped = cases.filter((each) => each.skipped !== undefined).length;
  const counts = `name="${xml(suite)}" tests="${cases.length}" failures="${failures}" errors="0" skipped="${skipped}"`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${counts}>`,
    `  <testsuite ${counts}>`,
    ...cases.map(caseOf),
    "  </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}

function caseOf({ group, name, failure, skipped }: JunitCase): string {
  const open = `    <testcase classname="${xml(group)}" name="${xml(name)}"`;
  const body = failure
    ? `<failure type="${xml(failure.type)}" message="${xml(failure.message)}">${failure.details.map(xml).join("\n")}</failure>`
    : skipped !== undefined && `<skipped message="${xml(skipped)}"/>`;
  return body ? `${open}>\n      ${body}\n    </testcase>` : `${open}/>`;
}

function xml(text: string): string {
  const entities: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
  return printable(text).replace(/[&<>"]/g, (character) => entities[character] ?? character);
}
