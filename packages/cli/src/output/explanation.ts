import type { Report, ResourceReport, Trace } from "@kready/engine";
import { printable } from "../system/printable.ts";
import { detailsOf, fullName, messageOf, statusOf } from "./describe.ts";
import { toJson } from "./json.ts";
import { colourOf, paint, type Style } from "./style.ts";
import { section, traceLines } from "./trace.ts";

/** A row of a report, with how its verdict came about. An object that was not found has no trace. */
export type ExplainedRow = ResourceReport & { readonly trace?: Trace };

/** A value of `kready explain -o`. */
export type ExplanationFormat = "text" | "json";

/** A report's rows, explained, in a format. */
export function renderExplanation(
  { checks: _, ...report }: Report & { readonly resources: readonly ExplainedRow[] },
  format: ExplanationFormat,
  style: Style,
): string {
  if (format === "json") return toJson({ ...report, kind: "Explanation" });
  return report.resources.map((row) => `${rowLines(row, style).join("\n")}\n`).join("\n");
}

function rowLines(row: ExplainedRow, style: Style): string[] {
  const status = paint(statusOf(row), colourOf(row.status), style);
  const body = [
    printable(messageOf(row)),
    ...(row.trace ? traceLines(row.trace, row.status, style) : []),
    ...section("Causes", detailsOf(row).map(printable)),
  ];
  return [`${printable(fullName(row))} is ${status} (${printable(row.reason)})`, ...body.map((line) => `  ${line}`)];
}
