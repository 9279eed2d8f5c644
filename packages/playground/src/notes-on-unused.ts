import type { Policy, Verdict } from "kready/engine";

/** For each of the user's policies that has a part in no verdict, why not. */
export function notesOnUnused(policies: readonly Policy[], verdicts: readonly Verdict[]): string[] {
  const used = new Set(verdicts.filter(({ source }) => source === "policy").map(({ policy }) => policy));
  for (const name of used) used.add(policies.find(({ metadata }) => metadata.name === name)?.spec.extends);
  return policies
    .filter(({ metadata }) => !used.has(metadata.name))
    .map((policy) => `Policy "${policy.metadata.name}" judges nothing here: ${whyUnused(policy, verdicts)}.`);
}

function whyUnused({ metadata: { name }, spec }: Policy, verdicts: readonly Verdict[]): string {
  if (!spec.match) return "it has no match, and a built-in policy never extends one of yours";
  const outcomes = verdicts
    .flatMap(({ trace }) => trace?.candidates ?? [])
    .filter(({ policy, source }) => policy === name && source === "policy")
    .map(({ outcome }) => outcome);
  if (outcomes.includes("chosen")) return "another of yours matches as exactly";
  if (outcomes.includes("when-false")) return "the `when` of its match is false";
  if (outcomes.includes("outranked")) return "another matches more exactly";
  const kinds = spec.match.map(({ group, kind, versions }) =>
    [group, versions?.join("|"), kind].filter(Boolean).join("/"),
  );
  const found = new Set(verdicts.map(({ apiVersion, kind }) => `${apiVersion}/${kind}`));
  return `it matches ${kinds.join(", ")}, and the objects are ${[...found].join(", ")}`;
}
