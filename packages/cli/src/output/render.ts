import type { Report } from "@kready/engine";
import { toJson, toJsonLine } from "./json.ts";
import { toJunitReport } from "./junit-report.ts";
import { toMarkdown } from "./markdown.ts";
import { toNames } from "./names.ts";
import type { Style } from "./style.ts";
import { toTable } from "./table.ts";

/** What writes each format. Those that are seldom wanted are loaded then. */
export const RENDERERS = {
  /** The default: checks, then objects with up to five causes each, then a summary. */
  table: toTable,
  /** Adds what is fine, the policy, rule and source, every Pod and cause, and the objects of every check. */
  wide: (report, style) => toTable(report, { ...style, wide: true }),
  /**
   * `TYPE/NAME` for each object, and `check/NAME` for each check. With `--contexts`, the context and a tab come first.
   */
  name: toNames,
  /** The report. */
  json: toJson,
  /** The report. */
  yaml: async (report) => (await import("../system/to-yaml.ts")).toYaml(report),
  /** A line of `kind: Change` for each change, and then the report. */
  ndjson: toJsonLine,
  /**
   * A test case for each object and check, with the context and the duration. Warnings are `system-out`. With
   * `--contexts`, each class name begins with the context.
   */
  junit: toJunitReport,
  /** Tables for a job summary or a pull request, with the context and the duration. */
  markdown: toMarkdown,
  /** The problems with their causes, and each object's statuses over time. It needs no network, and runs no script. */
  html: async (report, style) => (await import("./html/page.ts")).toHtml(report, style),
  /** The metrics, as for node_exporter's textfile collector. */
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
