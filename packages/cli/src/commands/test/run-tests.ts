import { formatDiagnostic } from "@kready/basics";
import { unreachedRules } from "../../authoring/engine-tools.ts";
import { readSuites } from "../../authoring/read-suites.ts";
import { pathsOrDefault } from "../../authoring/read-workspace.ts";
import { runSuite } from "../../authoring/run-suite.ts";
import type { CheckOptions } from "../../model/options.ts";
import type { Terminal } from "../../model/terminal.ts";
import { noteLine } from "../../output/follow-progress.ts";
import { styleOf } from "../../output/style.ts";
import { renderTestResults, type TestFormat, unreachedLine } from "../../output/test-results.ts";
import { printable } from "../../system/printable.ts";

/** The flags of `kready test`. `targets` are its paths. */
export interface TestOptions extends CheckOptions {
  readonly output?: TestFormat;
}

/** Runs the tests under some paths, prints the results, and gives the exit code. */
export async function runTests(options: TestOptions, terminal: Terminal): Promise<number> {
  const { stdout, stderr, env } = terminal;
  const { targets = [], strict = false, output = "text" } = options;
  const paths = pathsOrDefault(targets, "test", terminal);
  const { engine, suites, policies, warnings } = await readSuites(paths, options, terminal);
  stderr.write(warnings.map(formatDiagnostic).map(noteLine).join(""));
  const results = suites.flatMap((suite) => runSuite(engine, suite));
  const unreached = unreachedRules(policies, results);
  stdout.write(renderTestResults({ results, unreached, strict }, output, styleOf(stdout, env)));
  if (output === "junit") stderr.write(unreached.map((rule) => `${unreachedLine(rule)}\n`).join(""));
  if (results.length === 0) {
    stderr.write(`error: ${printable(`there are no cases in ${paths.join(", ")}`)}; they go in NAME.test.yaml\n`);
    return 1;
  }
  return results.some(({ mismatches }) => mismatches.length > 0) || (strict && unreached.length > 0) ? 1 : 0;
}
