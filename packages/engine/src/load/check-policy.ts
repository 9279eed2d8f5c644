import {
  asList,
  asMap,
  INHERITED,
  isMap,
  type JsonMap,
  parseDuration,
  parseFieldSelector,
  parseSelector,
} from "@kready/basics";
import type { Vocabulary } from "../expression/check-names.ts";
import { OBJECT_FUNCTIONS, OBJECT_VARIABLES } from "../expression/vocabulary.ts";
import type { DocumentCheck } from "./document-check.ts";
import { fieldExpressionsOf } from "./field-expressions.ts";
import type { Path } from "./locator.ts";

const INHERITS = ["variables", "related"];

/** Checks a HealthPolicy's expressions, and how its parts fit together. */
export function checkPolicy(check: DocumentCheck): void {
  const spec = check.at(["spec"]);
  if (!isMap(spec)) return;
  const variables = Object.keys(asMap(spec.variables));
  const related = Object.keys(asMap(spec.related));
  const words = (namespaces: Vocabulary["namespaces"], ...more: string[]): Vocabulary => ({
    variables: [...OBJECT_VARIABLES, ...(spec.word !== undefined || spec.extends ? ["word"] : []), ...more],
    functions: OBJECT_FUNCTIONS,
    namespaces: { variables, related, ...namespaces },
  });
  // A policy that is only there to be extended may hand down no more than variables and related objects.
  const handsDown = !spec.match && (spec.variables || spec.related);
  if (!spec.rules && !spec.extends && !handsDown) {
    check.report("missing-key", 'spec needs "rules" or "extends"', ["spec"], "key");
  }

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
    for (const key of ["group", "kind", "types", "name", "selector", "fieldSelector", "namespace", "each"])
      check.cel([...path, key], "template", words(earlier), INHERITS);
    check.cel([...path, "where"], "expression", words(earlier, "item"), INHERITS);
    checkRelated(check, path, earlier.related);
  });
  check.cel(["spec", "word"], "expression", words({}), INHERITS);
  check.cel(["spec", "message"], "template", words({}), INHERITS);
  for (const { path, added } of fieldExpressionsOf(spec)) check.cel(path, "expression", words({}, ...added), INHERITS);
  for (const key of ["when", "since", "atLeast", "parts"])
    check.cel(["spec", "provisional", key], "expression", words({}), INHERITS);
  for (const [list, what] of [
    ["rules", "rule"],
    ["warnings", "warning"],
  ] as const) {
    check.uniqueNames(["spec", list], what);
    asList(spec[list]).forEach((_, index) => {
      const path = ["spec", list, index];
      check.remember(`${list}.${index}`, path);
      check.remember(`${list}.${index}.when`, [...path, "when"]);
      check.cel([...path, "when"], "expression", words({}), INHERITS);
      for (const key of ["reason", "message", "stuckAfter"]) check.cel([...path, key], "template", words({}), INHERITS);
    });
  }
  asList(spec.rules).forEach((rule, index) => {
    if (isMap(rule)) checkRule(check, ["spec", "rules", index], { rule, spec });
  });
}

function checkRule(check: DocumentCheck, path: Path, { rule, spec }: { rule: JsonMap; spec: JsonMap }): void {
  const { stuckAfter, status } = rule;
  if (typeof stuckAfter === "string" && status !== "Progressing") {
    check.report("bad-value", '"stuckAfter" is only for a rule that gives Progressing', [...path, "stuckAfter"], "key");
  } else if (typeof stuckAfter === "string" && !stuckAfter.includes("${") && parseDuration(stuckAfter) === undefined) {
    check.report("bad-value", `"${stuckAfter}" is not a duration, such as 90s or 5m`, [...path, "stuckAfter"]);
  }
  if (rule.is === undefined && spec.extends && String(rule.when ?? true).trim() === "true") {
    check.remember("catch-all", path);
  }
  if (rule.is === undefined || spec.word !== undefined) return;
  if (spec.extends) check.remember(`${INHERITED}word`, [...path, "is"]);
  else
    check.report(
      "missing-key",
      '"is" compares the policy\'s "word", such as `word: status.?phase`, and there is none',
      [...path, "is"],
    );
}

function checkRelated(check: DocumentCheck, path: Path, earlier: readonly string[]): void {
  const entry = check.at(path);
  if (!isMap(entry)) return;
  const { name, selector, fieldSelector, ownedBy, types, each } = entry;
  for (const key of ["group", "kind"]) {
    if (types === undefined && each === undefined && entry[key] === undefined)
      check.report("missing-key", `"${key}" is missing`, path, "key");
    if (types !== undefined && entry[key] !== undefined) {
      check.report("bad-value", `"types" takes the place of "${key}"`, [...path, key], "key");
    }
  }
  if (typeof ownedBy === "string" && ownedBy !== "self" && !earlier.includes(ownedBy)) {
    if (check.at(["spec", "extends"])) check.remember(`${INHERITED}related.${ownedBy}`, [...path, "ownedBy"]);
    else
      check.report("bad-value", `ownedBy must be "self" or an earlier entry, not "${ownedBy}"`, [...path, "ownedBy"]);
  }
  if (typeof fieldSelector === "string" && !fieldSelector.includes("${") && !parseFieldSelector(fieldSelector)) {
    check.report("bad-value", `"${fieldSelector}" is not a field selector`, [...path, "fieldSelector"]);
  }
  if (entry.optional && entry.required) {
    check.report("bad-value", 'an entry cannot be both "required" and "optional"', [...path, "optional"], "key");
  }
  if ([name, selector, fieldSelector, each].every((field) => field === undefined)) {
    check.report("missing-key", 'a related entry needs "name" or "selector" ("" selects all)', path, "key");
  }
  if (typeof selector === "string" && !selector.includes("${") && !parseSelector(selector)) {
    check.report("bad-value", `"${selector}" is not a label selector`, [...path, "selector"]);
  }
}
