import type { CheckReport, Report, ResourceReport } from "@kready/engine";
import { detailsOf, headline, lineOf, messageOf, nameOf } from "./describe.ts";
import { type JunitCase, toJunit } from "./junit.ts";

/** One test case for each object and each check. The suite fails exactly when the report does not pass. */
export function toJunitReport(report: Report): string {
  const cases = [...report.resources.map((row) => ofResource(row, report.ready)), ...report.checks.map(ofCheck)];
  if (!report.ready && !cases.some((each) => each.failure)) {
    const failure = { type: report.outcome, message: headline(report), details: report.errors };
    cases.push({ group: "kready", name: "outcome", failure });
  }
  return toJunit("kready", cases);
}

function ofResource(row: ResourceReport, passed: boolean): JunitCase {
  const named = { group: row.namespace ?? "cluster", name: nameOf(row) };
  if (row.ignored || (passed && !row.ready)) return { ...named, skipped: lineOf(row) };
  return row.ready
    ? named
    : { ...named, failure: { type: row.status, message: messageOf(row), details: [lineOf(row), ...detailsOf(row)] } };
}

function ofCheck({ name, state, ready, optional, message, resources }: CheckReport): JunitCase {
  const named = { group: "checks", name };
  if (ready) return named;
  if (state === "skipped" || optional) return { ...named, skipped: message };
  const details = resources.filter((row) => !row.ready).flatMap((row) => [lineOf(row), ...detailsOf(row)]);
  return { ...named, failure: { type: state, message, details } };
}
