import type { Report, ResourceReport } from "@kready/engine";
import type { Culprit } from "./find-culprits.ts";
import type { LogResult } from "./read-log.ts";
import { amendRows, keyOf } from "./rows.ts";

/** The logs of one check or wait. They are read as soon as a crash is seen too, since a Job may delete its Pod. */
export interface ContainerLogs {
  /** Reads the logs of those causes that have not been read yet. */
  readNew(culprits: readonly Culprit[]): void;
  /** Reads them all again. Resolves when each has been read or refused. */
  readAll(culprits: readonly Culprit[]): Promise<unknown>;
  /** A report with what has been read so far, and a note for each log that is missing. */
  addTo(report: Report, culprits: readonly Culprit[]): Report;
}

type Log = NonNullable<ResourceReport["logs"]>[number];

/** Distinct causes, in one report and in all. */
const MOST = { shown: 20, remembered: 200 } as const;

/** Keeps the latest log of each cause. */
export function createContainerLogs(read: (culprit: Culprit) => Promise<LogResult>): ContainerLogs {
  const known = new Map<string, { readonly culprit: Culprit; readonly log?: Log; readonly problem?: string }>();

  async function refresh(culprit: Culprit): Promise<void> {
    const { cause, container, previous } = culprit;
    if (!known.has(cause)) known.set(cause, { culprit });
    const result = await read(culprit);
    // A container may start again between the sight of its status and the request, and then has said nothing yet.
    const isWorse = known.get(cause)?.log?.lines.length && !("lines" in result && result.lines.length > 0);
    if (isWorse) return;
    known.set(cause, "lines" in result ? { culprit, log: { container, previous, ...result } } : { culprit, ...result });
  }

  /** The logs of Pods that are gone, for a row that has failed and has no other to show. */
  function orphaned(row: ResourceReport, culprits: readonly Culprit[]): Log[] {
    const isOfRow = ({ top }: Culprit): boolean => keyOf(top) === keyOf(row);
    if (row.status !== "Failed" || culprits.some(isOfRow)) return [];
    return [...known.values()].flatMap(({ culprit, log }) => (log && isOfRow(culprit) ? [log] : []));
  }

  return {
    readNew(culprits) {
      for (const culprit of culprits.slice(0, MOST.shown)) {
        if (!known.has(culprit.cause) && known.size < MOST.remembered) void refresh(culprit);
      }
    },
    readAll: (culprits) => Promise.all(culprits.slice(0, MOST.shown).map(refresh)),
    addTo(report, culprits) {
      const shown = culprits.slice(0, MOST.shown);
      const notes = shown.flatMap(({ cause, container, pod }) => {
        const { log, problem = "no answer in time" } = known.get(cause) ?? {};
        return log ? [] : [`The log of container ${container} in pod/${pod.name} could not be read: ${problem}`];
      });
      if (culprits.length > shown.length)
        notes.push(`The logs of ${culprits.length - shown.length} more causes are left out`);
      const amended = amendRows(report, (row) => {
        const own = shown.flatMap(
          ({ row: holder, cause }) => (keyOf(holder) === keyOf(row) && known.get(cause)?.log) || [],
        );
        const logs = [...own, ...orphaned(row, culprits)];
        return logs.length > 0 ? { logs } : undefined;
      });
      return notes.length > 0 ? { ...amended, notes: [...(report.notes ?? []), ...notes] } : amended;
    },
  };
}
