import type { Policy } from "../../model/documents.ts";
import type { KindSchema } from "../../model/kind-schema.ts";
import { type Linked, linkLayers } from "../../policy/link-layers.ts";
import { createMatchIndex } from "../../policy/match-index.ts";

/** The schemas that a policy's fields are checked against. A match on every group has none. */
export function schemasOfPolicy(
  policy: Policy,
  linked: readonly Linked<Policy>[],
  schemas: readonly KindSchema[],
): KindSchema[] {
  const index = createMatchIndex(judgesOf(policy, linked));
  return schemas.filter(({ group, version, kind }) =>
    index.find(group, version, kind).some((entry) => entry.match.group !== "*"),
  );
}

/**
 * What some of the policies in `layers` read with no schema to check it against: each kind that they match or relate
 * to as GROUP/KIND, and by its name a policy that is for no kind.
 */
export function uncheckedKinds(
  policies: readonly Policy[],
  layers: readonly (readonly Policy[])[],
  schemas: readonly KindSchema[],
): string[] {
  const linked = linkLayers(layers, { what: "policy", defines: () => [] });
  const nameOf = ({ group, kind }: { group?: string; kind?: string }): string =>
    group ? `${group}/${kind}` : `${kind}`;
  const known = new Set(schemas.map(nameOf));
  const unchecked = policies.flatMap((policy) => {
    const matches = judgesOf(policy, linked).flatMap(({ document }) => document.spec.match ?? []);
    const own = schemasOfPolicy(policy, linked, schemas);
    const lacking = matches.filter(({ kind }) => !own.some((each) => kind === "*" || each.kind === kind));
    // A kind that an expression computes has no schema to give.
    const related = Object.values(policy.spec.related ?? {}).filter(({ kind }) => kind && !kind.includes("${"));
    return [
      ...(matches.length === 0 ? [`policy "${policy.metadata.name}"`] : lacking.map(nameOf)),
      ...related.map(nameOf).filter((name) => !known.has(name)),
    ];
  });
  return [...new Set(unchecked)];
}

/** A policy with no match is held to the kinds of those that extend it. */
function judgesOf(policy: Policy, linked: readonly Linked<Policy>[]): Linked<Policy>[] {
  return linked.filter((each) => (policy.spec.match ? each.document === policy : each.chain.includes(policy)));
}
