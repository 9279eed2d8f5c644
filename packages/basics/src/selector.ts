import { asList, asMap, asText, isMap, type JsonMap } from "./json.ts";

/** One term of a label selector. Without `values` it asks only whether the label is there. */
export interface Requirement {
  readonly key: string;
  readonly negated: boolean;
  readonly values?: readonly string[];
}

const TERM = /^(?:(!)\s*([\w./-]+)|([\w./-]+)(?:\s*(!=|==?)\s*([\w.-]*)|\s+(in|notin)\s*\(([\w.,\s-]*)\))?)$/;
const OPERATORS: Readonly<Record<string, (key: string, values: string) => string>> = {
  In: (key, values) => `${key} in (${values})`,
  NotIn: (key, values) => `${key} notin (${values})`,
  Exists: (key) => key,
  DoesNotExist: (key) => `!${key}`,
};

/** Parses kubectl's label selector syntax. Gives `undefined` when it is malformed. */
export function parseSelector(selector: string): Requirement[] | undefined {
  const requirements: Requirement[] = [];
  for (const term of selector.trim() === "" ? [] : selector.split(/,(?![^()]*\))/)) {
    const [all, not, absentKey, key, equality, value, set, members] = TERM.exec(term.trim()) ?? [];
    if (!all) return undefined;
    const values = equality ? [value ?? ""] : members?.split(",").map((member) => member.trim());
    requirements.push({ key: key ?? absentKey ?? "", negated: !!not || equality === "!=" || set === "notin", values });
  }
  return requirements;
}

/** Whether labels meet every requirement. */
export function selects(requirements: readonly Requirement[], labels: JsonMap): boolean {
  return requirements.every(
    ({ key, negated, values }) =>
      (Object.hasOwn(labels, key) && (values?.includes(labels[key] as string) ?? true)) !== negated,
  );
}

/** A selector string, LabelSelector or map of labels, in kubectl's syntax. Gives `undefined` for anything else. */
export function selectorText(selector: unknown): string | undefined {
  if (!isMap(selector)) return typeof selector === "string" ? selector : undefined;
  const structured = "matchLabels" in selector || "matchExpressions" in selector;
  const labels = Object.entries(structured ? asMap(selector.matchLabels) : selector);
  const expressions = asList(selector.matchExpressions).map((term) => {
    const { key, operator, values } = asMap(term);
    const spell = Object.hasOwn(OPERATORS, asText(operator)) ? OPERATORS[asText(operator)] : undefined;
    return spell?.(asText(key), asList(values).join(","));
  });
  if (expressions.includes(undefined)) return undefined;
  return [...labels.map(([key, value]) => `${key}=${value}`), ...expressions].join(",");
}
