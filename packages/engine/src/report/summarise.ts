import { qualifiedName, STATUSES } from "@kready/basics";
import type { CheckReport, Report, ResourceReport } from "../model/documents.ts";

const NAMED = 3;

/** A report in one line: what is ready, and what is in the way. */
export function summarise({ resources, checks }: Pick<Report, "resources" | "checks">, min?: number): string {
  const parts = [resources.length > 0 && ofResources(resources, min), checks.length > 0 && ofChecks(checks)];
  return parts.filter(Boolean).join(". ") || "Nothing matched";
}

function ofResources(resources: readonly ResourceReport[], min?: number): string {
  const counted = resources.filter((row) => !row.ignored);
  const blocking = counted.filter((row) => !row.ready);
  const counts = STATUSES.toReversed()
    .map((status) => ({ status, rows: blocking.filter((row) => row.status === status) }))
    .filter(({ rows }) => rows.length > 0)
    .map(({ status, rows }) => {
      const names = blocking.length <= NAMED ? ` (${rows.map(qualifiedName).join(", ")})` : "";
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
