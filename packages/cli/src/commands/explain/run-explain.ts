import type { Report } from "@kready/engine";
import type { CheckOptions } from "../../model/options.ts";
import type { Terminal } from "../../model/terminal.ts";
import { UsageError } from "../../model/usage-error.ts";
import { type ExplanationFormat, renderExplanation } from "../../output/explanation.ts";
import { noteLine } from "../../output/follow-progress.ts";
import { styleOf } from "../../output/style.ts";
import { run } from "../../run/run.ts";
import { showErrors } from "../show-run.ts";

/** Runs a check with tracing on, so that the verdicts are the check's own, and prints how each came about. */
export async function runExplain(
  options: CheckOptions,
  format: ExplanationFormat,
  terminal: Terminal,
): Promise<Report> {
  const { stdout, stderr, env, signal } = terminal;
  const { targets, files, kustomize, helmRelease } = options;
  if (![targets, files, kustomize, helmRelease].some((subject) => subject?.length)) {
    throw new UsageError("say what to explain: TYPE/NAME, TYPE, or -f FILE with --local for the file's own contents");
  }
  const announce = (message: string): unknown => stderr.write(noteLine(message));
  const report = await run("check", { ...options, signal, announce, trace: true }, terminal);
  stdout.write(renderExplanation(report, format, styleOf(stdout, env)));
  showErrors(report, options, terminal);
  return report;
}
