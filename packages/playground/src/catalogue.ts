import type { Policy } from "kready/engine";
import { builtinPolicies } from "kready/policies";
import { builtinTexts } from "kready/policies/texts";

const MOST_MATCHES = 8;

/** A built-in policy as it was written, with its comments. */
export function textOfBuiltin(name: string): string {
  return builtinTexts[`HealthPolicy/${name}`] ?? "";
}

/** What a copy of a built-in policy judges. `extends` never looks to a later layer, so the original's heirs keep it. */
export function reachOfCopy(name: string): string {
  const hasMatch = builtinPolicies.some(({ metadata, spec }) => metadata.name === name && spec.match);
  const isExtended = builtinPolicies.some(({ spec }) => spec.extends === name);
  const own = hasMatch ? "It judges the kinds that it matches." : "It judges nothing until you give it a match.";
  return isExtended ? `${own} The built-in policies that extend it keep the original.` : own;
}

/** The built-in policies that have every word of a query in their name, kinds or description, the best first. */
export function searchCatalogue(query: string): Policy[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const namesOf = ({ metadata, spec }: Policy): string[] =>
    [metadata.name, ...(spec.match ?? []).flatMap(({ group, kind }) => [kind, group])].map((name) =>
      name.toLowerCase(),
    );
  const scoreOf = (policy: Policy, word: string): number => {
    const names = namesOf(policy);
    if (names.includes(word)) return policy.metadata.name === word ? 4 : 3;
    if (names.some((name) => name.includes(word))) return 2;
    return policy.spec.description?.toLowerCase().includes(word) ? 1 : 0;
  };
  return builtinPolicies
    .map((policy) => ({
      policy,
      score: words.length > 0 ? Math.min(...words.map((word) => scoreOf(policy, word))) : 0,
    }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_MATCHES)
    .map(({ policy }) => policy);
}
