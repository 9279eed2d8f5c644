import type { Report } from "@kready/engine";
import { UsageError } from "../model/usage-error.ts";
import { toYaml } from "../system/to-yaml.ts";
import { toHtml } from "./html/page.ts";
import { RENDERERS } from "./render.ts";
import { PLAIN, type Style } from "./style.ts";

/** The values of `-o`, but for `prometheus`, which needs more than a report. */
export type ReportFormat = "table" | "wide" | "name" | "json" | "yaml" | "ndjson" | "junit" | "markdown" | "html";

/**
 * A report as the command prints it into a pipe, by default as a table. It has every format but `prometheus`. An
 * unknown format is a `UsageError`.
 */
export function formatReport(report: Report, format: ReportFormat = "table"): string {
  const { prometheus: _, ...shared } = RENDERERS;
  const renderers: Record<ReportFormat, (report: Report, style: Style) => string> = {
    ...shared,
    yaml: toYaml,
    html: toHtml,
  };
  if (Object.hasOwn(renderers, format)) return renderers[format](report, PLAIN);
  throw new UsageError(`there is no format "${format}"; give one of ${Object.keys(renderers).join(", ")}`);
}
