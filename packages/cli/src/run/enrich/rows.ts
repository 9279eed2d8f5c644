import type { Identity } from "@kready/basics";
import type { Report, ResourceReport } from "@kready/engine";

/** What names an object alike in a row, in the object itself and in an Event about it. */
export function keyOf({ kind, namespace = "", name }: Omit<Identity, "apiVersion">): string {
  return `${kind}/${namespace}/${name}`;
}

/** The rows of targets and checks that are in the way. */
export function blockingRows({ resources, checks }: Report): ResourceReport[] {
  return [...resources, ...checks.flatMap((check) => check.resources)].filter(isBlocking);
}

/** A row and its causes, at any depth. */
export function withCauses(row: ResourceReport): ResourceReport[] {
  return [row, ...(row.causes ?? []).flatMap(withCauses)];
}

/** A copy of a report in which each row that is in the way, and each of its causes, has gained what `more` gives. */
export function amendRows(report: Report, more: (row: ResourceReport) => Partial<ResourceReport> | undefined): Report {
  const amend = (row: ResourceReport): ResourceReport => {
    const amended = row.causes ? { ...row, causes: row.causes.map(amend) } : row;
    return { ...amended, ...more(amended) };
  };
  const amendAll = (rows: readonly ResourceReport[]) => rows.map((row) => (isBlocking(row) ? amend(row) : row));
  const checks = report.checks.map((check) => ({ ...check, resources: amendAll(check.resources) }));
  return { ...report, resources: amendAll(report.resources), checks };
}

/** One that is only settling has nothing to explain. */
function isBlocking({ ready, settling, name }: ResourceReport): boolean {
  return !ready && !settling && name !== "";
}
