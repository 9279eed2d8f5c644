import { type Identity, identityOf, isAnnotatedIgnore, type JsonMap, namesObject } from "@kready/basics";
import type { Assessment } from "../model/assessment.ts";
import type { ResourceType } from "../model/demand.ts";
import type { PassRules } from "../model/target.ts";
import type { Verdict, Warning } from "../model/verdict.ts";
import { notChecked, silencedOn, withoutIgnored } from "../policy/find-warnings.ts";
import type { Entry } from "../store/entry.ts";
import { settlingTime } from "../store/holds.ts";
import type { Reader } from "../store/reader.ts";
import type { TrackContext } from "./context.ts";
import type { Criteria } from "./criteria.ts";
import type { Declaration, Ending } from "./declaration.ts";

/** What its target says of an object. */
export interface Role {
  readonly type?: ResourceType;
  /** It was selected, not named. */
  readonly selected: boolean;
  readonly ignored?: boolean;
  readonly mayBeAbsent?: boolean;
  /** The object as its manifest has it. */
  readonly declared?: Declaration;
  readonly bringsTargets?: boolean;
}

/** An object in its role. The reader is told when what an assessment read beside the verdict changes. */
export interface Subject {
  readonly entry: Entry;
  readonly role: Role;
  readonly reader: Reader;
}

const OUT_OF_DATE: Warning = { name: "out-of-date", reason: "OutOfDate", message: "" };

/** Whether `--ignore` names an object. */
export function isIgnored({ ignore }: PassRules, identity: Identity, type?: ResourceType): boolean {
  return !!ignore?.some((typed) => namesObject(typed, identity, type && [type.plural, ...(type.shortNames ?? [])]));
}

/** Assesses an object that exists. */
export function assess({ entry, role, reader }: Subject, criteria: Criteria, context: TrackContext): Assessment {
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
  const outOfDate = unapplied && { ...OUT_OF_DATE, message: unapplied.message };
  const isHeldBack = outOfDate && unapplied.isProved && !hasConditions;
  const assessment = hasConditions
    ? byConditions(entry, criteria, context)
    : byStatus(isHeldBack ? notApplied(verdicts.of(entry), outOfDate) : verdicts.of(entry), criteria);
  const mayBeReplaced = role.selected && !(hasConditions && assessment.ready);
  if (mayBeReplaced && verdicts.read(entry, "replacedWhen", { reader, decides: true })?.value === true) {
    return { verdict: assessment.verdict, ready: true, ignored: "replaced" };
  }
  const warnings = warningsOn(object, assessment.verdict, criteria);
  return withWarnings(assessment, outOfDate && !isHeldBack ? [...warnings, outOfDate] : warnings, criteria);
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

/** Related objects and warnings explain what is in the way, so they are not worth fetching where nothing can be. */
function alone(entry: Entry, { engine, verdicts }: TrackContext): Pick<Assessment, "verdict" | "readsTime"> {
  const verdict = engine.evaluate(entry.object, verdicts.optionsFor(entry));
  return { verdict, readsTime: verdict.readsTime };
}

/** Whatever the cluster says, it says of the version that the manifest is to replace. */
function notApplied({ apiVersion, kind, namespace, name }: Verdict, { reason, message }: Warning): Verdict {
  return { apiVersion, kind, namespace, name, status: "Progressing", reason, message: `Not applied yet: ${message}` };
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

function byConditions(entry: Entry, { conditions, strict }: Criteria, context: TrackContext): Assessment {
  const options = context.verdicts.optionsFor(entry);
  const answers = conditions.map((each) => ({ ...each, answer: each.engine.evaluate(entry.object, options) }));
  const unmet = answers.filter(({ answer }) => answer.status !== "Ready");
  const verdict = unmet.length > 0 || strict ? context.verdicts.of(entry) : alone(entry, context).verdict;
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
