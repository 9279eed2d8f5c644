import type { CheckReport, ClusterReport, Report, ResourceReport } from "@kready/engine";
import { wrap } from "../system/fit.ts";
import { printable } from "../system/printable.ts";
import { columns, type Row } from "./columns.ts";
import { contextCell, fullName, headline, notesOf, standingOf, stateOf } from "./describe.ts";
import { groupsOf, resourceRows, type TableStyle } from "./resource-rows.ts";
import { type Colour, colourOf, paint } from "./style.ts";

const STATE_COLOURS: Readonly<Record<CheckReport["state"], Colour>> = {
  passed: "green",
  failing: "red",
  blocked: "yellow",
  skipped: "dim",
};

/** The header of a table of checks. */
export function checkHeader([first]: readonly CheckReport[]): string[] {
  return [...contextCell(first ?? {}, "CONTEXT"), "CHECK", "STATE", "MESSAGE"];
}

/** The checks, the objects with their causes as a tree, each of several clusters, any notes, and a summary. */
export function toTable(report: Report, style: TableStyle): string {
  const { checks, resources, ready, status, time } = report;
  const groups = groupsOf([...resources, ...rowsOfChecks(checks, style)], style);
  const { header, trees, layout } = resourceRows(groups, time, style);
  const paragraph = (text: string): string => wrap(printable(text), style.width).join("\n");
  const colour = ready ? "green" : colourOf(status === "Ready" ? "Progressing" : status);
  const ending = [...notesOf(report).map(paragraph), paint(paragraph(headline(report)), colour, style)];
  return [
    checks.length > 0 && columns(checkHeader(checks), checks.map(checkRow), style),
    trees.length > 0 && columns(header, trees.flat(), layout),
    report.clusters && columns(["CONTEXT", "STATE", "MESSAGE"], report.clusters.map(clusterRow), style),
    `${ending.join("\n")}\n`,
  ]
    .filter(Boolean)
    .join("\n");
}

/** A check's row. */
export function checkRow(check: CheckReport): Row {
  const cells = [...contextCell(check), check.name, stateOf(check), check.message];
  return { cells, colours: { [cells.length - 2]: STATE_COLOURS[check.state] } };
}

function clusterRow(cluster: ClusterReport): Row {
  const colour = cluster.reachable ? "yellow" : "red";
  return {
    cells: [cluster.context, standingOf(cluster), cluster.message],
    colours: { 1: cluster.ready ? "green" : colour },
  };
}

/** The objects of checks that are worth showing, each once: what fails a check, and what has a warning. */
export function rowsOfChecks(
  checks: readonly CheckReport[],
  { wide }: { readonly wide?: boolean } = {},
): ResourceReport[] {
  const rows = checks.flatMap(({ state, resources }) =>
    resources.filter((row) => wide || row.warnings?.length || (state === "failing" && !row.ready)),
  );
  return [...new Map(rows.map((row) => [fullName(row), row])).values()];
}
