import { asMap } from "./json.ts";

/** One term of a field selector, such as `status.phase!=Running`. */
export interface FieldTerm {
  readonly path: string;
  readonly negated: boolean;
  readonly value: string;
}

/** Parses kubectl's field selector syntax. Gives `undefined` when it is malformed. */
export function parseFieldSelector(selector: string): FieldTerm[] | undefined {
  const terms: FieldTerm[] = [];
  for (const term of selector === "" ? [] : selector.split(",")) {
    const [, path, operator, value = ""] = /^\s*([\w.]+)\s*(!=|==?)([^=]*)$/.exec(term) ?? [];
    if (path === undefined) return undefined;
    terms.push({ path, negated: operator === "!=", value: value.trim() });
  }
  return terms;
}

/** The field at a dotted path. */
export function fieldAt(object: unknown, path: string): unknown {
  return path.split(".").reduce((value, key) => asMap(value)[key], object);
}

/** The field at a dotted path as text, which is empty where it is absent. */
export function fieldText(object: unknown, path: string): string {
  return String(fieldAt(object, path) ?? "");
}

/** Whether an object meets every term. */
export function matchesFields(terms: readonly FieldTerm[], object: unknown): boolean {
  return terms.every(({ path, negated, value }) => (fieldText(object, path) === value) !== negated);
}
