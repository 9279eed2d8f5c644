import { cached } from "@kready/basics";
import type { Layer } from "../model/layer.ts";
import { BUILTIN } from "./load-layers.ts";

type Match = { readonly group: string; readonly kind: string };

/** A sentence for each built-in policy whose place these layers take. Nobody names `.kready/`, so it must be told. */
export function replacements(layers: readonly Layer[]): string[] {
  const policies = layers.flatMap((layer) => layer.policies);
  if (policies.length === 0) return [];
  const kinds = new Set(["*", ...policies.flatMap(({ spec }) => spec.match?.map(({ kind }) => kind) ?? [])]);
  const names = new Set<string>();
  const byKind = new Map<string, { name: string; theirs: Match }[]>();
  for (const { metadata, spec } of BUILTIN.policies) {
    const { match } = spec;
    if (match) names.add(metadata.name);
    match?.forEach((theirs) => {
      if (kinds.has(theirs.kind)) cached(byKind, theirs.kind, () => []).push({ name: metadata.name, theirs });
    });
  }
  const displacedBy = (own: Match): string[] =>
    [own.kind, "*"]
      .flatMap((kind) => byKind.get(kind)?.filter(({ theirs }) => displaces(own, theirs)) ?? [])
      .map(({ name }) => name);
  const sentences = policies.flatMap(({ metadata, spec, origin }) =>
    [
      ...(spec.match && names.has(metadata.name) ? [metadata.name] : []),
      ...(spec.match ?? []).flatMap(displacedBy),
    ].map((name) => `${origin.source} replaces the built-in policy "${name}"`),
  );
  return [...new Set(sentences)];
}

/**
 * Whether an entry outranks a built-in one that has its kind or every kind: it matches the same, or is more exact about
 * what that one covers. Only the fallback is there to be outranked.
 */
function displaces(own: Match, theirs: Match): boolean {
  if (theirs.group === "*" && theirs.kind === "*") return own.group === "*" && own.kind === "*";
  // An exact kind outranks an exact group, so with one the group may be the wider of the two only where theirs has none.
  const moreExactKind = theirs.kind === "*" && own.kind !== "*";
  return covers(theirs.group, own.group) || (moreExactKind && covers(own.group, theirs.group));
}

function covers(pattern: string, group: string): boolean {
  return pattern.startsWith("*") ? group.endsWith(pattern.slice(1)) : pattern === group;
}
