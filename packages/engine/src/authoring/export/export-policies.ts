import { cached, type Diagnostic, mistake, placeOf, suggest } from "@kready/basics";
import { stringify } from "yaml";
import type { Policy } from "../../model/documents.ts";
import { createJudge } from "../../policy/create-judge.ts";
import { type Linked, linkLayers } from "../../policy/link-layers.ts";
import type { MatchEntry } from "../../policy/match-index.ts";
import { ARGO_CD } from "./argocd/argo-cd.ts";
import { type Carried, carryPolicy } from "./carry-policy.ts";
import { createFlux } from "./flux/flux.ts";
import { keyedMatches } from "./keyed-matches.ts";
import { isPattern, nameOfKinds, type Planning, planEntry, rankMatches } from "./plan-entry.ts";
import type { Entry } from "./target.ts";

/** What to export. */
export interface ExportOptions {
  /** The tool: `flux` or `argocd`. */
  readonly target: "flux" | "argocd";
  /** All the policies that are loaded, as `createEngine` takes them. */
  readonly layers: readonly (readonly Policy[])[];
  /** The policies to export. Of several with one name, it means that of the latest layer. */
  readonly names: readonly string[];
  /** For Flux, write a match on `kind: "*"` as an entry with no kind. Flux 2.8 refuses a Kustomization that has one. */
  readonly wholeGroups?: boolean;
}

/** An export. Each policy that it lacks has an error, and each rule that it lacks has a warning. */
export interface PolicyExport {
  /** One YAML document, or `""` if no policy could be exported. */
  readonly text: string;
  /** The names of the policies that it holds. */
  readonly exported: readonly string[];
  /** What could not be carried. */
  readonly diagnostics: readonly Diagnostic[];
}

/** A key of the export, with the match that asked for it and the policies that judge under it. */
interface Planned {
  readonly entry: Entry;
  readonly asked: MatchEntry;
  readonly judges: readonly Linked<Policy>[];
}

/** The most that a ConfigMap holds. Other objects hold little more. */
const LARGEST = 2 ** 20;

const TOO_LARGE: Diagnostic = {
  severity: "warning",
  code: "too-large",
  message: "the export is over 1 MiB, which may be more than one object can hold; name only the policies that you need",
};

/** Writes policies as Flux's `healthCheckExprs` or as Argo CD's health scripts, which judge as `check --local` does. */
export function exportPolicies({ target: tool, layers, names, wholeGroups }: ExportOptions): PolicyExport {
  const target = tool === "flux" ? createFlux(wholeGroups === true) : ARGO_CD;
  const linked = linkLayers(layers, { what: "policy", defines: () => [] });
  const byName = new Map(linked.map((each) => [each.document.metadata.name, each]));
  const unknown = (name: string): Diagnostic =>
    mistake("unknown-policy", `there is no policy "${name}"${suggest(name, [...byName.keys()])}`);
  const mistakes = [...createJudge({ layers }).diagnostics, ...names.filter((name) => !byName.has(name)).map(unknown)];
  if (mistakes.length > 0) return { text: "", exported: [], diagnostics: mistakes };

  const results = new Map<Linked<Policy>, Carried>();
  const carry = (policy: Linked<Policy>): Carried => cached(results, policy, () => carryPolicy(policy.chain, target));
  const chosen = names.map((name) => byName.get(name) as Linked<Policy>);
  const keyed = new Map(chosen.map((policy) => [policy, keyedMatches(policy, target)]));
  const wanted = [...keyed].flatMap(([policy, { matches }]) => (carry(policy).policy ? matches : []));
  const planned = planEntries(wanted, { target, matches: rankMatches(linked), carried: (each) => carry(each).policy });
  const judges = new Set(planned.flatMap((each) => each.judges));

  function diagnosticsOf(policy: Linked<Policy>): readonly Diagnostic[] {
    const ofMatches = keyed.get(policy)?.diagnostics ?? [];
    if (ofMatches.some(({ severity }) => severity === "error")) return ofMatches;
    const { policy: carried, diagnostics: ofRules } = carry(policy);
    if (!carried) return ofRules;
    return judges.has(policy) ? [...ofMatches, ...ofRules] : [outranked(policy.document)];
  }
  const document = target.write(planned.map(({ entry }) => entry));
  const text = planned.length === 0 ? "" : stringify(document, { lineWidth: 0 });
  return {
    text,
    exported: [...new Set([...judges].map(({ document }) => document.metadata.name))],
    diagnostics: [
      ...[...new Set([...chosen, ...judges])].flatMap(diagnosticsOf),
      ...planned.flatMap((each) => neverPassing(each, target.title)),
      ...(text.length > LARGEST ? [TOO_LARGE] : []),
    ],
  };
}

/** One entry for each group and kind, unless no policy that is carried would judge under it. */
function planEntries(wanted: readonly MatchEntry[], planning: Omit<Planning, "hasOwnKey">): Planned[] {
  const planned = new Map<string, Planned>();
  const hasOwnKey: Planning["hasOwnKey"] = (kinds) => planned.has(nameOfKinds(kinds));
  // A pattern's entry depends on which single kinds have their own.
  for (const asked of wanted.toSorted((a, b) => Number(isPattern(a.match)) - Number(isPattern(b.match)))) {
    const { group, kind, versions } = asked.match;
    if (hasOwnKey(asked.match)) continue;
    const { branches, contenders } = planEntry(asked.match, { ...planning, hasOwnKey });
    const judges = contenders.map(({ linked }) => linked).filter(planning.carried);
    const entry = { group, kind, version: versions?.[0], branches };
    if (judges.length > 0) planned.set(nameOfKinds(entry), { entry, asked, judges });
  }
  return [...planned.values()];
}

function neverPassing({ entry, asked }: Planned, tool: string): Diagnostic[] {
  const place = placeOf(asked.linked.document.origin, `match.${asked.position}`);
  return entry.branches
    .filter((branch) => "refusal" in branch)
    .map(({ refusal }) => `some objects of ${nameOfKinds(entry)} will never pass in ${tool}. ${refusal}`)
    .map((message) => ({ severity: "warning", code: "never-passes", message, ...place }));
}

function outranked({ metadata, origin }: Policy): Diagnostic {
  const message = `policy "${metadata.name}" is not exported: other policies outrank it for all its kinds`;
  return { severity: "warning", code: "outranked", message, ...placeOf(origin, "name") };
}
