import { qualifiedName, STATUSES } from "@kready/basics";
import type { CheckReport, ResourceReport } from "../model/documents.ts";

const NAMED = 3;

/** A report in one line: what is ready, and what is in the way. */
export function summarise(
  { resources, checks }: { readonly resources: readonly ResourceReport[]; readonly checks: readonly CheckReport[] },
  min?: number,
): string {
  const parts = [resources.length > 0 && ofResources(resources, min), checks.length > 0 && ofChecks(checks)];
  const rows = [...resources, ...checks.flatMap((check) => check.resources)];
  const settling = rows.filter((row) => row.settling).length;
  const warnings = rows.reduce((sum, row) => sum + (row.warnings?.length ?? 0), 0);
  const notes = [
    settling > 0 && `${settling} settling`,
    warnings > 0 && `${warnings} warning${warnings > 1 ? "s" : ""}`,
  ];
  return [parts.filter(Boolean).join(". ") || "Nothing matched", ...notes].filter(Boolean).join(", ");
}

function ofResources(resources: readonly ResourceReport[], min?: number): string {
  const counted = resources.filter((row) => !row.ignored);
  const blocking = counted.filter((row) => !row.ready);
  const counts = STATUSES.toReversed()
    .map((status) => ({ status, rows: blocking.filter((row) => row.status === status) }))
    .filter(({ rows }) => rows.length > 0)
    .map(({ status, rows }, index) => {
      const named = blocking.length <= NAMED || index === 0 ? rows.slice(0, NAMED).map(qualifiedName) : [];
      const names = named.length > 0 ? ` (${named.join(", ")}${rows.length > NAMED ? ", …" : ""})` : "";
      return `${rows.length} ${status === "Ready" ? "waiting" : status}${names}`;
    });
  const ignored = resources.length - counted.length;
  const head = `${counted.length - blocking.length} of ${counted.length} ready${min === undefined ? "" : ` (${min} needed)`}`;
  return [head, ...counts, ...(ignored > 0 ? [`${ignored} ignored`] : [])].join(", ");
}

function ofChecks(checks: readonly CheckReport[]): string {
  const counted = checks.filter(({ state, optional }) => state !== "skipped" && !optional);
  const failing = counted.filter(({ state }) => state === "failing").map(({ name }) => name);
  const head = `${counted.filter(({ ready }) => ready).length} of ${counted.length} checks passed`;
  return failing.length > 0 ? `${head}; failing: ${failing.join(", ")}` : head;
}
