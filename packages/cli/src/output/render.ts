import type { Report } from "@kready/engine";
import { toJson, toJsonLine } from "./json.ts";
import { toJunitReport } from "./junit-report.ts";
import { toMarkdown } from "./markdown.ts";
import { toNames } from "./names.ts";
import type { Style } from "./style.ts";
import { toTable } from "./table.ts";

/** What writes each format. Those that are seldom wanted are loaded then. */
export const RENDERERS = {
  table: toTable,
  wide: (report, style) => toTable(report, { ...style, wide: true }),
  name: toNames,
  json: toJson,
  yaml: async (report) => (await import("../system/to-yaml.ts")).toYaml(report),
  ndjson: toJsonLine,
  junit: toJunitReport,
  markdown: toMarkdown,
  html: async (report, style) => (await import("./html/page.ts")).toHtml(report, style),
  prometheus: async (report) => (await import("./metrics.ts")).toMetrics(report),
} satisfies Record<string, (report: Report, style: Style) => string | Promise<string>>;

/** A value of `-o`. */
export type Format = keyof typeof RENDERERS;

/** The values of `-o`. */
export const FORMATS = Object.keys(RENDERERS) as readonly Format[];

/** A report in a format. */
export async function render(report: Report, format: Format, style: Style): Promise<string> {
  const { onlyCluster } = style;
  return RENDERERS[format](
    format === "prometheus" && onlyCluster ? { ...report, clusters: [onlyCluster] } : report,
    style,
  );
}
