import { type Change, type Report, type WaitOptions, wait } from "kready";
import type { Values } from "../protocol/contract.ts";
import type { Host } from "./host.ts";
import { rowsOf } from "./results.ts";

/** How a wait ended. */
export interface Judgement {
  readonly outcome: Report["outcome"];
  readonly results: Values;
  /** All that is in the way, as a diagnostic's detail. */
  readonly reason: string;
  readonly warnings: readonly string[];
}

/** Runs a wait, with its progress in TF_LOG. Rejects with a UsageError. */
export async function judge(options: WaitOptions, signal: AbortSignal, { support, log }: Host): Promise<Judgement> {
  const lineOf = support.createChangeLines();
  function onChange(change: Change): void {
    const line = lineOf(change);
    if (line) log(line);
  }
  const report = await wait({ ...options, signal, onChange });
  const { reason, ...answer } = await support.answerOf(report, options);
  log(answer.message);
  const [headline, ...lines] = reason;
  return {
    outcome: report.outcome,
    results: { ...answer, ready: report.ready, status: report.status, resources: rowsOf(report) },
    reason: [headline, indented(lines)].join("\n\n").trimEnd(),
    warnings: answer.warnings,
  };
}

/** The client wraps the lines of a detail, but for those that start with a space. */
export function indented(lines: readonly string[]): string {
  return lines.map((line) => `  ${line}`).join("\n");
}
