import { cached } from "@kready/basics";
import type { ResourceReport } from "../model/documents.ts";
import type { Entry } from "../track/ledger.ts";
import { toRow } from "./to-row.ts";

/**
 * The entries that say nothing about a namespace's health today: finished Jobs that their CronJob has run again
 * since, replaced Pods, and the Pods of a Job, which answers for them.
 */
export function outdated<T extends Entry>(entries: readonly T[]): Set<T> {
  const byUid = new Map(entries.map((entry) => [entry.uid, entry]));
  const kindOf = (entry?: Entry): string | undefined => entry?.assessment.verdict.kind;
  const newest = new Map<string | undefined, string>();
  const runs = entries.filter((entry) => kindOf(entry) === "Job" && kindOf(byUid.get(entry.owner)) === "CronJob");
  for (const { owner, created = "" } of runs) if (created > (newest.get(owner) ?? "")) newest.set(owner, created);
  return new Set([
    ...runs.filter(({ owner, created, assessment }) => assessment.verdict.final && created !== newest.get(owner)),
    ...entries.filter(({ assessment }) => assessment.ignored === "replaced"),
    ...entries.filter((entry) => kindOf(entry) === "Pod" && kindOf(byUid.get(entry.owner)) === "Job"),
  ]);
}

/** One row for each entry without an owner among the others. Owned ones that do not pass are among its causes. */
export function foldOwned(entries: readonly Entry[]): ResourceReport[] {
  const owned = new Map<string | undefined, Entry[]>();
  for (const entry of entries) cached(owned, entry.owner, () => []).push(entry);
  const shown = new Set<Entry>();

  function rowOf(entry: Entry): ResourceReport {
    shown.add(entry);
    const row = toRow(entry.assessment);
    const children = (owned.get(entry.uid) ?? []).filter((child) => !shown.has(child));
    const troubled = children.map(rowOf).filter((child) => !child.ready);
    if (troubled.length === 0) return row;
    const known = new Set(row.causes?.flatMap(leavesOf));
    const news = troubled.filter((child) => leavesOf(child).some((leaf) => !known.has(leaf)));
    return { ...row, ready: false, causes: [...(row.causes ?? []), ...news] };
  }

  const uids = new Set(entries.map((entry) => entry.uid));
  const rows = entries.filter((entry) => !entry.owner || !uids.has(entry.owner)).map(rowOf);
  // Owners can form a cycle, which has no root.
  for (const entry of entries) if (!shown.has(entry)) rows.push(rowOf(entry));
  return rows;
}

function leavesOf(row: ResourceReport): string[] {
  return row.causes?.length ? row.causes.flatMap(leavesOf) : [`${row.kind}/${row.namespace}/${row.name}`];
}
