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
import { outOfDate } from "./out-of-date.ts";

/** What its target says of an object. */
export interface Role {
  readonly type?: ResourceType;
  /** It was selected, not named. */
  readonly selected: boolean;
  readonly ignored?: boolean;
  /** The object as its manifest has it. */
  readonly declared?: JsonMap;
  readonly bringsTargets?: boolean;
}

/** An object in its role. The reader is told when what an assessment read beside the verdict changes. */
export interface Subject {
  readonly entry: Entry;
  readonly role: Role;
  readonly reader: Reader;
}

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
  const assessment = hasConditions ? byConditions(entry, criteria, context) : byStatus(entry, criteria, context);
  const mayBeReplaced = role.selected && !(hasConditions && assessment.ready);
  if (mayBeReplaced && verdicts.read(entry, "replacedWhen", { reader, decides: true })?.value === true) {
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

function isExcused(object: JsonMap, criteria: Criteria, { ignored, type }: Role): boolean {
  return ignored || isAnnotatedIgnore(object) || (!!criteria.ignore && isIgnored(criteria, identityOf(object), type));
}

/** Related objects and warnings explain what is in the way, so they are not worth fetching where nothing can be. */
function alone(entry: Entry, { engine, verdicts }: TrackContext): Pick<Assessment, "verdict" | "readsTime"> {
  const verdict = engine.evaluate(entry.object, verdicts.optionsFor(entry));
  return { verdict, readsTime: verdict.readsTime };
}

function byStatus(entry: Entry, { accept }: Criteria, { verdicts }: TrackContext): Assessment {
  const verdict = verdicts.of(entry);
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
