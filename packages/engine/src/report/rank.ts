import { STATUSES, type Status } from "@kready/basics";

/** As much of a report's row, or of a verdict, as says how bad it is. */
interface Ranked {
  readonly status: Status;
  /** Without it, what is `Ready` passes. */
  readonly ready?: boolean;
  readonly warnings?: readonly unknown[];
  readonly events?: readonly unknown[];
  readonly causes?: readonly Ranked[];
}

const passes = ({ status, ready = status === "Ready" }: Ranked): boolean => ready;

/** The rows or verdicts that do not pass or have a warning, the worst first. Each is as bad as the worst of its causes. */
export function problemsIn<Row extends Ranked>(rows: readonly Row[]): Row[] {
  return rows
    .filter((row) => !passes(row) || row.warnings?.length)
    .map((row) => ({ row, rank: passes(row) ? -1 : rankOf(row) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ row }) => row);
}

/** A cause counts for a little less than the same status of the row itself, and a Warning event for a little more. */
function rankOf({ status, events, causes = [] }: Ranked): number {
  const own = STATUSES.indexOf(status) + (events ? 0.3 : 0);
  return causes.reduce((worst, cause) => Math.max(worst, rankOf(cause) - 0.1), own);
}
