import type { Identity } from "@kready/basics";
import type { Engine, Report, Trace, Verdict } from "@kready/engine";
import type { CheckOptions } from "../../model/options.ts";
import type { Terminal } from "../../model/terminal.ts";
import { UsageError } from "../../model/usage-error.ts";
import { type ExplanationFormat, renderExplanation } from "../../output/explanation.ts";
import { styleOf } from "../../output/style.ts";
import { withoutObjects } from "../../output/trace.ts";
import { run } from "../../run/run.ts";
import { printable } from "../../system/printable.ts";

/** Runs a check with tracing on, so that the verdicts are the check's own, and prints how each came about. */
export async function runExplain(
  options: CheckOptions,
  format: ExplanationFormat,
  terminal: Terminal,
): Promise<Report> {
  const { stdout, stderr, env, signal } = terminal;
  if (!options.targets?.length && !options.files?.length) {
    throw new UsageError("say what to explain: TYPE/NAME, TYPE, or -f FILE with --local for the file's own contents");
  }
  // A live object is judged again as its related objects arrive. One from a file is judged once, and names may repeat.
  const traces = new Map<string | number, Trace | undefined>();
  const keyOf = ({ apiVersion, kind, namespace, name }: Identity, index: number): string | number =>
    options.local ? index : [apiVersion, kind, namespace, name].join(" ");
  const wrapEngine = (engine: Engine): Engine => ({
    ...engine,
    evaluate(object, given): Verdict {
      const { trace, ...verdict } = engine.evaluate(object, { ...given, trace: true });
      traces.set(keyOf(verdict, traces.size), trace && withoutObjects(trace));
      return verdict;
    },
  });
  const report = await run("check", { ...options, signal, wrapEngine }, terminal);
  const resources = report.resources.map((row, index) => ({ ...row, trace: traces.get(keyOf(row, index)) }));
  stdout.write(renderExplanation({ ...report, resources }, format, styleOf(stdout, env)));
  for (const error of report.errors) stderr.write(`error: ${printable(error)}\n`);
  if (options.files && report.outcome === "unreachable") {
    stderr.write("To explain the file's own contents, with no cluster, add --local.\n");
  }
  return report;
}
