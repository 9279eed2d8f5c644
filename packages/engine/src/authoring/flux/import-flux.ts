import { cached, type Diagnostic, mistake } from "@kready/basics";
import { readYaml } from "../../load/read-yaml.ts";
import type { Policy, PolicyMatch } from "../../model/documents.ts";
import { GENERATION_AHEAD } from "./differences.ts";
import { type FluxEntry, readEntries } from "./read-entries.ts";

/** The policies for some Flux entries. They are only usable when no diagnostic is an error. */
export interface FluxImport {
  readonly policies: readonly Omit<Policy, "origin">[];
  readonly diagnostics: readonly Diagnostic[];
}

/** One policy for each kind that has `healthCheckExprs` in some files. They will be laid over `below`. */
export function importFlux(
  files: readonly { readonly source: string; readonly text: string }[],
  below: readonly Policy[],
): FluxImport {
  const parsed = files.map(({ text, source }) => readYaml(text, source));
  const read = parsed.flatMap(({ documents }) => documents.map(readEntries));
  const diagnostics = [...parsed, ...read].flatMap((each) => each.diagnostics);
  const byKind = new Map<string, FluxEntry>();
  for (const entry of read.flatMap(({ entries }) => entries)) {
    const subject = `${entry.group}/${entry.kind}`;
    const { rules, place } = cached(byKind, subject, () => entry);
    if (JSON.stringify(rules) === JSON.stringify(entry.rules)) continue;
    const message = `${subject} has other expressions at ${place.source}:${place.line}, and a kind has one policy; make them agree, or import them apart`;
    diagnostics.push(mistake("match-tie", message, entry.place));
  }
  const [first] = byKind.values();
  if (first) diagnostics.push({ ...GENERATION_AHEAD, ...first.place });
  const policies = Array.from(byKind.values(), (entry) => {
    const others = kindsOutranking(entry, below).filter((kind) => !byKind.has(`${entry.group}/${kind}`));
    return toPolicy(entry, others);
  });
  return { policies, diagnostics };
}

/** An exact kind outranks `*` in any layer, so an entry for a whole group must name the kinds that are taken. */
function kindsOutranking({ group, kind }: FluxEntry, below: readonly Policy[]): string[] {
  const covers = (match: PolicyMatch): boolean =>
    match.group === group || (match.group.startsWith("*") && group.endsWith(match.group.slice(1)));
  const matches = kind === "*" ? below.flatMap(({ spec }) => spec.match ?? []).filter(covers) : [];
  return [...new Set(matches.map((match) => match.kind))].filter((each) => each !== "*").sort();
}

function toPolicy({ group, kind, rules }: FluxEntry, others: readonly string[]): Omit<Policy, "origin"> {
  return {
    apiVersion: "kready/v1",
    kind: "HealthPolicy",
    metadata: { name: `${kind === "*" ? "all" : kind.toLowerCase()}.${group || "core"}` },
    spec: {
      description: "Imported from Flux's healthCheckExprs.",
      match: [kind, ...others].map((each) => ({ group, kind: each })),
      rules: [...rules],
    },
  };
}
