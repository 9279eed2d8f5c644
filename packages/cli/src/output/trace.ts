import { asMap, cached, identityOf, isMap, qualifiedName, type Status } from "@kready/basics";
import type { Trace, TracedCandidate, TracedRule } from "@kready/engine";
import { truncate } from "../system/fit.ts";
import { printable } from "../system/printable.ts";
import { colourOf, paint, type Style } from "./style.ts";

/** The most columns that text gives to the values of one read. JSON has them whole. */
const VALUE_WIDTH = 300;

const CHOICES: Readonly<Record<TracedCandidate["outcome"], string>> = {
  chosen: "chosen",
  outranked: "outranked",
  "when-false": "passed over, as its `when` is false",
};

const OUTCOMES: Readonly<Record<TracedRule["outcome"], string>> = {
  true: "true",
  false: "false",
  skipped: "skipped, as its related objects cannot be read",
  pending: "stops here, as its related objects are still being fetched",
  "field-absent": "stops here, as it reads a field that is absent",
  error: "stops here, as it could not run",
};

/** A trace with each whole object that was read replaced by its name, since the rest of it decided nothing. */
export function withoutObjects(trace: Trace): Trace {
  const brief = (rule: TracedRule): TracedRule => ({
    ...rule,
    reads: rule.reads.map((read) => ("value" in read ? { ...read, value: named(read.value) } : read)),
  });
  return { ...trace, rules: trace.rules.map(brief), warnings: trace.warnings?.map(brief) };
}

function named(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(named);
  if (!isMap(value)) return value;
  if (typeof value.kind === "string" && (isMap(value.metadata) || (value.kind === "Secret" && !("name" in value))))
    return `<${qualifiedName(identityOf(value))}>`;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, named(inner)]));
}

/** How a verdict of `status` came about, as lines for people. */
export function traceLines(
  { candidates, rules, guards, warnings = [] }: Trace,
  status: Status,
  style: Style,
): string[] {
  const chosen = candidates.find(({ outcome }) => outcome === "chosen")?.policy;
  const policies = candidates.map(({ policy, source, match, outcome }) =>
    printable(`${policy} (${source}) matches ${match.replace(/^\//, "")}: ${CHOICES[outcome]}`),
  );
  // Every guard that is listed changed the status, but for the note that there was none on staleness.
  const overridden = guards.some((guard) => !guard.startsWith("Staleness is not checked"));
  const effect = overridden ? ", but a guard overrides it" : `, and decides ${paint(status, colourOf(status), style)}`;
  const linesOf = (rule: TracedRule, ifTrue: string): string[] => [
    `${printable(rule.rule + (rule.policy === chosen ? "" : ` (from ${rule.policy})`))}: ${OUTCOMES[rule.outcome]}${rule.outcome === "true" ? ifTrue : ""}`,
    ...(rule.when === undefined ? [] : [`  ${paint(printable(`when ${rule.when.trim()}`), "dim", style)}`]),
    ...readLines(rule).map((line) => `  ${line}`),
  ];
  const tried = rules.flatMap((rule) => linesOf(rule, effect));
  const none = rules.length > 0 && rules.every(({ outcome }) => outcome === "false" || outcome === "skipped");
  return [
    ...section("Policies", policies),
    ...section("Rules", none ? [...tried, "No rule is true."] : tried),
    ...section("Guards", guards.map(printable)),
    ...section(
      "Warnings",
      warnings.flatMap((warning) => linesOf(warning, "")),
    ),
  ];
}

/** Lines under a heading, or nothing when there are none. */
export function section(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [`${heading}:`, ...lines.map((line) => `  ${line}`)];
}

/** A value as JSON, save that what `condition()` gives is put in words. */
function textOf(value: unknown): string {
  const { present, stale, status, reason, message } = asMap(value);
  if (value === undefined || (present === false && stale === false)) return "(absent)";
  if (present !== true || typeof stale !== "boolean") return JSON.stringify(value);
  return `${stale ? "stale, so " : ""}${status}${reason ? ` (${reason})` : ""}${message ? `: ${message}` : ""}`;
}

function readLines({ reads }: TracedRule): string[] {
  const values = new Map<string, string[]>();
  for (const { path, value } of reads) cached(values, path, () => []).push(textOf(value));
  return Array.from(
    values,
    ([path, texts]) => `${printable(path)} = ${truncate(printable(texts.join(", then ")), VALUE_WIDTH)}`,
  );
}
