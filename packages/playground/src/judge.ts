import { createEngine, type Diagnostic, type Policy, parsePolicies, type Verdict } from "kready/engine";
import { parseObjects } from "kready/objects";
import { builtinPolicies } from "kready/policies";
import { notesOnUnused } from "./notes-on-unused.ts";
import type { Work } from "./work.ts";

/** All that the page shows of some work. */
export interface Findings {
  readonly policies: readonly Policy[];
  /** The `source` of each is `policy` or `objects`. */
  readonly problems: readonly Diagnostic[];
  /** Empty while there is an error in either text. */
  readonly verdicts: readonly Verdict[];
  /** Why a policy that was written judges nothing. */
  readonly notes: readonly string[];
}

/** A verdict names the rule that could not run as `(source:line)`. */
const PLACE = /\(policy:(\d+)\)/;

/** Judges one object as `kready check --local` does, and several as each other's related objects. */
export async function judge(work: Work): Promise<Findings> {
  const { policies = [], diagnostics = [] } = work.policy.trim()
    ? parsePolicies(work.policy, { source: "policy" })
    : {};
  const engine = createEngine({ layers: [builtinPolicies, policies] });
  const read = await parseObjects(work.objects, { source: "objects" });
  const problems = [...diagnostics, ...(policies.length > 0 ? engine.diagnostics : []), ...read.diagnostics];
  if (problems.some(({ severity }) => severity === "error")) return { policies, problems, verdicts: [], notes: [] };

  const objects = read.objects.map(({ object }) => object);
  const options = { now: new Date(), trace: true };
  const verdicts = objects.length === 1 ? [engine.evaluate(objects[0], options)] : engine.evaluateAll(objects, options);
  const notes = verdicts.length > 0 ? notesOnUnused(policies, verdicts) : [];
  return { policies, problems: [...problems, ...runTimeProblems(verdicts)], verdicts, notes };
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
