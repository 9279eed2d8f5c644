import type { Assessment } from "../model/assessment.ts";
import type { ResourceReport } from "../model/documents.ts";
import { type Explain, toRow } from "../report/to-row.ts";

/** The most objects that a report remembers as `earlier`. */
const MOST = 200;

/** The worst that was seen of each object. A rollback mends it, and removes the Pods that showed why. */
export class Memory<Blocker extends { readonly assessment: Assessment }> {
  private readonly worst = new Map<Blocker, { readonly severity: number; readonly row: ResourceReport }>();

  note(blockers: readonly Blocker[], explain: Explain): void {
    for (const blocker of blockers) {
      const severity = severityOf(blocker.assessment);
      const toBeat = this.worst.get(blocker)?.severity ?? (this.worst.size < MOST ? 1 : Infinity);
      if (severity >= toBeat) this.worst.set(blocker, { severity, row: toRow(blocker.assessment, { explain }) });
    }
  }

  /** What was worse than it is now, given those that are still in the way. */
  gone(blockers: readonly Blocker[]): [Blocker, ResourceReport][] {
    const now = new Map(blockers.map((blocker) => [blocker, severityOf(blocker.assessment)]));
    return [...this.worst].flatMap(([blocker, { severity, row }]) =>
      severity > (now.get(blocker) ?? 0) ? [[blocker, row]] : [],
    );
  }
}

/** Plain progress is nothing to remember, unlike that which its policy will not allow for long. */
function severityOf({ verdict: { status, stuckAt } }: Assessment): number {
  return status === "Failed" ? 3 : status === "Degraded" ? 2 : Number(stuckAt !== undefined);
}
