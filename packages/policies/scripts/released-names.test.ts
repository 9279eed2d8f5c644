import { readFileSync } from "node:fs";
import { builtinPolicies } from "@kready/policies";
import { expect, test } from "vitest";

/** A line for each released policy: its name, then those that a user's policy or test may rely on. */
const RELEASED = readFileSync(new URL("released-names.txt", import.meta.url), "utf8")
  .trim()
  .split("\n");

function namesOf(name) {
  const { spec } = builtinPolicies.find(({ metadata }) => metadata.name === name) ?? {};
  if (!spec) return [];
  return [
    name,
    ...["variables", "related"].flatMap((group) => Object.keys(spec[group] ?? {}).map((each) => `${group}.${each}`)),
    ...(spec.rules ?? []).map((rule) => rule.name),
    ...(spec.staleness === "ready" ? ["stale"] : []),
    ...namesOf(spec.extends),
  ];
}

test("every released policy keeps its variables, related entries and rules", () => {
  const lost = RELEASED.flatMap((line) => {
    const [policy, ...names] = line.split(" ");
    const kept = namesOf(policy);
    return [policy, ...names].filter((name) => !kept.includes(name)).map((name) => `${policy}: ${name}`);
  });
  expect(RELEASED.length).toBeGreaterThan(280);
  expect(lost).toEqual([]);
});
