import { type CheckReport, type ClusterReport, problemsIn, type Report, type ResourceReport } from "@kready/engine";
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

/** With more than this many that are fine, a report that does not pass only counts them. */
const MOST_FINE = 10;

/** The checks, the objects with their causes as a tree, each of several clusters, any notes, and a summary. */
export function toTable(report: Report, style: TableStyle): string {
  const { checks, resources, earlier = [], ready, status, time } = report;
  const tableOf = (rows: readonly ResourceReport[]): string => {
    const { header, trees, layout } = resourceRows(groupsOf(rows, style), time, style);
    return trees.length > 0 ? columns(header, trees.flat(), layout) : "";
  };
  const rows = [...resources, ...rowsOfChecks(checks, style)];
  const { shown, folded } = ready || style.keepsOrder ? { shown: rows, folded: 0 } : problemsLast(rows, style);
  const paragraph = (text: string): string => wrap(printable(text), style.width).join("\n");
  const colour = ready ? "green" : colourOf(status === "Ready" ? "Progressing" : status);
  const ending = [...notesOf(report).map(paragraph), paint(paragraph(headline(report)), colour, style)];
  return [
    checks.length > 0 && columns(checkHeader(checks), checks.map(checkRow), style),
    folded > 0 && `${paint(paragraph(`${folded} that are fine are left out; -o wide shows them`), "dim", style)}\n`,
    tableOf(shown),
    earlier.length > 0 && `Seen on the way, and gone since:\n${tableOf(problemsIn(earlier))}`,
    report.clusters && columns(["CONTEXT", "STATE", "MESSAGE"], report.clusters.map(clusterRow), style),
    `${ending.join("\n")}\n`,
  ]
    .filter(Boolean)
    .join("\n");
}

/** The end of the output is what stays on the screen, so the worst comes last. */
function problemsLast(
  rows: readonly ResourceReport[],
  { wide }: TableStyle,
): { shown: ResourceReport[]; folded: number } {
  const fine = rows.filter((row) => row.ready && !row.warnings?.length);
  const folded = !wide && fine.length > MOST_FINE ? fine.length : 0;
  // Turned twice, so that those that are as bad as each other keep their order.
  return { shown: [...(folded > 0 ? [] : fine), ...problemsIn(rows.toReversed()).reverse()], folded };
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
