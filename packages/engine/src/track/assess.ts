import { type Identity, identityOf, isAnnotatedIgnore, type JsonMap, namesObject } from "@kready/basics";
import type { Assessment } from "../model/assessment.ts";
import type { ResourceType } from "../model/demand.ts";
import type { OwnWarning } from "../model/reasons.ts";
import type { PassRules } from "../model/target.ts";
import type { Verdict, Warning } from "../model/verdict.ts";
import { notChecked, silencedOn, withoutIgnored } from "../policy/find-warnings.ts";
import { settlingTime } from "../store/holds.ts";
import { alone, byConditions, withRequired } from "./by-conditions.ts";
import type { TrackContext } from "./context.ts";
import type { Criteria } from "./criteria.ts";
import type { Ending } from "./declaration.ts";
import { atRevision, notYet } from "./other-version.ts";
import type { Role, Subject } from "./role.ts";

const OUT_OF_DATE: Warning & { readonly reason: OwnWarning } = {
  name: "out-of-date",
  reason: "OutOfDate",
  message: "",
};

/** Whether `--ignore` names an object. */
export function isIgnored({ ignore }: PassRules, identity: Identity, type?: ResourceType): boolean {
  return !!ignore?.some((typed) => namesObject(typed, identity, type && [type.plural, ...(type.shortNames ?? [])]));
}

/** Assesses an object that exists. */
export function assess(subject: Subject, criteria: Criteria, context: TrackContext): Assessment {
  const assessment = atAnyRevision(subject, criteria, context);
  const { revision } = criteria;
  return revision === undefined || assessment.ignored ? assessment : atRevision(assessment, revision, subject, context);
}

function atAnyRevision({ entry, role, reader }: Subject, criteria: Criteria, context: TrackContext): Assessment {
  const { object } = entry;
  const { verdicts } = context;
  if (criteria.deleted && !isExcused(object, criteria, role)) {
    return { ...alone(entry, context), ready: false, unmet: "delete: it still exists" };
  }
  const decisive = role.bringsTargets && !criteria.deleted ? verdicts.of(entry) : undefined;
  if (decisive?.final && decisive.status === "Failed") return { verdict: decisive, ready: false, failed: true };
  if (isExcused(object, criteria, role)) return { ...alone(entry, context), ready: true, ignored: "asked" };

  const hasConditions = criteria.conditions.length > 0;
  const isCompared = role.declared && !isSilenced(OUT_OF_DATE, object, criteria);
  const unapplied = isCompared ? role.declared.unappliedIn(entry, context) : undefined;
  if (unapplied?.isProved && !hasConditions) {
    return byStatus(notYet(verdicts.of(entry), "OutOfDate", `Not applied yet: ${unapplied.message}`), criteria);
  }
  const assessment = hasConditions ? byConditions(entry, criteria, context) : byStatus(verdicts.of(entry), criteria);
  const mayBeReplaced = role.selected && !(hasConditions && assessment.ready);
  if (mayBeReplaced && verdicts.read(entry, "replacedWhen", { reader, decides: true })?.value === true) {
    return { verdict: assessment.verdict, ready: true, ignored: "replaced" };
  }
  const warnings = warningsOn(object, assessment.verdict, criteria);
  if (unapplied) warnings.push({ ...OUT_OF_DATE, message: unapplied.message });
  return withWarnings(withRequired(assessment, entry, criteria, context), warnings, criteria);
}

/** The assessment of a named object that does not exist. `ending` is what its policy knows of how it went. */
export function assessAbsent(identity: Identity, criteria: Criteria, role: Role, ending?: () => Ending): Assessment {
  const where = identity.namespace ? ` in namespace ${identity.namespace}` : "";
  const verdict: Verdict = {
    ...identity,
    status: "NotFound",
    reason: "NotFound",
    message: `It does not exist${where}`,
  };
  if (role.ignored || isIgnored(criteria, identity, role.type)) return { verdict, ready: true, ignored: "asked" };
  const ready = criteria.deleted || !!criteria.accept?.includes("NotFound");
  return ready || !ending || criteria.conditions.length > 0
    ? { verdict, ready }
    : byStatus({ ...verdict, ...ending() }, criteria);
}

function isExcused(object: JsonMap, criteria: Criteria, { ignored, type }: Role): boolean {
  return ignored || isAnnotatedIgnore(object) || (!!criteria.ignore && isIgnored(criteria, identityOf(object), type));
}

function isSilenced(warning: Warning, object: JsonMap, { ignoreWarnings = [] }: Criteria): boolean {
  return withoutIgnored([warning], [...ignoreWarnings, ...silencedOn(object)]).length === 0;
}

function byStatus(verdict: Verdict, { accept }: Criteria): Assessment {
  const { status, pending } = verdict;
  const passes = status === "Ready" || !!accept?.includes(status);
  const settlesAt = settlingTime(verdict);
  return { verdict, ready: passes && !pending, failed: !passes && status === "Failed", pending, settlesAt };
}

function warningsOn(object: JsonMap, verdict: Verdict, criteria: Criteria): Warning[] {
  const { strict, ignoreWarnings = [], conditions } = criteria;
  let warnings = [...(verdict.warnings ?? [])];
  const isNotChecked = ({ reason }: Warning): boolean => reason === "NotChecked";
  // Under a `--for` the status is not the question, so neither is what it rests on.
  if (conditions.length > 0) warnings = warnings.filter((warning) => !isNotChecked(warning));
  const unread = strict ? verdict.warningsUnavailable : undefined;
  if (unread && !warnings.some(isNotChecked)) warnings.push(notChecked(unread));
  return warnings.length === 0 ? warnings : withoutIgnored(warnings, [...ignoreWarnings, ...silencedOn(object)]);
}

function withWarnings(assessment: Assessment, warnings: readonly Warning[], { strict }: Criteria): Assessment {
  const warned = warnings.length > 0 ? { ...assessment, warnings } : assessment;
  if (!strict) return warned;
  // A failure may be that of the version which the manifest is about to replace.
  if (warnings.some(({ reason }) => reason === OUT_OF_DATE.reason) && assessment.failed) {
    return { ...warned, failed: false };
  }
  if (!assessment.ready) return warned;
  if (assessment.verdict.warningsPending) return { ...warned, ready: false, pending: true };
  return warnings.length > 0 ? { ...warned, ready: false, blockedByWarnings: true } : warned;
}
