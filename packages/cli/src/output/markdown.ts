import type { Report, ResourceReport } from "@kready/engine";
import { printable } from "../system/printable.ts";
import { detailsOf, fullName, headline, messageOf, stateOf, statusOf } from "./describe.ts";

/** The report for a pull request or a job summary, with what does not pass first. */
export function toMarkdown(report: Report): string {
  const checks = report.checks.map((check) => [
    mark(check.ready, check.state === "skipped"),
    ...[check.name, stateOf(check), check.message].map(text),
  ]);
  const resources = report.resources.toSorted((a, b) => Number(a.ready) - Number(b.ready)).map(cellsOf);
  const parts = [
    `### ${text(headline(report))}`,
    report.errors.map((error) => `- ${text(error)}`).join("\n"),
    table(["", "Check", "State", "Message"], checks),
    table(["", "Resource", "Status", "Reason", "Message"], resources),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

function cellsOf(row: ResourceReport): string[] {
  const message = [messageOf(row), ...detailsOf(row).map((line) => `↳ ${line}`)].map(text).join("<br>");
  return [mark(row.ready, row.ignored), ...[fullName(row), statusOf(row), row.reason].map(text), message];
}

function mark(ready: boolean, aside?: boolean): string {
  return aside ? "➖" : ready ? "✅" : "❌";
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
