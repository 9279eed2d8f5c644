import type { Assessment } from "../model/assessment.ts";
import type { Verdict } from "../model/verdict.ts";
import type { JudgeOptions } from "../policy/judgement.ts";
import type { Entry } from "../store/entry.ts";
import type { TrackContext } from "./context.ts";
import type { Condition, Criteria } from "./criteria.ts";

/** How some conditions come out on an object. */
interface Answers extends Pick<Assessment, "unmet" | "readsTime" | "pending"> {
  /** One that is not met asks only about the status. */
  readonly isAboutStatus: boolean;
}

/** Related objects and warnings explain what is in the way, so they are not worth fetching where nothing can be. */
export function alone(entry: Entry, { engine, verdicts }: TrackContext): Pick<Assessment, "verdict" | "readsTime"> {
  const verdict = engine.evaluate(entry.object, verdicts.optionsFor(entry));
  return { verdict, readsTime: verdict.readsTime };
}

/** Assesses an object by `--for`, in place of its policy. */
export function byConditions(entry: Entry, { conditions, strict }: Criteria, context: TrackContext): Assessment {
  const { unmet, isAboutStatus, ...answers } = answer(conditions, entry, context);
  const verdict = unmet || strict ? context.verdicts.of(entry) : alone(entry, context).verdict;
  const readsTime = verdict.readsTime || answers.readsTime;
  if (!unmet) return { verdict, ready: true, readsTime };
  const failed = !!verdict.final && (verdict.status === "Failed" || isAboutStatus);
  return { verdict, ready: false, failed, pending: verdict.pending, readsTime, unmet };
}

/** Holds back an assessment that passes, until `--require` holds too. */
export function withRequired(
  assessment: Assessment,
  entry: Entry,
  { required }: Criteria,
  context: TrackContext,
): Assessment {
  if (required.length === 0 || !assessment.ready) return assessment;
  const { unmet, pending, readsTime } = answer(required, entry, context);
  const judged = { ...assessment, readsTime: assessment.readsTime || readsTime };
  return unmet ? { ...judged, ready: false, pending, unmet } : judged;
}

function answer(conditions: readonly Condition[], entry: Entry, { verdicts }: TrackContext): Answers {
  const base = verdicts.optionsFor(entry);
  // A condition has an engine of its own, in which `statusOf(self)` would find no policy but the condition itself.
  const verdictOf = (object: unknown): Verdict | undefined =>
    object === entry.object ? verdicts.of(entry) : undefined;
  const options: JudgeOptions = { ...base, verdictOf };
  const answers = conditions.map((each) => ({ ...each, verdict: each.engine.evaluate(entry.object, options) }));
  const unmet = answers.filter(({ verdict }) => verdict.status !== "Ready");
  const first = unmet[0]?.verdict;
  return {
    unmet: first && `${first.policy}: ${first.message}`,
    isAboutStatus: unmet.some(({ isAboutStatus }) => isAboutStatus),
    readsTime: answers.some(({ verdict }) => verdict.readsTime),
    pending: first?.pending,
  };
}
