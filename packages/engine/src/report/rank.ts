import { STATUSES } from "@kready/basics";
import type { ResourceReport } from "../model/documents.ts";

/** The rows that do not pass or that have a warning, the worst first. A row is as bad as the worst of its causes. */
export function problemsIn(rows: readonly ResourceReport[]): ResourceReport[] {
  return rows
    .filter((row) => !row.ready || row.warnings?.length)
    .map((row) => ({ row, rank: row.ready ? -1 : rankOf(row) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ row }) => row);
}

/** A cause counts for a little less than the same status of the row itself, and a Warning event for a little more. */
function rankOf({ status, events, causes = [] }: ResourceReport): number {
  const own = STATUSES.indexOf(status) + (events ? 0.3 : 0);
  return causes.reduce((worst, cause) => Math.max(worst, rankOf(cause) - 0.1), own);
}
