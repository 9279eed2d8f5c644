import { createEngine, type Diagnostic, type Policy, parsePolicies, type Verdict } from "@kready/engine";
import { builtinPolicies } from "@kready/policies";
import { parseObjects } from "kready/objects";
import type { Work } from "./work.ts";

/** An object's verdict, and the line at which it starts. */
export interface Judged {
  readonly verdict: Verdict;
  readonly line: number;
}

/** All that the page shows of some work. */
export interface Findings {
  readonly policies: readonly Policy[];
  /** The `source` of each is `policy` or `objects`. */
  readonly problems: readonly Diagnostic[];
  /** Empty while there is an error in either text. */
  readonly judged: readonly Judged[];
  /** Why a policy that was written judges nothing. */
  readonly notes: readonly string[];
}

/** A verdict names the rule that could not run as `(source:line)`. */
const PLACE = /\(policy:(\d+)\)/;

/** Judges every object as `kready check --local` does, but that several are taken for a whole cluster. */
export async function judge(work: Work): Promise<Findings> {
  const { policies = [], diagnostics = [] } = work.policy.trim()
    ? parsePolicies(work.policy, { source: "policy" })
    : {};
  const engine = createEngine({ layers: [builtinPolicies, policies] });
  const read = await parseObjects(work.objects, { source: "objects" });
  const problems = [...diagnostics, ...(policies.length > 0 ? engine.diagnostics : []), ...read.diagnostics];
  if (problems.some(({ severity }) => severity === "error")) return { policies, problems, judged: [], notes: [] };

  const objects = read.objects.map(({ object }) => object);
  const options = { now: new Date(), trace: true, related: objects.length > 1 ? () => objects : undefined };
  const judged = read.objects.map(({ object, line }) => ({ verdict: engine.evaluate(object, options), line }));
  const verdicts = judged.map(({ verdict }) => verdict);
  const notes = verdicts.length > 0 ? policies.flatMap((policy) => noteOnUnused(policy, verdicts)) : [];
  return { policies, problems: [...problems, ...runTimeProblems(verdicts)], judged, notes };
}

function runTimeProblems(verdicts: readonly Verdict[]): Diagnostic[] {
  const findings = verdicts.flatMap((verdict) => [verdict, ...(verdict.warnings ?? [])]);
  const byMessage = new Map(findings.map(({ message, reason }) => [message, reason]));
  return [...byMessage].flatMap(([message, reason]): Diagnostic[] => {
    const line = PLACE.exec(message)?.[1];
    const severity = reason === "FieldAbsent" ? "warning" : "error";
    return line ? [{ severity, code: reason, message, source: "policy", line: Number(line), column: 1 }] : [];
  });
}

function noteOnUnused({ metadata: { name }, spec }: Policy, verdicts: readonly Verdict[]): string[] {
  const traces = verdicts.flatMap(({ trace }) => trace ?? []);
  const outcomes = traces
    .flatMap(({ candidates }) => candidates)
    .filter(({ policy, source }) => policy === name && source === "policy")
    .map(({ outcome }) => outcome);
  if (outcomes.includes("chosen")) return [];
  if (outcomes.includes("when-false"))
    return [`Policy "${name}" judges nothing here: the \`when\` of its match is false.`];
  if (outcomes.includes("outranked")) return [`Policy "${name}" judges nothing here: another matches more exactly.`];
  if (!spec.match) {
    const isExtended = traces.some(({ rules }) => rules.some(({ policy }) => policy === name));
    return isExtended ? [] : [`Policy "${name}" has no match, and none of its rules was tried.`];
  }
  const kinds = spec.match.map(({ group, kind, versions }) =>
    [group, versions?.join("|"), kind].filter(Boolean).join("/"),
  );
  const found = new Set(verdicts.map(({ apiVersion, kind }) => `${apiVersion}/${kind}`));
  return [
    `Policy "${name}" judges nothing here: it matches ${kinds.join(", ")}, and the objects are ${[...found].join(", ")}.`,
  ];
}
