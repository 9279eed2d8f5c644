import type { Report, ResourceReport } from "@kready/engine";
import { problemsIn } from "@kready/engine";
import { printable } from "../system/printable.ts";
import {
  ageOf,
  detailsOf,
  fullName,
  headline,
  inContext,
  logsOf,
  messageOf,
  notesOf,
  standingOf,
  stateOf,
  statusOf,
  timeSpan,
} from "./describe.ts";
import type { Style } from "./style.ts";
import { rowsOfChecks } from "./table.ts";

const COLUMNS = ["", "Resource", "Status", "Reason", "Message"];

/** The report for a pull request or a job summary, with the worst first. */
export function toMarkdown(report: Report, { elapsed }: Pick<Style, "elapsed">): string {
  const checks = report.checks.map((check) => [
    check.state === "skipped" ? "➖" : check.ready ? "✅" : "❌",
    ...[inContext(check, check.name), stateOf(check), check.message].map(text),
  ]);
  const clusters = (report.clusters ?? []).map((cluster) => [
    cluster.ready ? "✅" : "❌",
    ...[cluster.context, standingOf(cluster), cluster.message].map(text),
  ]);
  const problems = problemsIn([...report.resources, ...rowsOfChecks(report.checks)]);
  const rows = [...problems, ...report.resources.filter((row) => row.ready && !row.warnings?.length)];
  const earlier = problemsIn(report.earlier ?? []);
  const facts = [
    report.context && `Context: ${report.context}`,
    elapsed !== undefined && `Duration: ${timeSpan(elapsed)}`,
  ];
  const parts = [
    `### ${text(headline(report))}`,
    text(facts.filter(Boolean).join(" · ")),
    [...report.errors, ...notesOf(report)].map((line) => `- ${text(line)}`).join("\n"),
    table(["", "Context", "State", "Message"], clusters),
    table(["", "Check", "State", "Message"], checks),
    table(
      COLUMNS,
      rows.map((row) => cellsOf(row, report.time)),
    ),
    earlier.length > 0 && "Seen on the way, and gone since:",
    table(
      COLUMNS,
      earlier.map((row) => cellsOf(row, report.time)),
    ),
    ...[...problems, ...earlier].flatMap(logBlocks),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

function cellsOf(row: ResourceReport, time: string): string[] {
  const details = detailsOf(row, { logs: false }).map((line) => `↳ ${line}`);
  const age = ageOf(row, time);
  const status = statusOf(row) + (age && ` for ${age}`);
  return [
    markOf(row),
    ...[fullName(row), status, row.reason].map(text),
    [messageOf(row), ...details].map(text).join("<br>"),
  ];
}

function markOf({ ignored, ready, warnings }: ResourceReport): string {
  if (ignored) return "➖";
  return !ready ? "❌" : warnings?.length ? "⚠️" : "✅";
}

/** No line of a log starts with its own text, so none can close the fence. */
function logBlocks(row: ResourceReport): string[] {
  const causes = (row.causes ?? []).map((cause) => ({ ...cause, context: row.context }));
  const own = row.logs
    ? [`**${text(fullName(row))}**`, ["```text", ...logsOf(row).map(printable), "```"].join("\n")]
    : [];
  return [...own, ...causes.flatMap(logBlocks)];
}

function table(header: readonly string[], rows: readonly string[][]): string {
  const lines = [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return rows.length === 0 ? "" : lines.join("\n");
}

/** No markup, HTML, link or mention survives. */
function text(raw: string): string {
  return printable(raw)
    .replace(/[\\`*_[\]|~$#]|:(?=\/\/)|(?<=www)\./gi, "\\$&")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll("@", "@&#8203;");
}
