import { problemsIn, type Report } from "@kready/engine";

/** The report for `--problems`. Its summary still counts everything. */
export function onlyProblems(report: Report): Report {
  const checks = report.checks
    .map((check) => ({ ...check, resources: problemsIn(check.resources) }))
    .filter(
      ({ state, resources }) => state === "failing" || state === "blocked" || resources.some((row) => row.warnings),
    );
  return { ...report, resources: problemsIn(report.resources), checks };
}
