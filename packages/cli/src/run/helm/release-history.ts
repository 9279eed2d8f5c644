import type { WaitOptions } from "../../model/options.ts";
import type { Listed } from "./follow-storage.ts";
import type { Revision } from "./read-revision.ts";

/** The revision that stands for a release. With `undone`, it is one that did not come up, and that says what followed. */
export interface Chosen {
  readonly number: number;
  readonly undone?: string;
}

/**
 * What a wait has seen of a release. `helm upgrade --rollback-on-failure` rolls back at once, and the rollback must not
 * pass for the deploy that failed, be it that both happened while the cluster was out of reach.
 */
export class ReleaseHistory {
  /** The first revision that was under way when the wait began, or came later, and has not been deployed. */
  private awaited: number | undefined;
  private failed: Revision | undefined;
  private rollback: number | undefined;
  private readonly guards: boolean;
  private readonly failFast: boolean;

  /** A watch tells of the present, and a wait for deletion has no deploy to judge. */
  constructor(options: Pick<WaitOptions, "failFast" | "for">, isWatch: boolean) {
    this.guards = !isWatch && !options.for?.some((condition) => condition.toLowerCase() === "delete");
    this.failFast = options.failFast !== false;
  }

  /** Notes a revision that has been read in full. */
  note(revision: Revision): void {
    if (revision.status.phase === "failed" && revision.number === this.awaited) this.failed = revision;
    if (String(revision.status.description).startsWith("Rollback to ")) this.rollback = revision.number;
  }

  /** A revision as it was when it failed. An uninstall rewrites its record, and then deletes it. */
  asItFailed(number: number): Revision | undefined {
    return this.failed?.number === number ? this.failed : undefined;
  }

  /** The latest revision, unless one that the wait was for has been given up. */
  choose(records: ReadonlyMap<number, Listed>): Chosen | undefined {
    const latest = Math.max(0, ...records.keys());
    const phaseOf = (number: number): string => records.get(number)?.phase ?? "uninstalled";
    const present = latest > 0 ? { number: latest } : undefined;
    if (!this.guards) return present;
    if (this.failed && this.failFast && phaseOf(latest).startsWith("uninstall")) {
      return { number: this.failed.number, undone: "the release has been uninstalled since" };
    }
    // After an uninstall, the numbers start again.
    if (this.awaited === undefined || this.awaited > latest + 1) {
      this.awaited = phaseOf(latest).startsWith("pending") ? latest : latest + 1;
    }
    while (["deployed", "superseded"].includes(phaseOf(this.awaited))) {
      this.awaited++;
      this.failed = undefined;
    }
    const isUndone = this.awaited < latest && (this.failFast || this.rollback === latest);
    return isUndone ? { number: this.awaited, undone: `revision ${latest} has taken its place` } : present;
  }
}
