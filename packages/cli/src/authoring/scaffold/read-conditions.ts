import type { Status } from "@kready/basics";
import { type Objection, quoted, type Sign } from "./draft.ts";
import type { Words } from "./survey.ts";

/** The first of these that a kind has speaks for the whole. */
const SUMMARIES = ["Ready", "Available", "Healthy", "Succeeded", "Complete", "Completed", "Established", "Programmed"];

/** Controllers add these only while they are true, so a healthy sample does not show them. */
const OCCASIONAL = ["Stalled", "Degraded", "Reconciling"];

const NEGATED = /(^|\/)Not?[A-Z]/;

/** The conditions that must be true for Ready: the one that sums up the rest, or else those of all its parts. */
export function summariesOf({ known }: Words): string[] {
  const summary = SUMMARIES.find((type) => known.includes(type));
  if (summary === "Ready" || summary === "Succeeded") return [summary];
  const parts = known.filter((type) => /.(Ready|Healthy)$/.test(type) && !/Not?[A-Z]/.test(type));
  // The condition of a single part is often only the first to turn true.
  return summary ? [summary, ...parts] : parts.length > 1 ? parts : [];
}

/** The sign that a condition is true. */
export function conditionSign(type: string, guess?: string): Sign {
  const condition = `condition('${type}')`;
  return {
    when: `isTrue('${type}')`,
    message: `${type} is \${${condition}.status}`,
    met: { conditions: { [type]: { status: "True" } } },
    unmet: { name: `${type} is False`, conditions: { [type]: { status: "False" } } },
    guess,
  };
}

/** The rules for conditions that tell of a fault, a pause or work under way. `required` are those that Ready needs. */
export function conditionObjections({ known, closed }: Words, required: readonly string[]): Objection[] {
  const types = closed ? known : [...new Set([...known, ...OCCASIONAL])];
  const taken = new Set<string>();
  const rule = (name: string, status: Status, value: "True" | "False", pattern: RegExp): Objection[] => {
    const found = types.filter(
      (type) => pattern.test(type) && !taken.has(type) && (status !== "Degraded" || !NEGATED.test(type)),
    );
    for (const type of found) taken.add(type);
    const [first] = found;
    if (first === undefined) return [];
    const unseen = found.filter((type) => !known.includes(type));
    return [
      {
        rule: { name, when: found.map((type) => `is${value}('${type}')`).join(" || "), status },
        example: { name: `${first} is ${value}`, conditions: { [first]: { status: value } } },
        note: unseen.length > 0 ? `${unseen.join(", ")} is customary, but was not found.` : undefined,
      },
    ];
  };
  const summary = required[0] ?? (closed ? undefined : "Ready");
  return [
    ...rule("stalled", "Failed", "True", /^Stalled$/),
    ...rule("paused-condition", "Suspended", "True", /^(Paused|Suspended)$/),
    ...rule(
      "fault",
      "Degraded",
      "True",
      /^Failed|(Degraded|Failed|Failure|Errors?|Invalid|Unhealthy|Exceeded|Exhausted)$/,
    ),
    ...rule("rejected", "Degraded", "False", /^(Synced|Valid|Accepted|ResolvedRefs)$/),
    ...(summary ? [failing(summary)] : []),
    ...rule("working", "Progressing", "True", /^(Reconciling|NotReady)$|(Creating|Updating|Upgrading)$/),
    ...(known.includes("Progressing") ? [PROGRESSING] : []),
    ...(summary && required.length === 0 ? [NOT_READY] : []),
  ];
}

/** A sentence on the known types that none of the expressions reads. */
export function conditionGaps({ known }: Words, expressions: readonly string[]): string[] {
  const unread = known.filter((type) => !expressions.some((each) => each.includes(`('${type}')`)));
  return unread.length > 0
    ? [`No rule reads these conditions: ${quoted(unread)}. Give a rule to any that matters.`]
    : [];
}

function failing(type: string): Objection {
  const when = `isFalse('${type}') && condition('${type}').reason.matches('(?i)fail|error|invalid')`;
  return {
    rule: { name: "failing", when, status: "Degraded" },
    example: { name: `${type} is False after an error`, conditions: { [type]: { status: "False", reason: "Error" } } },
  };
}

const PROGRESSING: Objection = {
  rule: {
    name: "progressing",
    when: "isTrue('Progressing') && !condition('Progressing').reason.matches('(Available|Completed?|Succeeded)$')",
    status: "Progressing",
  },
  example: { name: "Progressing is True", conditions: { Progressing: { status: "True" } } },
  note: "Some controllers leave Progressing true when they are done, with a reason that says so.",
};

const NOT_READY: Objection = {
  rule: { name: "not-ready", when: "condition('Ready').present && !isTrue('Ready')", status: "Progressing" },
  example: { name: "Ready is False", conditions: { Ready: { status: "False" } } },
  note: "No Ready condition was found, so it counts only where it is there.",
};

/** Where Ready reads no condition, nothing else would notice that all of them are old. */
export function staleObjection({ known }: Words): Objection {
  const conditions = "status.?conditions.orValue([])";
  const when = `size(${conditions}) > 0 && ${conditions}.all(c, condition(c.?type.orValue('')).stale)`;
  const message = "Its conditions describe an earlier generation";
  return {
    rule: { name: "stale", when, status: "Progressing", message },
    example: { name: "its conditions are old", conditions: { [known[0] ?? "Ready"]: { status: "True" } }, stale: true },
  };
}
