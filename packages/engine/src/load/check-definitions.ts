import { asList, asMap, LIMITS } from "@kready/basics";
import { checkNames } from "../expression/check-names.ts";
import type { DocumentCheck } from "./document-check.ts";
import type { Path } from "./locator.ts";

const GROUPS = ["variables", "related", "params"];

/** Any member will do here, since only what is read matters. */
const ANY_NAME = { variables: [], functions: {}, namespaces: { variables: undefined, related: undefined } };

/** Reports a policy, gate or check that defines too many names, or too long a chain of them. */
export function checkDefinitions(check: DocumentCheck): void {
  const checks = asList(check.at(["spec", "checks"])).map((_, index) => ["spec", "checks", index]);
  for (const holder of [["spec"], ...checks]) {
    const countOf = (group: string): number => Object.keys(asMap(check.at([...holder, group]))).length;
    const crowded = GROUPS.find((group) => countOf(group) > LIMITS.names);
    if (crowded) {
      check.report(
        "limit",
        `${crowded} has more entries than the limit of ${LIMITS.names}`,
        [...holder, crowded],
        "key",
      );
    } else if (countOf("variables") + countOf("related") > LIMITS.chain) checkChains(check, holder);
  }
}

/** Each link of a chain is computed inside the next, so a long one would overflow the stack. */
function checkChains(check: DocumentCheck, holder: Path): void {
  const reads = new Map<string, string[]>();
  for (const group of ["variables", "related"]) {
    for (const [name, definition] of Object.entries(asMap(check.at([...holder, group])))) {
      reads.set(`${group}.${name}`, readsOf(definition));
    }
  }
  const lengths = new Map<string, number>();
  function chainLength(name: string): number {
    const known = lengths.get(name);
    if (known !== undefined || !reads.has(name)) return known ?? 0;
    // A name that reads itself means the inherited one.
    lengths.set(name, 0);
    const length = 1 + Math.max(0, ...(reads.get(name) ?? []).map(chainLength));
    lengths.set(name, length);
    return length;
  }
  const last = [...reads.keys()].find((name) => chainLength(name) > LIMITS.chain);
  if (last === undefined) return;
  const message = `${last} ends a chain of definitions that is longer than the limit of ${LIMITS.chain}`;
  check.report("limit", message, [...holder, ...last.split(".")], "key");
}

/** What a variable's expression reads, or a related entry's fields. */
function readsOf(definition: unknown): string[] {
  const fields = typeof definition === "string" ? { where: definition } : asMap(definition);
  return Object.entries(fields).flatMap(([key, text]) =>
    typeof text === "string" ? [...checkNames(text, key === "where" ? "expression" : "template", ANY_NAME).reads] : [],
  );
}
