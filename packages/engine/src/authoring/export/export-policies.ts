import { cached, type Diagnostic, mistake, placeOf, suggest } from "@kready/basics";
import { stringify } from "yaml";
import type { Policy } from "../../model/documents.ts";
import { createEngine } from "../../policy/create-engine.ts";
import { type Linked, linkLayers } from "../../policy/link-layers.ts";
import type { MatchEntry } from "../../policy/match-index.ts";
import { ARGO_CD } from "./argocd/argo-cd.ts";
import { attempt, type Carried, carryPolicy } from "./carry-policy.ts";
import { createFlux } from "./flux/flux.ts";
import { type Kinds, type Planning, planEntry, rankMatches, testOf } from "./plan-entry.ts";
import type { Entry, ExportTarget } from "./target.ts";
import { CannotCarry } from "./term.ts";

/** What to export. */
export interface ExportOptions {
  readonly target: "flux" | "argocd";
  /** All the policies that are loaded, as `createEngine` takes them. */
  readonly layers: readonly (readonly Policy[])[];
  /** The policies to export. Of several with one name, it means that of the latest layer. */
  readonly names: readonly string[];
}

/** An export. Each policy that it lacks has an error, and each rule that it lacks has a warning. */
export interface PolicyExport {
  /** One YAML document, or `""` if no policy could be exported. */
  readonly text: string;
  /** The names of the policies that it holds. */
  readonly exported: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
}

/** About the most that the API server stores of a ConfigMap, and of any other object. */
const LARGEST = 2 ** 20;

const keyOf = ({ group, kind }: Kinds): string => `${group}/${kind}`;

/** Writes policies as Flux's `healthCheckExprs` or as Argo CD's health scripts, which pass only what they pass. */
export function exportPolicies({ target: tool, layers, names }: ExportOptions): PolicyExport {
  const target = tool === "flux" ? createFlux() : ARGO_CD;
  const linked = linkLayers(layers, { what: "policy", defines: () => [] });
  const byName = new Map(linked.map((each) => [each.document.metadata.name, each]));
  const mistakes = [
    ...createEngine({ layers }).diagnostics,
    ...names
      .filter((name) => !byName.has(name))
      .map((name) => mistake("unknown-policy", `there is no policy "${name}"${suggest(name, [...byName.keys()])}`)),
  ];
  if (mistakes.length > 0) return { text: "", exported: [], diagnostics: mistakes };

  const results = new Map<Linked<Policy>, Carried>();
  const carry = (policy: Linked<Policy>): Carried => cached(results, policy, () => carryPolicy(policy.chain, target));
  const chosen = [...new Set(names)].map((name) => byName.get(name) as Linked<Policy>);
  const keyed = new Map(chosen.map((policy) => [policy, keyedMatches(policy, target)]));
  const wanted = chosen.flatMap((policy) => (carry(policy).policy ? (keyed.get(policy)?.matches ?? []) : []));
  const keys = new Set(wanted.map(({ match }) => keyOf(match)));
  const planning: Planning = {
    target,
    matches: rankMatches(linked),
    carried: (policy) => carry(policy).policy,
    hasOwnKey: (kinds) => keys.has(keyOf(kinds)),
  };
  const entries = new Map<string, Entry>();
  const judges = new Set<Linked<Policy>>();
  const gaps: Diagnostic[] = [];
  for (const { match, linked: policy, position } of wanted) {
    if (entries.has(keyOf(match))) continue;
    const { branches, contenders } = planEntry(match, planning);
    entries.set(keyOf(match), { group: match.group, kind: match.kind, version: match.versions?.[0], branches });
    for (const contender of contenders) if (carry(contender.linked).policy) judges.add(contender.linked);
    for (const branch of branches.filter((each) => "refusal" in each)) {
      const message = `some objects of ${keyOf(match)} will never pass in ${target.title}. ${branch.refusal}`;
      const place = placeOf(policy.document.origin, `match.${position}`);
      gaps.push({ severity: "warning", code: "never-passes", message, ...place });
    }
  }
  const diagnostics = [...new Set([...chosen, ...judges])].flatMap((policy) => {
    const ofMatches = keyed.get(policy)?.diagnostics ?? [];
    if (ofMatches.some(({ severity }) => severity === "error")) return ofMatches;
    const { policy: carried, diagnostics: ofRules } = carry(policy);
    if (!carried) return ofRules;
    return judges.has(policy) ? [...ofMatches, ...ofRules] : [outranked(policy.document)];
  });
  const text = entries.size === 0 ? "" : stringify(target.write([...entries.values()]), { lineWidth: 0 });
  if (text.length > LARGEST) {
    const message =
      "the export is over 1 MiB, which may be more than one object can hold; name only the policies that you need";
    gaps.push({ severity: "warning", code: "too-large", message });
  }
  return {
    text,
    exported: [...new Set([...judges].map(({ document }) => document.metadata.name))],
    diagnostics: [...diagnostics, ...gaps],
  };
}

/** The matches of a policy for which the target can have a key. */
function keyedMatches(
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
    const message = `${refusal} for ${keyOf(match)}: ${problems[position]}`;
    if (matches.length === 0) return [mistake("not-exported", message, place)];
    return [{ severity: "warning", code: "match-left-out", message, ...place }];
  });
  return { matches, diagnostics };
}

function outranked({ metadata, origin }: Policy): Diagnostic {
  const message = `policy "${metadata.name}" judges nothing, so the policies that outrank it stand in its place`;
  return { severity: "warning", code: "outranked", message, ...placeOf(origin, "name") };
}
