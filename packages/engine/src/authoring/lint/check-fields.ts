import type { Node } from "../../expression/ast.ts";
import { parse } from "../../expression/parse.ts";
import { parseTemplate } from "../../expression/parse-template.ts";
import { fieldExpressionsOf } from "../../load/field-expressions.ts";
import type { Path } from "../../load/locator.ts";
import type { Policy, PolicyRule, PolicyWarning } from "../../model/documents.ts";
import type { KindSchema } from "../../model/kind-schema.ts";
import { checkEnum } from "./check-comparison.ts";
import type { PlacedFinding } from "./finding.ts";
import { assuming, infer, type Sight } from "./infer.ts";
import { policyNames, shapeOfEntry, walk } from "./policy-names.ts";

/**
 * What the own expressions of a chain's first policy get wrong when the object is of `kind`. Related kinds are among
 * `schemas`.
 */
export function checkFields(
  chain: readonly Policy[],
  kind: KindSchema | undefined,
  schemas: readonly KindSchema[],
): PlacedFinding[] {
  const { spec } = chain[0] as Policy;
  const findings: PlacedFinding[] = [];
  const { sightAt, shapeOf } = policyNames(chain, { kind, schemas, report: (finding) => findings.push(finding) });

  function template(path: Path, text: string | undefined): void {
    const sight = sightAt(path, new Set(), false);
    for (const part of parseTemplate(text ?? "")) if (typeof part !== "string") infer(part, sight);
  }

  const word = shapeOf("word", new Set(), false) ?? {};
  template(["spec", "message"], spec.message);
  for (const [key, source] of Object.entries(spec.provisional ?? {})) {
    walk(String(source), sightAt(["spec", "provisional", key], new Set(), false));
  }
  for (const { path, source, added } of fieldExpressionsOf(spec)) {
    const locals = new Map(added.map((name) => [name, {}]));
    walk(String(source), { ...sightAt(path, new Set(), false), locals });
  }
  for (const name of Object.keys(spec.variables ?? {})) shapeOf(`variables.${name}`, new Set(), false);
  spec.match?.forEach(({ when }, index) => {
    if (when !== undefined) walk(String(when), sightAt(["spec", "match", index, "when"], new Set(), true));
  });
  for (const [name, entry] of Object.entries(spec.related ?? {})) {
    const path = ["spec", "related", name];
    for (const key of ["types", "name", "selector", "fieldSelector", "namespace"] as const)
      template([...path, key], entry[key]);
    const locals = new Map([["item", shapeOfEntry(entry, schemas, "item")]]);
    if (entry.where !== undefined)
      walk(String(entry.where), { ...sightAt([...path, "where"], new Set(), true), locals });
  }
  function checkTest(test: PolicyRule | PolicyWarning, path: Path, sight: Sight): Node | undefined {
    for (const key of ["reason", "message"] as const) template([...path, key], test[key]);
    if (test.when === undefined) return undefined;
    const node = parse(String(test.when));
    const { type, optional } = walk(String(test.when), sight, node);
    if (optional || (type && type !== "bool")) {
      const message = `\`when\` must give true or false, but this gives ${optional ? "an optional" : `a ${type}`}`;
      sight.report({ severity: "error", code: "type-mismatch", message, at: node.start });
    }
    return node;
  }
  let present: ReadonlySet<string> = new Set();
  spec.rules?.forEach((rule, index) => {
    const path = ["spec", "rules", index];
    [rule.is ?? []].flat().forEach((value, place) => {
      const at = Array.isArray(rule.is) ? [...path, "is", place] : [...path, "is"];
      sightAt(at, present, true).report(checkEnum(word, parse(JSON.stringify(value))));
    });
    const sight = sightAt([...path, "when"], present, true);
    const node = checkTest(rule, path, sight);
    // Later rules run only when this one was false, which under an `is` says nothing of its `when`.
    if (node && rule.is === undefined) present = assuming(sight, node, false).present;
  });
  // An absent field only skips a warning.
  spec.warnings?.forEach((warning, index) => {
    checkTest(warning, ["spec", "warnings", index], sightAt(["spec", "warnings", index, "when"], new Set(), false));
  });
  return findings;
}
