import { asList, asMap, fieldText, formatDuration, identityOf, placeOf } from "@kready/basics";
import type { Policy, PolicyTest, TestCase } from "../model/documents.ts";
import type { Engine, PolicyField, RelatedLookup, Verdict } from "../model/verdict.ts";

/** How one case went. */
export interface CaseResult {
  readonly testCase: TestCase;
  readonly source: string;
  readonly line?: number;
  readonly verdict: Verdict;
  /** Each expectation that the verdict does not meet. None when the case passes. */
  readonly mismatches: readonly { readonly field: string; readonly expected: string; readonly actual: string }[];
}

/** A rule that decided no case. */
export interface UnreachedRule {
  readonly policy: string;
  readonly rule: string;
  readonly source: string;
  readonly line?: number;
}

/** The time of a case that gives none, so that results never depend on the clock. */
const DEFAULT_NOW = "2026-01-01T00:00:00Z";

/** Runs a test's cases. The host has already put the object of each `file` into `object`. */
export function runCases(engine: Engine, test: PolicyTest): CaseResult[] {
  return test.cases.map((testCase, index) => {
    const { object, now = DEFAULT_NOW, kindInfo, asked, expect } = testCase;
    const options = { now: new Date(now), kindInfo, asked, related: lookupOf(testCase), trace: true };
    const verdict = engine.evaluate(object, { ...options, provisional: expect.provisional !== undefined });
    const read = (field: PolicyField, item?: unknown): unknown => {
      const { value, error } = engine.read(object, field, { ...options, item }) ?? {};
      return error === undefined ? value : [{ error }];
    };
    const mismatches = mismatchesOf([...ofVerdict(expect, verdict), ...ofFields(testCase, read)]);
    const { source, line } = placeOf(test.origin, `cases.${index}`);
    return { testCase, source, line, verdict, mismatches };
  });
}

type Comparison = readonly [field: string, expected: string | undefined, actual: string];

const listed = (names: readonly unknown[]): string => names.map(String).toSorted().join(", ");

function ofVerdict(expect: TestCase["expect"], verdict: Verdict): Comparison[] {
  return [
    ...(["status", "rule", "reason", "message"] as const).map(
      (field): Comparison => [field, expect[field], verdict[field] ?? ""],
    ),
    ["warnings", expect.warnings && listed(expect.warnings), listed(verdict.warnings?.map(({ name }) => name) ?? [])],
    ["stuckAfter", expect.stuckAfter, verdict.stuckAfter === undefined ? "never" : formatDuration(verdict.stuckAfter)],
    ["provisional", expect.provisional?.toString(), String(verdict.status === "Ready" && !!verdict.provisional)],
  ];
}

/** Only the fields that a case asks about are read. */
function ofFields({ expect, related }: TestCase, read: (field: PolicyField, item?: unknown) => unknown): Comparison[] {
  const each = (field: PolicyField, key: string): unknown[] =>
    asList(read(field)).map((item) => asMap(item).error ?? fieldText(item, key));
  const others = typeof related === "object" ? Object.values(related).flat() : [];
  const actual = {
    events: () => each("explain.events", "reason"),
    logs: () => each("explain.logs", "container"),
    causes: () => each("explain.causes", "object.metadata.name"),
    supersedes: () => others.filter((item) => read("supersedes", item) === true).map((item) => identityOf(item).name),
    revision: () => [read("revision")].flat().filter(Boolean),
    replaced: () => [read("replacedWhen") === true],
  };
  return (Object.keys(actual) as (keyof typeof actual)[])
    .filter((field) => expect[field] !== undefined)
    .map((field) => [field, listed([expect[field]].flat()), listed(actual[field]())]);
}

function mismatchesOf(comparisons: readonly Comparison[]): CaseResult["mismatches"] {
  return comparisons.flatMap(([field, expected, actual]) => {
    const met = expected === undefined || (field === "message" ? actual.includes(expected) : actual === expected);
    return met ? [] : [{ field, expected, actual }];
  });
}

/** The policies' own rules that decided none of the cases, and their warnings that were true in none. */
export function unreachedRules(policies: readonly Policy[], results: readonly CaseResult[]): UnreachedRule[] {
  return (["rules", "warnings"] as const).flatMap((list) => {
    const tried = results.flatMap(({ verdict }) => verdict.trace?.[list] ?? []);
    const reached = new Set(
      tried.filter(({ outcome }) => outcome === "true").map(({ policy, rule }) => `${policy}/${rule}`),
    );
    return policies.flatMap(({ metadata, spec, origin }) =>
      (spec[list] ?? []).flatMap(({ name }, index) => {
        const { source, line } = placeOf(origin, `${list}.${index}`);
        return reached.has(`${metadata.name}/${name}`) ? [] : [{ policy: metadata.name, rule: name, source, line }];
      }),
    );
  });
}

function lookupOf({ related }: TestCase): RelatedLookup | undefined {
  if (!related) return undefined;
  if (typeof related === "string") return () => undefined;
  return ({ entry }) => (Array.isArray(related) ? related : related[entry]);
}
