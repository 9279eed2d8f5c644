import { asList, asMap, isMap, parseDuration } from "@kready/basics";
import type { Vocabulary } from "../expression/check-names.ts";
import { CHECK_VARIABLES, type CheckType, GATE_FUNCTIONS, typesOf } from "../expression/vocabulary.ts";
import type { DocumentCheck } from "./document-check.ts";
import type { Path } from "./locator.ts";

const INHERITS = ["params", "checks"];

/** Checks a HealthGate's expressions and the shape of its checks. */
export function checkGate(check: DocumentCheck): void {
  const spec = check.at(["spec"]);
  if (!isMap(spec)) return;
  if (!spec.checks && !spec.extends) check.report("missing-key", 'spec needs "checks" or "extends"', ["spec"], "key");
  const params = Object.keys(asMap(spec.params));
  for (const name of params) check.remember(`params.${name}`, ["spec", "params", name]);
  check.uniqueNames(["spec", "checks"], "check");
  const checks = asList(spec.checks).map((item) => String(asMap(item).name));

  asList(spec.checks).forEach((item, index) => {
    if (!isMap(item)) return;
    const path = ["spec", "checks", index];
    check.remember(`checks.${item.name}`, path);
    check.remember(`checks.${item.name}.needs`, [...path, "needs"]);
    const [type, ...others] = typesOf(item);
    if (!type || others.length > 0) {
      check.report("check-type", `a check needs exactly one of ${Object.keys(CHECK_VARIABLES).join(", ")}`, path);
      return;
    }
    const fixed = { variables: [], functions: GATE_FUNCTIONS, namespaces: { params } };
    for (const field of stringsUnder(item[type], [...path, type])) {
      if (type === "resources" && field.at(-1) === "where") {
        check.cel(field, "expression", { ...fixed, variables: ["item"] }, INHERITS);
      } else check.cel(field, "template", fixed, INHERITS);
    }
    check.cel([...path, "interval"], "template", fixed, INHERITS);
    const problem = problemWithInterval(item.interval, type);
    if (problem) check.report("bad-interval", problem, [...path, "interval"]);

    const names = Object.keys(asMap(item.variables));
    const words = (variables: string[]): Vocabulary => ({
      variables: [...CHECK_VARIABLES[type], "now"],
      functions: GATE_FUNCTIONS,
      namespaces: { params, checks, variables },
    });
    names.forEach((name, before) => {
      check.cel([...path, "variables", name], "expression", words(names.slice(0, before)), INHERITS);
    });
    for (const key of ["when", "require", "failWhen"]) check.cel([...path, key], "expression", words(names), INHERITS);
    check.cel([...path, "message"], "template", words(names), INHERITS);
  });
}

function problemWithInterval(interval: unknown, type: CheckType): string | undefined {
  if (typeof interval !== "string") return undefined;
  if (type === "resources") return "interval is for probes; resources are watched, and each change is seen at once";
  const isDuration = interval.includes("${") || (parseDuration(interval) ?? 0) > 0;
  return isDuration ? undefined : "interval must be a duration such as 10s";
}

function stringsUnder(value: unknown, path: Path): Path[] {
  if (Array.isArray(value)) return value.flatMap((item, index) => stringsUnder(item, [...path, index]));
  if (isMap(value)) return Object.entries(value).flatMap(([key, item]) => stringsUnder(item, [...path, key]));
  return [path];
}
