import type { Assessment } from "../model/assessment.ts";
import type { ResourceType } from "../model/demand.ts";
import type { OwnReason } from "../model/reasons.ts";
import type { TypeRef } from "../model/target.ts";
import type { Verdict } from "../model/verdict.ts";
import type { Source } from "../store/source.ts";
import { assessAbsent } from "./assess.ts";
import type { TargetTracker } from "./target-tracker.ts";

const REASONS: Readonly<Record<string, OwnReason<"Unknown">>> = {
  loading: "Loading",
  forbidden: "Forbidden",
  unreachable: "Unreachable",
};

/** Rows for what a target has no member for: a type that is not known, a feed that cannot be read, an empty selection. */
export function gapsOf(tracker: TargetTracker): Assessment[] {
  const { target, problem } = tracker;
  const unresolved = tracker.types.filter(({ isRead }) => !isRead);
  const gaps = unresolved.flatMap((type) => gapsIn(tracker, type.ref, type));
  for (const { group, message } of tracker.unreadApis()) {
    const identity = tracker.identityIn({ group, version: "v1", kind: "*" }, "");
    gaps.push({ ready: false, verdict: { ...identity, status: "Unknown", reason: "Unreachable", message } });
  }
  if (tracker.hasMatch && !problem) return gaps;

  const feeds = [...tracker.feeds.values()];
  const unread = tracker.isEverything ? [] : feeds.filter(({ feed }) => !feed.isRead);
  gaps.push(...unread.flatMap(({ resource, feed }) => gapsIn(tracker, resource, feed)));
  if (problem) return [...gaps, wholeGap(tracker, { status: "Unknown", reason: "RuleError", message: problem })];

  const { allowEmpty, deleted } = tracker.set.criteria;
  const mayBeEmpty = target.names || allowEmpty || deleted;
  if (mayBeEmpty || !tracker.sources().every(({ isRead }) => isRead)) return gaps;
  const terms = [target.selector, target.fieldSelector].filter(Boolean).join(",");
  const namespace = feeds.find((feed) => feed.namespace)?.namespace;
  const message = `${terms ? `Nothing matches ${terms}` : "There are none"}${namespace ? ` in namespace ${namespace}` : ""}`;
  return [wholeGap(tracker, { status: "NotFound", reason: "NoMatch", message })];
}

function wholeGap(tracker: TargetTracker, finding: Pick<Verdict, "status" | "reason" | "message">): Assessment {
  const [only, other] = tracker.feeds.values();
  const type = only && !other ? only.resource : tracker.target.type;
  return { ready: false, verdict: { ...tracker.identityIn(type, ""), ...finding } };
}

function gapsIn(tracker: TargetTracker, type: TypeRef | ResourceType, { state, message }: Source): Assessment[] {
  const { names = [""], ignored, mayBeAbsent } = tracker.target;
  return names.map((name) => {
    const identity = tracker.identityIn(type, name);
    if (state !== "missing") {
      const verdict: Verdict = {
        ...identity,
        status: "Unknown",
        reason: REASONS[state] ?? "",
        message: message || "No answer yet",
      };
      return tracker.ignores(type, name) ? { verdict, ready: true, ignored: "asked" } : { verdict, ready: false };
    }
    const isExcused = ignored?.includes(name) || mayBeAbsent?.includes(name);
    const absent = assessAbsent(identity, tracker.set.criteria, { selected: false, ignored: isExcused });
    // A type that was typed and is not known may be a typo, so its absence proves no deletion.
    const ready = absent.ready && (typeof type !== "string" || !!absent.ignored);
    return { ...absent, ready, verdict: { ...absent.verdict, reason: "TypeNotFound", message } };
  });
}
