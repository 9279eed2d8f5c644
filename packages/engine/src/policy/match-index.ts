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
  /** The ties that no `when` could break. */
  readonly ties: readonly Diagnostic[];
}

/** Indexes every policy's `match`. */
export function createMatchIndex(policies: readonly Linked<Policy>[]): MatchIndex {
  const entries = new Map<string, MatchEntry[]>();
  const ties: Diagnostic[] = [];
  for (const linked of policies) {
    linked.document.spec.match?.forEach((match, position) => {
      const key = `${match.group}/${match.kind}`;
      const entry = { linked, match, position };
      const others = entries.get(key) ?? [];
      const rival = others.find((other) => alwaysTie(entry, other));
      if (rival) ties.push(describeTie(entry, rival));
      entries.set(key, [...others, entry]);
    });
  }
  return {
    ties,
    find(group, version, kind) {
      const parents = [...group.matchAll(/\./g)].map((dot) => `*${group.slice(dot.index)}`);
      return [...new Set([kind, "*"])]
        .flatMap((each) => [...new Set([group, ...parents, "*"])].map((pattern) => `${pattern}/${each}`))
        .flatMap((key) => (entries.get(key) ?? []).toSorted(byLayerThenWhen))
        .filter(({ match }) => match.versions?.includes(version) ?? true);
    },
  };
}

/** Whether two entries of different policies have the same rank. */
export function sameRank(a: MatchEntry, b: MatchEntry): boolean {
  const sameKinds = a.match.group === b.match.group && a.match.kind === b.match.kind;
  return a.linked !== b.linked && sameKinds && byLayerThenWhen(a, b) === 0;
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
