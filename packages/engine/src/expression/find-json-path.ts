import { isMap } from "@kready/basics";
import { JSONPath } from "jsonpath-plus";
import type { Comparison, PathStep } from "./parse-json-path.ts";
import type { Scope } from "./scope.ts";
import type { Meter } from "./values.ts";

type Reader = Meter & Pick<Scope, "onStatusRead">;

type Test = (value: unknown, key: string | number, parent: unknown) => boolean;

interface FilterContext {
  readonly tests: readonly Test[];
  readonly _$_v: unknown;
  readonly _$_property: string | number;
  /** With the next, the way to the list or map being filtered; null when that is the root. */
  readonly _$_parent: Readonly<Record<string, unknown>> | null;
  readonly _$_parentProperty: string;
  readonly _$_root: unknown;
}

/**
 * The values that a parsed path finds. Each step reaches jsonpath-plus as a numbered filter that calls back here,
 * so no text of the user's is ever read by its path parser or its script evaluator.
 */
export function findJsonPath(steps: readonly PathStep[], json: unknown, meter: Reader): unknown[] {
  if (steps.length === 0) return [json];
  if (typeof json !== "object" || json === null) return [];
  const tests = steps.map((step): Test => {
    const test = testFor(step, meter);
    return (value, key, parent) => {
      meter.spend(1);
      const found = test(value, key, parent);
      if (found && key === "status") meter.onStatusRead?.(parent);
      return found;
    };
  });
  const path = `$${steps.map((step, index) => (step.type === "descend" ? ".." : `[?(${index})]`)).join("")}`;
  const results = JSONPath({ path, json, wrap: true, sandbox: { tests } as never, eval: runTest as never });
  return results as unknown as unknown[];
}

function runTest(code: string, context: FilterContext): boolean {
  const holder = context._$_parent ? context._$_parent[context._$_parentProperty] : context._$_root;
  return context.tests[Number(code)]?.(context._$_v, context._$_property, holder) ?? false;
}

function testFor(step: PathStep, meter: Reader): Test {
  const inList =
    (test: (index: number, place: (index: number) => number) => boolean): Test =>
    (_, key, parent) =>
      Array.isArray(parent) && test(Number(key), (index) => (index < 0 ? index + parent.length : index));
  switch (step.type) {
    case "keys":
      return (_, key, parent) => isMap(parent) && step.keys.includes(String(key));
    case "indexes":
      return inList((index, place) => step.indexes.map(place).includes(index));
    case "slice":
      return inList((index, place) => {
        const from = Math.max(0, place(step.from ?? 0));
        return index >= from && index < place(step.to ?? Infinity) && (index - from) % (step.step ?? 1) === 0;
      });
    case "filter":
      return (value) => step.anyOf.some((all) => all.every((comparison) => holds(comparison, value, meter)));
    default:
      return () => true;
  }
}

function holds({ path, operator, value }: Comparison, item: unknown, meter: Reader): boolean {
  return findJsonPath(path, item, meter).some((found) => {
    if (operator === undefined) return true;
    if (operator === "==" || operator === "!=") return (found === value) === (operator === "==");
    if (typeof found !== typeof value) return false;
    const [a, b] = [found as number, value as number];
    return (operator[0] === "<" ? a < b : a > b) || (operator[1] === "=" && a === b);
  });
}
