import {
  asList,
  asMap,
  asText,
  type Identity,
  identityOf,
  isAnnotatedIgnore,
  type JsonMap,
  namesObject,
} from "@kready/basics";
import type { ResourceType } from "../model/demand.ts";
import type { PassRules } from "../model/target.ts";
import type { Engine, Verdict } from "../model/verdict.ts";
import type { JudgeOptions } from "../policy/judgement.ts";

/** A verdict, and what it means under the rules of a wait. */
export interface Assessment {
  readonly verdict: Verdict;
  readonly ready: boolean;
  /** It blocks, and has failed. */
  readonly failed?: boolean;
  /** Time alone could change it. */
  readonly readsTime?: boolean;
  /** The `--for` that does not hold, and what was found. */
  readonly unmet?: string;
  /** `replaced` is a finished Pod that its controller makes another for. */
  readonly ignored?: "asked" | "replaced";
}

/** The rules of one set of objects, with `--for` compiled. */
export interface Criteria extends PassRules {
  readonly engine: Engine;
  readonly deleted: boolean;
  readonly conditions: readonly Engine[];
}

/** Where an object stands in a wait. */
export interface Standing {
  readonly type?: ResourceType;
  /** It was selected, not named. */
  readonly selected: boolean;
  readonly ignored?: boolean;
}

const REPLACERS = ["ReplicaSet", "StatefulSet", "DaemonSet", "ReplicationController"];

/** Whether `--ignore` names an object. */
export function isIgnored({ ignore }: PassRules, identity: Identity, type?: ResourceType): boolean {
  return !!ignore?.some((typed) => namesObject(typed, identity, type && [type.plural, ...(type.shortNames ?? [])]));
}

/** The owner that controls an object, or else its first. */
export function ownerOf(object: JsonMap): JsonMap | undefined {
  const owners = asList(asMap(object.metadata).ownerReferences).map(asMap);
  return owners.find((owner) => owner.controller === true) ?? owners[0];
}

/** Judges an object that exists. */
export function assess(object: JsonMap, criteria: Criteria, standing: Standing, options: JudgeOptions): Assessment {
  const answers = criteria.conditions.map((engine) => engine.evaluate(object, options));
  const wrong = answers.find(({ status }) => status !== "Ready");
  const instead = criteria.deleted || answers.length > 0;
  const asked = standing.ignored || isAnnotatedIgnore(object) || isIgnored(criteria, identityOf(object), standing.type);
  // Related objects explain what is in the way; they are not worth fetching when nothing is.
  const verdict = criteria.engine.evaluate(
    object,
    asked || (instead && !wrong) ? { ...options, related: undefined } : options,
  );
  const readsTime = verdict.readsTime || answers.some((answer) => answer.readsTime);
  if (asked) return { verdict, ready: true, ignored: "asked", readsTime };
  if (criteria.deleted) return { verdict, ready: false, unmet: "delete: it still exists" };
  if (standing.selected && isReplacedPod(object) && (wrong || !instead)) {
    return { verdict, ready: true, ignored: "replaced" };
  }
  if (instead) {
    const unmet = wrong && `${wrong.policy}: ${wrong.message}`;
    return {
      verdict,
      ready: !wrong,
      unmet,
      readsTime,
      failed: !!wrong && verdict.status === "Failed" && verdict.final,
    };
  }
  const passes = verdict.status === "Ready" || !!criteria.accept?.includes(verdict.status);
  return { verdict, ready: passes && !verdict.pending, readsTime, failed: !passes && verdict.status === "Failed" };
}

/** The assessment of a named object that does not exist. */
export function assessAbsent(identity: Identity, criteria: Criteria, standing: Standing): Assessment {
  const where = identity.namespace ? ` in namespace ${identity.namespace}` : "";
  const verdict: Verdict = {
    ...identity,
    status: "NotFound",
    reason: "NotFound",
    message: `It does not exist${where}`,
  };
  if (standing.ignored || isIgnored(criteria, identity, standing.type))
    return { verdict, ready: true, ignored: "asked" };
  return { verdict, ready: criteria.deleted || !!criteria.accept?.includes("NotFound") };
}

function isReplacedPod(object: JsonMap): boolean {
  const { phase } = asMap(object.status);
  const finished = object.kind === "Pod" && (phase === "Failed" || phase === "Succeeded");
  return finished && REPLACERS.includes(asText(ownerOf(object)?.kind));
}
