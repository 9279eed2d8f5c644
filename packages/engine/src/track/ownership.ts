import { asList, asMap, asText, cached, type JsonMap } from "@kready/basics";

/** What an object says of where it stands among others. */
export interface Lineage {
  readonly kind: string;
  readonly uid: string;
  /** The uid of its owner, or the empty string. */
  readonly owner: string;
  readonly created: string;
}

/** A member of a set, as far as ownership is concerned. */
export interface Relative {
  readonly lineage?: Lineage;
  readonly isFinal: boolean;
  /** It is Ready, and tells of its last run's failure in a warning. */
  readonly excusesLastRun: boolean;
  /** Another object answers for it from now on. */
  supersede(): void;
}

const REPLACERS = ["ReplicaSet", "StatefulSet", "DaemonSet", "ReplicationController"];

/** The owner that controls an object, or else its first. */
function ownerOf(object: JsonMap): JsonMap | undefined {
  const owners = asList(asMap(object.metadata).ownerReferences).map(asMap);
  return owners.find((owner) => owner.controller === true) ?? owners[0];
}

/** Reads an object's lineage. */
export function lineageOf(object: JsonMap): Lineage {
  const { uid, creationTimestamp } = asMap(object.metadata);
  return {
    kind: asText(object.kind),
    uid: asText(uid),
    owner: asText(ownerOf(object)?.uid),
    created: asText(creationTimestamp),
  };
}

/** Whether an object is a finished Pod that its controller makes another for. */
export function isReplacedPod(object: JsonMap): boolean {
  const { phase } = asMap(object.status);
  const finished = object.kind === "Pod" && (phase === "Failed" || phase === "Succeeded");
  return finished && REPLACERS.includes(asText(ownerOf(object)?.kind));
}

/**
 * Finds what says nothing about a namespace's health today: the Pods of a Job, which answers for them, and finished
 * Jobs that their CronJob has run again or been corrected since. A change costs only as much as the object has close relatives.
 */
export class Ownership {
  private readonly byUid = new Map<string, Relative>();
  private readonly byOwner = new Map<string, Set<Relative>>();

  /** Takes a member that is new, or has changed. */
  add(member: Relative, lineage: Lineage): void {
    this.byUid.set(lineage.uid, member);
    if (lineage.owner) cached(this.byOwner, lineage.owner, () => new Set()).add(member);
    const owner = this.byUid.get(lineage.owner)?.lineage;
    if (owner?.kind === "Job" && lineage.kind === "Pod") member.supersede();
    if (owner?.kind === "CronJob") this.supersedeEarlierRuns(owner);
    if (lineage.kind === "CronJob") this.supersedeEarlierRuns(lineage);
    if (lineage.kind === "Job") for (const pod of this.childrenOf(lineage, "Pod")) pod.supersede();
  }

  remove(member: Relative, { uid, owner }: Lineage): void {
    if (this.byUid.get(uid) === member) this.byUid.delete(uid);
    const siblings = this.byOwner.get(owner);
    if (siblings?.delete(member) && siblings.size === 0) this.byOwner.delete(owner);
  }

  private childrenOf({ uid }: Lineage, kind: string): Relative[] {
    return [...(this.byOwner.get(uid) ?? [])].filter((child) => child.lineage?.kind === kind);
  }

  private supersedeEarlierRuns(cronJob: Lineage): void {
    const runs = this.childrenOf(cronJob, "Job");
    const newest = runs
      .map((run) => run.lineage?.created)
      .sort()
      .at(-1);
    const isExcused = this.byUid.get(cronJob.uid)?.excusesLastRun;
    for (const run of runs) if (run.isFinal && (isExcused || run.lineage?.created !== newest)) run.supersede();
  }
}
