import { STATUSES } from "@kready/basics";
import type { Report, ResourceReport } from "@kready/engine";

/** The rows that do not pass or that have a warning, the worst first. A row is as bad as the worst of its causes. */
export function problemsIn(rows: readonly ResourceReport[]): ResourceReport[] {
  return rows
    .filter((row) => !row.ready || row.warnings?.length)
    .map((row) => ({ row, rank: row.ready ? -1 : rankOf(row) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ row }) => row);
}

/** The report for `--problems`. Its summary still counts everything. */
export function onlyProblems(report: Report): Report {
  const checks = report.checks
    .map((check) => ({ ...check, resources: problemsIn(check.resources) }))
    .filter(
      ({ state, resources }) => state === "failing" || state === "blocked" || resources.some((row) => row.warnings),
    );
  return { ...report, resources: problemsIn(report.resources), checks };
}

/** A cause counts for a little less than the same status of the row itself. */
function rankOf({ status, causes = [] }: ResourceReport): number {
  return causes.reduce((worst, cause) => Math.max(worst, rankOf(cause) - 0.1), STATUSES.indexOf(status));
}
