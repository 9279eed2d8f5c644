import { asList, asMap, isMap, parseSelector } from "@kready/basics";
import type { Vocabulary } from "../expression/check-names.ts";
import { OBJECT_FUNCTIONS, OBJECT_VARIABLES } from "../expression/vocabulary.ts";
import type { DocumentCheck } from "./document-check.ts";
import type { Path } from "./locator.ts";

const INHERITS = ["variables", "related"];

/** Checks a HealthPolicy's expressions, and how its parts fit together. */
export function checkPolicy(check: DocumentCheck): void {
  const spec = check.at(["spec"]);
  if (!isMap(spec)) return;
  const variables = Object.keys(asMap(spec.variables));
  const related = Object.keys(asMap(spec.related));
  const words = (namespaces: Vocabulary["namespaces"], ...more: string[]): Vocabulary => ({
    variables: [...OBJECT_VARIABLES, ...more],
    functions: OBJECT_FUNCTIONS,
    namespaces: { variables, related, ...namespaces },
  });
  if (!spec.rules && !spec.extends) check.report("missing-key", 'spec needs "rules" or "extends"', ["spec"], "key");

  asList(spec.match).forEach((_, index) => {
    check.remember(`match.${index}`, ["spec", "match", index]);
    check.cel(["spec", "match", index, "when"], "expression", words({}), INHERITS);
  });
  variables.forEach((name, index) => {
    check.cel(["spec", "variables", name], "expression", words({ variables: variables.slice(0, index) }), INHERITS);
  });
  related.forEach((name, index) => {
    const path = ["spec", "related", name];
    const earlier = { related: related.slice(0, index) };
    for (const key of ["group", "kind", "name", "selector", "namespace"])
      check.cel([...path, key], "template", words(earlier), INHERITS);
    check.cel([...path, "where"], "expression", words(earlier, "item"), INHERITS);
    checkRelated(check, path);
  });
  check.uniqueNames(["spec", "rules"], "rule");
  asList(spec.rules).forEach((rule, index) => {
    const path = ["spec", "rules", index];
    check.remember(`rules.${index}`, path);
    check.remember(`rules.${index}.when`, [...path, "when"]);
    check.cel([...path, "when"], "expression", words({}), INHERITS);
    for (const key of ["reason", "message"]) check.cel([...path, key], "template", words({}), INHERITS);
    if (spec.extends && isMap(rule) && String(rule.when ?? true).trim() === "true") {
      check.report("catch-all", `this rule is always true, so the rules of "${spec.extends}" can never run`, path);
    }
  });
}

function checkRelated(check: DocumentCheck, path: Path): void {
  const entry = check.at(path);
  if (!isMap(entry)) return;
  const { name, selector } = entry;
  if (name === undefined && selector === undefined) {
    check.report("missing-key", 'a related entry needs "name" or "selector" ("" selects all)', path, "key");
  }
  if (typeof selector === "string" && !selector.includes("${") && !parseSelector(selector)) {
    check.report("bad-value", `"${selector}" is not a label selector`, [...path, "selector"]);
  }
}
