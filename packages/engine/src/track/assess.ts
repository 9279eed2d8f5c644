import { type Identity, identityOf, isAnnotatedIgnore, type JsonMap, namesObject } from "@kready/basics";
import type { Assessment } from "../model/assessment.ts";
import type { ResourceType } from "../model/demand.ts";
import type { PassRules } from "../model/target.ts";
import type { Verdict, Warning } from "../model/verdict.ts";
import { notChecked, silencedOn, withoutIgnored } from "../policy/find-warnings.ts";
import type { JudgeOptions } from "../policy/judgement.ts";
import type { Criteria } from "./criteria.ts";
import { outOfDate } from "./out-of-date.ts";
import { isReplacedPod } from "./ownership.ts";

/** What its target says of an object. */
export interface Role {
  readonly type?: ResourceType;
  /** It was selected, not named. */
  readonly selected: boolean;
  readonly ignored?: boolean;
  /** The object as its manifest has it. */
  readonly declared?: JsonMap;
}

/** Whether `--ignore` names an object. */
export function isIgnored({ ignore }: PassRules, identity: Identity, type?: ResourceType): boolean {
  return !!ignore?.some((typed) => namesObject(typed, identity, type && [type.plural, ...(type.shortNames ?? [])]));
}

/** Judges an object that exists. */
export function assess(object: JsonMap, criteria: Criteria, role: Role, options: JudgeOptions): Assessment {
  // Related objects and warnings explain what is in the way, so they are not worth having where nothing can be.
  const judgeAlone = (): Verdict =>
    criteria.engine.evaluate(object, { ...options, related: undefined, provisional: false });
  if (role.ignored || isAnnotatedIgnore(object) || isIgnored(criteria, identityOf(object), role.type)) {
    const verdict = judgeAlone();
    return { verdict, ready: true, ignored: "asked", readsTime: verdict.readsTime };
  }
  if (criteria.deleted) return { verdict: judgeAlone(), ready: false, unmet: "delete: it still exists" };
  const assessment =
    criteria.conditions.length > 0 ? byConditions(object, criteria, options) : byStatus(object, criteria, options);
  const meetsConditions = criteria.conditions.length > 0 && assessment.ready;
  if (role.selected && !meetsConditions && isReplacedPod(object)) {
    return { verdict: assessment.verdict, ready: true, ignored: "replaced" };
  }
  return withWarnings(assessment, warningsOn(object, assessment.verdict, criteria, role), criteria);
}

/** The assessment of a named object that does not exist. */
export function assessAbsent(identity: Identity, criteria: Criteria, role: Role): Assessment {
  const where = identity.namespace ? ` in namespace ${identity.namespace}` : "";
  const verdict: Verdict = {
    ...identity,
    status: "NotFound",
    reason: "NotFound",
    message: `It does not exist${where}`,
  };
  if (role.ignored || isIgnored(criteria, identity, role.type)) return { verdict, ready: true, ignored: "asked" };
  return { verdict, ready: criteria.deleted || !!criteria.accept?.includes("NotFound") };
}

function byStatus(object: JsonMap, { engine, accept }: Criteria, options: JudgeOptions): Assessment {
  const verdict = engine.evaluate(object, options);
  const { status, pending, readsTime } = verdict;
  const passes = status === "Ready" || !!accept?.includes(status);
  return { verdict, ready: passes && !pending, failed: !passes && status === "Failed", pending, readsTime };
}

function byConditions(object: JsonMap, { engine, conditions, strict }: Criteria, options: JudgeOptions): Assessment {
  const answers = conditions.map((condition) => ({ ...condition, answer: condition.engine.evaluate(object, options) }));
  const unmet = answers.filter(({ answer }) => answer.status !== "Ready");
  const related = unmet.length > 0 || strict ? options.related : undefined;
  const verdict = engine.evaluate(object, { ...options, related, provisional: false });
  const readsTime = verdict.readsTime || answers.some(({ answer }) => answer.readsTime);
  const [first] = unmet;
  if (!first) return { verdict, ready: true, readsTime };
  const neverWill =
    !!verdict.final && (verdict.status === "Failed" || unmet.some(({ isAboutStatus }) => isAboutStatus));
  const { pending } = verdict;
  return {
    verdict,
    ready: false,
    failed: neverWill,
    pending,
    readsTime,
    unmet: `${first.answer.policy}: ${first.answer.message}`,
  };
}

function warningsOn(object: JsonMap, verdict: Verdict, criteria: Criteria, { declared }: Role): Warning[] {
  const { strict, ignoreWarnings = [], conditions } = criteria;
  let warnings = [...(verdict.warnings ?? [])];
  const isNotChecked = ({ reason }: Warning): boolean => reason === "NotChecked";
  // Under a `--for` the status is not the question, so neither is what it rests on.
  if (conditions.length > 0) warnings = warnings.filter((warning) => !isNotChecked(warning));
  const unread = strict ? verdict.warningsUnavailable : undefined;
  if (unread && !warnings.some(isNotChecked)) warnings.push(notChecked(unread));
  if (declared) warnings.push(...outOfDate(declared, object));
  return warnings.length === 0 ? warnings : withoutIgnored(warnings, [...ignoreWarnings, ...silencedOn(object)]);
}

function withWarnings(assessment: Assessment, warnings: readonly Warning[], { strict }: Criteria): Assessment {
  const warned = warnings.length > 0 ? { ...assessment, warnings } : assessment;
  if (!strict) return warned;
  // A failure may be that of the version which the manifest is about to replace.
  if (warnings.some(({ reason }) => reason === "OutOfDate") && assessment.failed) {
    return { ...warned, failed: false };
  }
  if (!assessment.ready) return warned;
  if (assessment.verdict.warningsPending) return { ...warned, ready: false, pending: true };
  return warnings.length > 0 ? { ...warned, ready: false, blockedByWarnings: true } : warned;
}
