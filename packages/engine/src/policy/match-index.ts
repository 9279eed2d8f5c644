import { type Diagnostic, describePlace, mistake, placeOf } from "@kready/basics";
import type { Policy, PolicyMatch } from "../model/documents.ts";
import type { Linked } from "./link-layers.ts";

/** One `match` entry of one policy. */
export interface MatchEntry {
  readonly linked: Linked<Policy>;
  readonly match: PolicyMatch;
  /** Its place in the policy's `match`. */
  readonly position: number;
}

/** Finds the policies for a kind. */
export interface MatchIndex {
  /** The entries that match, best first. */
  find(group: string, version: string, kind: string): MatchEntry[];
}

/** Indexes every policy's `match`. The entries for a kind are gathered when it is first asked for. */
export function createMatchIndex(policies: readonly Linked<Policy>[]): MatchIndex {
  let forAnyKind: MatchEntry[] | undefined;
  return {
    find(group, version, kind) {
      forAnyKind ??= entriesOf(policies, "*");
      const parents = [...group.matchAll(/\./g)].map((dot) => `*${group.slice(dot.index)}`);
      const patterns = [...new Set([group, ...parents, "*"])];
      return [kind === "*" ? [] : entriesOf(policies, kind), forAnyKind]
        .flatMap((entries) => patterns.map((pattern) => entries.filter(({ match }) => match.group === pattern)))
        .flatMap((entries) => entries.sort(byLayerThenWhen))
        .filter(({ match }) => match.versions?.includes(version) ?? true);
    },
  };
}

/** The ties that no `when` could break. */
export function tiesAmong(policies: readonly Linked<Policy>[]): Diagnostic[] {
  const earlier = new Map<string, MatchEntry[]>();
  return entriesOf(policies).flatMap((entry) => {
    const key = `${entry.match.group}/${entry.match.kind}`;
    const others = earlier.get(key) ?? [];
    earlier.set(key, [...others, entry]);
    const rival = others.find((other) => alwaysTie(entry, other));
    return rival ? [describeTie(entry, rival)] : [];
  });
}

/** The entries that name this kind, or else all of them. */
function entriesOf(policies: readonly Linked<Policy>[], kind?: string): MatchEntry[] {
  const entries: MatchEntry[] = [];
  for (const linked of policies) {
    linked.document.spec.match?.forEach((match, position) => {
      if (kind === undefined || match.kind === kind) entries.push({ linked, match, position });
    });
  }
  return entries;
}

/** What entries have in common when neither outranks the other. */
export function rankOf({ linked, match }: MatchEntry): string {
  return `${linked.layer} ${match.when === undefined} ${match.group}/${match.kind}`;
}

/** Whether two entries of different policies have the same rank. */
export function sameRank(a: MatchEntry, b: MatchEntry): boolean {
  return a.linked !== b.linked && rankOf(a) === rankOf(b);
}

function byLayerThenWhen(a: MatchEntry, b: MatchEntry): number {
  return b.linked.layer - a.linked.layer || Number(b.match.when !== undefined) - Number(a.match.when !== undefined);
}

function alwaysTie(a: MatchEntry, b: MatchEntry): boolean {
  const overlap = a.match.versions?.some((version) => b.match.versions?.includes(version) ?? true) ?? true;
  return a.match.when === undefined && overlap && sameRank(a, b);
}

function describeTie({ linked, match, position }: MatchEntry, rival: MatchEntry): Diagnostic {
  const other = rival.linked.document;
  const message =
    `policies "${linked.document.metadata.name}" and "${other.metadata.name}" ` +
    `(${describePlace(other.origin, `match.${rival.position}`)}) both match ${match.group}/${match.kind}`;
  return mistake("match-tie", message, placeOf(linked.document.origin, `match.${position}`));
}
