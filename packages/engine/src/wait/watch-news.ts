import type { Change } from "../model/change.ts";
import type { Tracker } from "../track/tracker.ts";

/** A change of an object or a check. */
type OfSubject = Extract<Change, { type: "resource" | "removed" | "check" }>;

/** Tells a watch's changes after each step. What is ready in a cluster that is cut off waits until that is back. */
export class WatchNews {
  private readonly onChange: (change: Change) => void;
  private readonly untold: Change[] = [];
  /** For each cluster that is cut off, the latest change that is held back on each subject. */
  private readonly outages = new Map<string | undefined, Map<string, OfSubject>>();

  constructor(onChange: (change: Change) => void) {
    this.onChange = onChange;
  }

  add(change: Change): void {
    this.untold.push(change);
  }

  tell(trackers: readonly Tracker[]): void {
    for (const { context, isCutOff } of trackers) {
      const held = this.outages.get(context);
      if (isCutOff === (held !== undefined)) continue;
      if (isCutOff) this.outages.set(context, new Map());
      else this.outages.delete(context);
      this.onChange({ type: "cluster", reachable: !isCutOff, ...(context !== undefined && { context }) });
      for (const change of held?.values() ?? []) this.onChange(change);
    }
    for (const change of this.untold.splice(0)) {
      if ("resource" in change || "check" in change) this.tellOrHold(change);
      else this.onChange(change);
    }
  }

  private tellOrHold(change: OfSubject): void {
    const { context, ready } = change.type === "check" ? change.check : change.resource;
    const held = this.outages.get(context);
    const subject = subjectOf(change);
    const merged = inPlaceOf(held?.get(subject), change);
    held?.delete(subject);
    if (!merged) return;
    if (held && ready && merged.type !== "removed") held.set(subject, merged);
    else this.onChange(merged);
  }
}

function subjectOf(change: OfSubject): string {
  if (change.type === "check") return change.check.name;
  const { apiVersion, kind, namespace, name } = change.resource;
  return [apiVersion, kind, namespace, name].join(" ");
}

/** One change that stands for an untold one too. Nothing does, for an object that came and went untold. */
function inPlaceOf(untold: OfSubject | undefined, change: OfSubject): OfSubject | undefined {
  if (!untold || untold.type === "removed") return change;
  if (change.type === "removed") return untold.previous ? change : undefined;
  return { ...change, previous: untold.previous } as OfSubject;
}
