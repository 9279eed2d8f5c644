import { asList, asMap, asText, type JsonMap, parseDuration, type Status } from "@kready/basics";
import { isCelError, type Result } from "../expression/cel.ts";
import { absentPath } from "../expression/walk-path.ts";
import type { TracedRule, Verdict } from "../model/verdict.ts";
import type { CompiledRule } from "./compile-policy.ts";
import { Judgement, type Reads, SAW } from "./judgement.ts";
import { isSecret, withoutSecrets } from "./secrets.ts";
import { worstFirst } from "./sums.ts";
import type { Tracer } from "./tracer.ts";

/** What the rules say, before the staleness and deletion guards. */
export interface Ruling {
  readonly status: Status;
  readonly reason: string;
  readonly message: string;
  readonly rule?: string;
  readonly final?: boolean;
  /** The deciding rule read a condition with a current `observedGeneration`. The guard sets it for the status's. */
  current?: boolean;
  /** Some rule's `when` read a stale condition. */
  readonly readStale?: boolean;
  readonly causes?: readonly Verdict[];
  /** When the object says that this began. */
  readonly since?: string;
  /** When the condition that decided last changed. */
  readonly changedAt?: string;
  readonly stuckAfter?: number;
}

/** Tries the rules in order. */
export function runRules(rules: readonly CompiledRule[], judgement: Judgement, tracer?: Tracer): Ruling {
  for (const compiled of rules) {
    tracer?.begin(judgement);
    const reads = judgement.track(compiled.when);
    const { result } = reads;
    const outcome = compiled.skipWithoutTime && lacksTime(reads, judgement) ? "skipped" : outcomeOf(result, reads);
    tracer?.end(judgement, compiled, outcome);
    if (outcome === "true") return decide(compiled, reads, judgement);
    const rule = compiled.name;
    if (reads.saw & SAW.required) {
      const message = `Rule "${rule}" needs related objects that cannot be read: ${judgement.unavailable?.join(", ")}`;
      return { status: "Unknown", reason: "RelatedUnavailable", message, rule };
    }
    if (outcome === "pending") {
      return { status: "Progressing", reason: "FetchingRelated", message: "Fetching related objects", rule };
    }
    if (outcome !== "false" && outcome !== "skipped") {
      return { ...failure(result, `Rule "${rule}" (${compiled.place})`, judgement.object), rule };
    }
  }
  return {
    status: "Progressing",
    reason: "NoRuleMatched",
    message: "No rule is true yet",
    causes: causesOf(judgement),
  };
}

/** The ruling for a `when` that gave neither true nor false. */
export function failure(result: Result, subject: string, object: JsonMap): Ruling {
  const path = isCelError(result) ? absentPath(result) : undefined;
  if (path)
    return { status: "Progressing", reason: "FieldAbsent", message: `${subject} reads ${path}, which is absent` };
  // An error can quote the value that it failed on.
  const error = isCelError(result) && (isSecret(object) ? "an error on a Secret is not shown" : result.message);
  const message = `${subject} could not run: ${error || "`when` must give true or false"}`;
  return { status: "Unknown", reason: "RuleError", message };
}

/** Whether an expression read the time, which the host did not pass in. */
export function lacksTime({ saw }: Reads, { options }: Judgement): boolean {
  return (saw & SAW.time) !== 0 && !options.now;
}

/** How a `when` came out. */
export function outcomeOf(result: Result, { saw }: Reads): TracedRule["outcome"] {
  if (saw & SAW.pending) return "pending";
  if (saw & SAW.unavailable) return "skipped";
  if (typeof result === "boolean") return result ? "true" : "false";
  return isCelError(result) && absentPath(result) ? "field-absent" : "error";
}

function decide(compiled: CompiledRule, reads: Reads, judgement: Judgement): Ruling {
  const { status, fallback } = compiled;
  const readStale = (judgement.reads.saw & SAW.stale) !== 0;
  const scope = printable(judgement);
  const reason = compiled.reason?.value(scope);
  const message = compiled.message && withoutLooseEnd(compiled.message.text(scope));
  const causes = causesOf(judgement);
  const causeReason = status !== "Ready" && reads.related && causes?.[0]?.reason;
  return {
    status,
    reason: asText(reason) || causeReason || asText(reads.condition?.reason) || fallback.reason,
    message: message || asText(reads.condition?.message) || fallback.message,
    rule: compiled.name,
    final: compiled.final,
    current: (reads.saw & SAW.current) !== 0,
    readStale,
    stuckAfter: compiled.stuckAfter && parseDuration(compiled.stuckAfter.text(scope).trim()),
    changedAt: asText(reads.condition?.lastTransitionTime),
    causes,
    since: status === "Ready" ? undefined : troubleSince(reads, causes, judgement.object),
  };
}

/** A message often ends in the controller's own words, after a colon, and the controller may have given none. */
function withoutLooseEnd(text: string): string {
  let end = text.length;
  while (end > 0 && /[\s:;]/.test(text.charAt(end - 1))) end--;
  return text.slice(0, end).trimStart();
}

/** The judgement in which to write a message. For a Secret, that is one that cannot see the data. */
export function printable(judgement: Judgement): Judgement {
  if (!isSecret(judgement.object)) return judgement;
  return new Judgement(asMap(withoutSecrets(judgement.object)), judgement.options, (object) =>
    judgement.verdictOf(object),
  );
}

/** By the worst cause or the condition that decided, else by a `Ready` condition that is false. */
function troubleSince(reads: Reads, causes: readonly Verdict[] | undefined, object: JsonMap): string | undefined {
  const isUnready = ({ type, status }: JsonMap): boolean => type === "Ready" && status === "False";
  const unready = (): JsonMap | undefined => asList(asMap(object.status).conditions).map(asMap).find(isUnready);
  const byCause = reads.related && causes?.[0]?.since;
  return byCause || asText((reads.condition ?? unready())?.lastTransitionTime) || undefined;
}

function causesOf(judgement: Judgement): readonly Verdict[] | undefined {
  const lists = judgement.reads.related?.map((list) => judgement.sumsOf(list).unready).filter(({ length }) => length);
  return lists && lists.length > 1 ? [...new Set(lists.flat())].sort(worstFirst) : lists?.[0];
}
