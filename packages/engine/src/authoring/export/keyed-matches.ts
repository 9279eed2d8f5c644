import { type Diagnostic, mistake, placeOf } from "@kready/basics";
import type { Policy } from "../../model/documents.ts";
import type { Linked } from "../../policy/link-layers.ts";
import type { MatchEntry } from "../../policy/match-index.ts";
import { nameOfKinds, testOf } from "./plan-entry.ts";
import type { ExportTarget } from "./target.ts";
import { attempt, CannotCarry } from "./term.ts";

/** The matches of a policy for which the target can have a key. */
export function keyedMatches(
  linked: Linked<Policy>,
  target: ExportTarget,
): { matches: MatchEntry[]; diagnostics: Diagnostic[] } {
  const { metadata, spec, origin } = linked.document;
  const entries = (spec.match ?? []).map((match, position) => ({ linked, match, position }));
  function problemOf(entry: MatchEntry): string | undefined {
    const { match } = entry;
    if (match.group === "*") return "it would take the place of every other health check";
    if (match.group.startsWith("*") && !target.hasGroupPatterns) {
      return `${target.title} needs an exact group; extend the policy with a match for each`;
    }
    if (match.kind === "*" && !target.hasWholeGroups) {
      return `${target.title} 2.8 needs an exact kind; extend the policy with a match for each, or give --whole-groups for a later ${target.title}`;
    }
    const test = attempt(() => testOf(entry, match, target));
    return test instanceof CannotCarry ? `its when ${test.message}` : undefined;
  }
  const problems = entries.map(problemOf);
  const matches = entries.filter((_, position) => !problems[position]);
  const refusal = `policy "${metadata.name}" is not exported`;
  if (entries.length === 0) {
    return { matches, diagnostics: [mistake("not-exported", `${refusal}: it has no match`, placeOf(origin, "name"))] };
  }
  const diagnostics = entries.flatMap(({ match, position }): Diagnostic[] => {
    if (!problems[position]) return [];
    const place = placeOf(origin, `match.${position}`);
    const message = `${refusal} for ${nameOfKinds(match)}: ${problems[position]}`;
    if (matches.length === 0) return [mistake("not-exported", message, place)];
    return [{ severity: "warning", code: "match-left-out", message, ...place }];
  });
  return { matches, diagnostics };
}
