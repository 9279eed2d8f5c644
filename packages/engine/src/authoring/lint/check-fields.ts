import { cached } from "@kready/basics";
import type { Node } from "../../expression/ast.ts";
import { parse } from "../../expression/parse.ts";
import { parseTemplate } from "../../expression/parse-template.ts";
import { fieldExpressionsOf } from "../../load/field-expressions.ts";
import type { Path } from "../../load/locator.ts";
import type { Policy, PolicyRelated, PolicyRule, PolicyWarning } from "../../model/documents.ts";
import type { KindSchema } from "../../model/kind-schema.ts";
import { checkEnum } from "./check-comparison.ts";
import type { Finding } from "./finding.ts";
import { assuming, infer, type Sight } from "./infer.ts";
import { fieldIn, listOf, type Shape, shapeOfKind } from "./shape.ts";
import { vacuousAlls } from "./vacuous-all.ts";

/** A finding in the expression at `path` of a document. */
export type PlacedFinding = Finding & { readonly path: Path };

/** What a policy's own expressions get wrong when the object is of `kind`. Related kinds are among `schemas`. */
export function checkFields(
  { spec }: Policy,
  kind: KindSchema | undefined,
  schemas: readonly KindSchema[],
): PlacedFinding[] {
  const findings: PlacedFinding[] = [];
  const self = shapeOfKind(kind, "");
  const variables = new Map(
    Object.entries(spec.variables ?? {}).map(([name, source]) => [`variables.${name}`, String(source)]),
  );
  const related = new Map(Object.entries(spec.related ?? {}).map(([name, entry]) => [`related.${name}`, entry]));
  let word: Shape = {};
  const underWay = new Set<string>();
  const inferred = new Map<string, Shape>();
  const shapeOfEntry = (entry: PolicyRelated, path: string): Shape =>
    shapeOfKind(
      schemas.find((each) => each.group === entry.group && each.kind === entry.kind),
      path,
    );

  /** Only where an absent field would stop the rules is an unguarded read worth a warning. */
  function sightAt(path: Path, present: ReadonlySet<string>, decides: boolean): Sight {
    return {
      present,
      locals: new Map(),
      variable: (name, from) => variable(name, from.present, decides && !from.quiet),
      report(finding) {
        if (finding && (decides || finding.code !== "unguarded-field")) findings.push({ ...finding, path });
      },
    };
  }

  /** A variable is lazy, so it is held to the guards of each place that reads it. */
  function variable(name: string, present: ReadonlySet<string>, decides: boolean): Shape | undefined {
    const [source, entry] = [variables.get(name), related.get(name)];
    if (name === "word") return word;
    if (entry) return listOf(shapeOfEntry(entry, ""), name);
    if (source === undefined) return topLevel(self, name);
    if (underWay.has(name)) return {};
    underWay.add(name);
    const path = ["spec", "variables", name.slice("variables.".length)];
    const shape = cached(inferred, [name, decides, ...present].join(), () =>
      walk(source, sightAt(path, present, decides)),
    );
    underWay.delete(name);
    return shape;
  }

  function template(path: Path, text: string | undefined): void {
    const sight = sightAt(path, new Set(), false);
    for (const part of parseTemplate(text ?? "")) if (typeof part !== "string") infer(part, sight);
  }

  if (spec.word !== undefined)
    word = { ...walk(spec.word, sightAt(["spec", "word"], new Set(), false)), optional: false };
  template(["spec", "message"], spec.message);
  for (const [key, source] of Object.entries(spec.provisional ?? {})) {
    walk(String(source), sightAt(["spec", "provisional", key], new Set(), false));
  }
  for (const { path, source, added } of fieldExpressionsOf(spec)) {
    const locals = new Map(added.map((name) => [name, {}]));
    walk(String(source), { ...sightAt(path, new Set(), false), locals });
  }
  for (const name of variables.keys()) variable(name, new Set(), false);
  spec.match?.forEach(({ when }, index) => {
    if (when !== undefined) walk(String(when), sightAt(["spec", "match", index, "when"], new Set(), true));
  });
  for (const [name, entry] of Object.entries(spec.related ?? {})) {
    const path = ["spec", "related", name];
    for (const key of ["types", "name", "selector", "fieldSelector", "namespace"] as const)
      template([...path, key], entry[key]);
    const locals = new Map([["item", shapeOfEntry(entry, "item")]]);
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

function walk(source: string, sight: Sight, node: Node = parse(source)): Shape {
  for (const finding of vacuousAlls(node, source)) sight.report(finding);
  return infer(node, sight);
}

/** These variables are always there: a `spec` or `status` that the kind lacks is an empty map. */
function topLevel(self: Shape, name: string): Shape | undefined {
  if (name === "self") return self;
  if (!["apiVersion", "kind", "metadata", "spec", "status"].includes(name)) return undefined;
  const field = fieldIn(self, name);
  return field.known ? field.shape : { type: "map", path: name, schema: { properties: {} } };
}
