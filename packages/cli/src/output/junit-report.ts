import type { CheckReport, Report, ResourceReport } from "@kready/engine";
import { detailsOf, headline, inContext, lineOf, messageOf, nameOf, notesOf, warningsOf } from "./describe.ts";
import { type JunitCase, toJunit } from "./junit.ts";
import type { Style } from "./style.ts";

/** One test case for each object and each check. The suite fails exactly when the report does not pass. */
export function toJunitReport(report: Report, { elapsed }: Pick<Style, "elapsed">): string {
  const cases = [...report.resources.map((row) => ofResource(row, report.ready)), ...report.checks.map(ofCheck)];
  const earlier = (report.earlier ?? []).flatMap((row) => [`Gone since: ${lineOf(row)}`, ...detailsOf(row)]);
  if (!report.ready && (earlier.length > 0 || report.command?.exitCode || !cases.some((each) => each.failure))) {
    const failure = { type: report.outcome, message: headline(report), details: [...report.errors, ...earlier] };
    cases.push({ group: "kready", name: "outcome", failure });
  }
  const properties = report.context ? { context: report.context } : undefined;
  return toJunit("kready", cases, { elapsed, properties, output: notesOf(report) });
}

function ofResource(row: ResourceReport, passed: boolean): JunitCase {
  const named = { group: inContext(row, row.namespace ?? "cluster"), name: nameOf(row) };
  if (row.ignored || (passed && !row.ready)) return { ...named, skipped: lineOf(row), output: warningsOf(row) };
  if (row.ready) return { ...named, output: warningsOf(row) };
  const isHeldByWarning = row.status === "Ready" && !row.unmet && row.warnings?.length;
  const failure = isHeldByWarning
    ? { type: "Warning", message: warningsOf(row).join("; ") }
    : { type: row.status, message: messageOf(row) };
  return { ...named, failure: { ...failure, details: [lineOf(row), ...detailsOf(row)] } };
}

function ofCheck({ name, state, ready, optional, message, resources, context }: CheckReport): JunitCase {
  const output = resources.flatMap((row) => (row.ready ? warningsOf(row).map((line) => `${nameOf(row)} ${line}`) : []));
  const named = { group: inContext({ context }, "checks"), name, output };
  if (ready) return named;
  if (state === "skipped" || optional) return { ...named, skipped: message };
  const details = resources.filter((row) => !row.ready).flatMap((row) => [lineOf(row), ...detailsOf(row)]);
  return { ...named, failure: { type: state, message, details } };
}
