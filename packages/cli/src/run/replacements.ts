import { matchesGlob } from "@kready/basics";
import type { Policy } from "@kready/engine";
import type { Layer } from "../model/layer.ts";
import { BUILTIN } from "./load-layers.ts";

/** A sentence for each built-in policy or gate whose place a layer takes. Nobody names `.kready/`, so it must be told. */
export function replacements({ policies, gates }: Layer): string[] {
  const ofPolicies = policies.flatMap((own) =>
    BUILTIN.policies
      .filter(
        (builtin) =>
          (builtin.metadata.name === own.metadata.name && own.spec.match && builtin.spec.match) ||
          displaces(own, builtin),
      )
      .map(({ metadata }) => `${own.origin.source} replaces the built-in policy "${metadata.name}"`),
  );
  const ofGates = gates
    .filter((own) => BUILTIN.gates.some((builtin) => builtin.metadata.name === own.metadata.name))
    .map(({ metadata, origin }) => `${origin.source} replaces the built-in gate "${metadata.name}"`);
  return [...new Set([...ofPolicies, ...ofGates])];
}

/**
 * Whether a policy outranks a built-in one for some kind: it matches the same, or is more exact about what that one
 * covers. Only the fallback is there to be outranked.
 */
function displaces(own: Policy, builtin: Policy): boolean {
  return (builtin.spec.match ?? []).some((theirs) => {
    const isFallback = theirs.group === "*" && theirs.kind === "*";
    return own.spec.match?.some(({ group, kind }) =>
      isFallback ? group === "*" && kind === "*" : overlap(theirs, { group, kind }),
    );
  });
}

type Match = { readonly group: string; readonly kind: string };

/** An exact kind outranks an exact group, so with one the group may be the wider of the two only where theirs has none. */
function overlap(theirs: Match, own: Match): boolean {
  const moreExactKind = theirs.kind === "*" && own.kind !== "*";
  const groupsMeet = matchesGlob(theirs.group, own.group) || (moreExactKind && matchesGlob(own.group, theirs.group));
  return groupsMeet && matchesGlob(theirs.kind, own.kind);
}
