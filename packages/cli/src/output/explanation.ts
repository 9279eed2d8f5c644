import type { Report, ResourceReport, Trace } from "@kready/engine";
import { printable } from "../system/printable.ts";
import { ageOf, detailsOf, fullName, messageOf, notesOf, statusOf, warningsOf } from "./describe.ts";
import { toJson } from "./json.ts";
import { colourOf, paint, type Style } from "./style.ts";
import { section, traceLines, withoutObjects } from "./trace.ts";

/** A row of a report, with how its verdict came about. An object that was not found has no trace. */
type ExplainedRow = Omit<ResourceReport, "trace"> & { readonly trace?: Trace };

/** A value of `kready explain -o`. */
export type ExplanationFormat = "text" | "json";

/** The rows of a report that was made with traces, explained, in a format. */
export function renderExplanation(report: Report, format: ExplanationFormat, style: Style): string {
  const { checks: _, ...rest } = report;
  if (format === "json") return toJson({ ...rest, kind: "Explanation", resources: report.resources.map(explained) });
  const paragraphs = [
    ...report.resources.map((row) => rowLines(row, report.time, style)),
    notesOf(report).map(printable),
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? [`${lines.join("\n")}\n`] : [])).join("\n");
}

function explained({ trace, ...row }: ResourceReport): ExplainedRow {
  return { ...row, trace: trace && withoutObjects(trace as unknown as Trace) };
}

function rowLines(row: ResourceReport, time: string, style: Style): string[] {
  const { trace } = explained(row);
  const [status, age] = [paint(statusOf(row), colourOf(row.status), style), ageOf(row, time)];
  const body = [
    printable(messageOf(row)),
    ...warningsOf(row).map(printable),
    ...(trace ? traceLines(trace, row.status, style) : []),
    ...section("Causes", detailsOf({ ...row, warnings: [] }).map(printable)),
  ];
  const title = `${printable(fullName(row))} is ${status} (${printable(row.reason)})${age && `, for ${age}`}`;
  return [title, ...body.map((line) => `  ${line}`)];
}
