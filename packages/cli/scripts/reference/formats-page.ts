import type { Report } from "@kready/engine";
import { toMetrics } from "../../src/output/metrics.ts";
import { declarationOf, meaningOf, membersOf } from "./doc-comments.ts";
import { codes, page, plain, table } from "./markdown.ts";

/** A report with one of everything, so that each gauge has a series. */
const SAMPLE = {
  resources: [{ apiVersion: "v1", kind: "Pod", name: "web", ready: true, status: "Ready" }],
  checks: [{ name: "api", state: "passed", ready: true }],
  clusters: [{ context: "prod", reachable: true }],
} as Report;

/** The values of `-o`, the types of change, and the gauges. */
export async function formatsPage(): Promise<string> {
  const formats = membersOf(declarationOf("cli/src/output/render.ts", "RENDERERS"));
  const change = declarationOf("engine/src/model/change.ts", "Change");
  const gauges = (await toMetrics(SAMPLE)).matchAll(/^# HELP (\S+) (.*)\n# TYPE .*\n\1\{(.*)\}/gm);
  return page("Formats, changes and metrics", "the table of formats, the type of a change, and the metrics' own help", [
    "## Formats",
    table(
      ["`-o`", "Result"],
      formats.map((each) => [codes([each.name]), meaningOf(each)]),
    ),
    "## Changes",
    meaningOf(change),
    table(
      ["`type`", "Has", "When"],
      membersOf(change).map((each) => {
        const [, ...fields] = membersOf(each).map(({ name }) => name);
        return [codes([each.name]), codes(fields), meaningOf(each)];
      }),
    ),
    "## Metrics",
    table(
      ["Gauge", "Labels", "Value"],
      Array.from(gauges, ([, name, help, labels]) => [
        codes([name]),
        codes(labels?.match(/\w+(?==)/g) ?? []),
        plain(help),
      ]),
    ),
  ]);
}
