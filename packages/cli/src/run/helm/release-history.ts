import { namesRevision } from "@kready/basics";
import type { WaitOptions } from "../../model/options.ts";
import type { DeployCommand } from "../deploy-command.ts";
import type { Command } from "../timing.ts";
import type { Listed } from "./follow-storage.ts";
import type { Revision } from "./read-revision.ts";

/** The revision that stands for a release. */
export interface Chosen {
  readonly number: number;
  /** It did not come up, and this says what followed. */
  readonly undone?: string;
  /** It is a rollback from this revision, which failed. */
  readonly rolledBackFrom?: number;
}

/** What is asked of a release. */
export interface Purpose extends Pick<WaitOptions, "failFast" | "for" | "revision"> {
  readonly command: Command;
  readonly deploy?: Pick<DeployCommand, "wasRunningAt">;
}

/**
 * What a wait has seen of a release. `helm upgrade --rollback-on-failure` rolls back at once, and the rollback must not
 * pass for the deploy that failed, be it that both happened while the cluster was out of reach.
 */
export class ReleaseHistory {
  /** The first revision that was under way when the wait began, or came later, and has not been deployed. */
  private awaited: number | undefined;
  private failed: Revision | undefined;
  /** What has been read of each revision, without its objects. */
  private readonly read = new Map<number, Pick<Revision, "status" | "began">>();
  private readonly purpose: Purpose;

  constructor(purpose: Purpose) {
    this.purpose = purpose;
  }

  /** Notes a revision that has been read in full. */
  note(revision: Revision): void {
    const { number, status, began } = revision;
    if (status.phase === "failed" && number === this.awaited) this.failed = revision;
    this.read.set(number, { status, began });
  }

  /** A revision as it was when it failed. An uninstall rewrites its record, and then deletes it. */
  asItFailed(number: number): Revision | undefined {
    return this.failed?.number === number ? this.failed : undefined;
  }

  /** The latest revision, unless one that the wait is for has been given up. What it names is read, and it is asked again. */
  choose(records: ReadonlyMap<number, Listed>): Chosen | undefined {
    const latest = Math.max(0, ...records.keys());
    const phaseOf = (number: number): string => records.get(number)?.phase ?? "uninstalled";
    const followsFailure = this.isRollback(latest) && /^(failed|pending)/.test(phaseOf(latest - 1));
    const present =
      latest > 0 ? { number: latest, rolledBackFrom: followsFailure ? latest - 1 : undefined } : undefined;
    const { command, deploy, revision, for: conditions = [] } = this.purpose;
    // A watch tells of the present, and a wait for deletion has no deploy to judge.
    if (command === "watch" || conditions.some((each) => each.toLowerCase() === "delete")) return present;
    // What a command leaves behind is its own doing, and its exit code says how that went.
    const seen = deploy ? undefined : this.givenUp(latest, phaseOf);
    const isOwnRollback = deploy?.wasRunningAt(Date.parse(this.read.get(latest)?.began ?? ""));
    const isUndone = followsFailure && (command === "verify" || revision !== undefined) && !isOwnRollback;
    const undone =
      seen ?? (isUndone ? { number: latest - 1, undone: `revision ${latest} has rolled it back` } : undefined);
    return undone && this.isWanted(undone.number, latest) ? undone : present;
  }

  /** The revision that the wait began with or has seen come, if it has been given up. */
  private givenUp(latest: number, phaseOf: (number: number) => string): Chosen | undefined {
    const failFast = this.purpose.failFast !== false;
    if (this.failed && failFast && phaseOf(latest).startsWith("uninstall")) {
      return { number: this.failed.number, undone: "the release has been uninstalled since" };
    }
    // After an uninstall, the numbers start again.
    if (this.awaited === undefined || this.awaited > latest + 1) {
      this.awaited = phaseOf(latest).startsWith("pending") ? latest : latest + 1;
    }
    const isPassedOver = (number: number): boolean => number < latest && !this.isWanted(number, latest);
    while (["deployed", "superseded"].includes(phaseOf(this.awaited)) || isPassedOver(this.awaited)) {
      this.awaited++;
      this.failed = undefined;
    }
    const isUndone = this.awaited < latest && (failFast || this.isRollback(latest));
    return isUndone ? { number: this.awaited, undone: `revision ${latest} has taken its place` } : undefined;
  }

  /** Under `--revision`, only a failure at that one counts. One that has not been read yet may be it. */
  private isWanted(number: number, latest: number): boolean {
    const { revision } = this.purpose;
    if (revision === undefined || revision === String(number)) return true;
    const read = this.read.get(number);
    return revision !== String(latest) && (!read || namesRevision(revision, String(read.status.chartVersion)));
  }

  private isRollback(number: number): boolean {
    return String(this.read.get(number)?.status.description).startsWith("Rollback to ");
  }
}
