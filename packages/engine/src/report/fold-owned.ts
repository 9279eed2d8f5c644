import { cached, qualifiedName } from "@kready/basics";
import type { ResourceReport, WarningReport } from "../model/documents.ts";

/** A row, with the uids of its object and of that object's owner. */
export interface OwnedRow {
  readonly row: ResourceReport;
  readonly uid?: string;
  readonly owner?: string;
}

/**
 * One row for each object without an owner among the others. Owned ones that do not pass are among its causes, and
 * their warnings are among its own.
 */
export function foldOwned(entries: readonly OwnedRow[]): ResourceReport[] {
  const owned = new Map<string | undefined, OwnedRow[]>();
  for (const entry of entries) if (entry.owner) cached(owned, entry.owner, () => []).push(entry);
  const shown = new Set<OwnedRow>();

  function rowOf(entry: OwnedRow): ResourceReport {
    shown.add(entry);
    const children = (owned.get(entry.uid) ?? []).filter((child) => !shown.has(child)).map(rowOf);
    const row = withWarningsOf(children, entry.row);
    const troubled = children.filter((child) => !child.ready);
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

/** Adds the first warning of each reason that the owner does not have already. */
function withWarningsOf(children: readonly ResourceReport[], owner: ResourceReport): ResourceReport {
  const warnings: WarningReport[] = [...(owner.warnings ?? [])];
  for (const child of children) {
    for (const { reason, message } of child.warnings ?? []) {
      if (!warnings.some((each) => each.reason === reason))
        warnings.push({ reason, message: `${qualifiedName(child)}: ${message}` });
    }
  }
  return warnings.length > 0 ? { ...owner, warnings } : owner;
}

function leavesOf(row: ResourceReport): string[] {
  return row.causes?.length ? row.causes.flatMap(leavesOf) : [`${row.kind}/${row.namespace}/${row.name}`];
}
