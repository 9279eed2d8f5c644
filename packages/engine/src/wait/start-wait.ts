import { type Diagnostic, type JsonMap, mistake, worse } from "@kready/basics";
import { checksOf } from "../gate/plan-gate.ts";
import type { WaitEvent } from "../model/demand.ts";
import type { Report } from "../model/documents.ts";
import type { WaitLoop, WaitOptions, WaitStep } from "../model/wait.ts";
import { summarise } from "../report/summarise.ts";
import type { Criteria } from "../track/assess.ts";
import type { WaitContext } from "../track/context.ts";
import { criteriaOf } from "../track/criteria.ts";
import { GateWatch } from "../track/gate-watch.ts";
import { RelatedStore } from "../track/related-store.ts";
import { ResourceSet } from "../track/resource-set.ts";
import { type ProbeSource, Sources } from "../track/sources.ts";
import { combine, type Decision, decide, NOTHING, type Tally } from "./decide.ts";

/** How often a verdict that read the time is judged again. */
const REJUDGE = 500;

/** Starts a wait, or says what is wrong with its `--for`. */
export function startWait(spec: WaitOptions): WaitLoop | Diagnostic[] {
  const { engine, ignore, degradedFor, failFast, gate } = spec;
  const ofChecks = (gate ? checksOf(gate) : []).map(({ subject }) => ({
    ...{ ignore, degradedFor, failFast },
    ...(subject?.target && { ...subject.rules, accept: [...(spec.accept ?? []), ...(subject.rules.accept ?? [])] }),
  }));
  const compiled = [spec, ...ofChecks].map((rules) => criteriaOf(engine, rules));
  const wrong = compiled.filter((each) => typeof each === "string");
  if (wrong.length > 0) return wrong.map((message) => mistake("bad-for", gate?.redact(message) ?? message));
  return createLoop(spec, compiled as [Criteria, ...Criteria[]]);
}

function createLoop(spec: WaitOptions, [criteria, ...ofChecks]: readonly [Criteria, ...Criteria[]]): WaitLoop {
  const { engine, targets = [], once = false, offline, stableFor = 0, onChange: tell } = spec;
  const sources = new Sources((message) => tell?.({ type: "notice", message: spec.gate?.redact(message) ?? message }));
  const wholeCluster = targets.some((target) => target.allNamespaces);
  const context: WaitContext = {
    engine,
    sources,
    related: new RelatedStore(sources, wholeCluster),
    once,
    now: 0,
    tell,
  };
  const resources = new ResourceSet(context, { targets, criteria, offline });
  const gate = spec.gate && new GateWatch(context, spec.gate, ofChecks);
  let deadline: number | undefined;
  let rejudgeAt = Infinity;
  let decision: Decision = { wakeAt: 0 };
  let steps = 0;
  /** The step at which everything began to hold. */
  let heldAt: number | undefined;
  let feedsConfirmedAt = spec.confirmsFeeds && stableFor > 0 && !once ? -Infinity : Infinity;
  let unconfirmed = false;

  function relatedTally(): Tally {
    const states = context.related.inUse().map(({ state }) => state);
    const [unreachable, loading] = [states.includes("unreachable"), states.includes("reloading")];
    return { ...NOTHING, holds: !unreachable && !loading, unreachable, loading };
  }

  /**
   * A probe's result from before the rest held says nothing about the same moment, and one from before the end of
   * `stableFor` nothing about all of that time, so each must answer again. Nor does a silent feed, so once that
   * time is up the host is asked to confirm them.
   */
  function confirmed(tally: Tally): Tally {
    heldAt = tally.holds ? (heldAt ?? steps) : undefined;
    const stableAt = tally.steadySince + stableFor;
    const isOld = ({ step, time }: ProbeSource): boolean => step < (heldAt ?? 0) || time < stableAt;
    const holds = tally.holds && (once || !gate?.probes().some(isOld));
    unconfirmed = holds && feedsConfirmedAt < stableAt && stableAt <= context.now;
    return { ...tally, holds: holds && !unconfirmed };
  }

  function step(events: readonly WaitEvent[], now: number): WaitStep {
    if (decision.outcome) return { demands: [], outcome: decision.outcome, wakeAt: Infinity };
    context.now = Math.max(context.now, now);
    deadline ??= now + spec.timeout;
    steps++;
    for (const event of events) if ("id" in event) sources.dispatch(event, steps, context.now);
    const sets = [resources, ...(gate?.sets() ?? [])];
    for (const set of sets) set.settle(now >= rejudgeAt);
    const parts = [
      targets.length > 0 || offline ? resources.tally() : NOTHING,
      gate?.tally() ?? NOTHING,
      relatedTally(),
    ];
    const tally = confirmed(parts.reduce(combine));
    decision = decide(tally, { once, deadline, stableFor }, context.now);
    if (!decision.outcome && events.some(({ type }) => type === "interrupted")) decision = { outcome: "interrupted" };
    if (decision.outcome) return { demands: [], outcome: decision.outcome, wakeAt: Infinity };
    const readsTime = gate?.readsTime || [resources, ...(gate?.sets() ?? [])].some((set) => set.readsTime);
    if (!readsTime) rejudgeAt = Infinity;
    else if (now >= rejudgeAt || rejudgeAt === Infinity) rejudgeAt = now + REJUDGE;
    return { demands: sources.takeDemands(), wakeAt: Math.min(decision.wakeAt, rejudgeAt) };
  }

  function report(): Report {
    const { rows, status } = resources.report();
    const { checks = [], status: ofGate = "Ready", errors = [] } = gate?.report() ?? {};
    const silent = decision.outcome === "unreachable" ? "The cluster did not answer in time" : "";
    const unread = [...resources.sources(), ...context.related.inUse().filter(({ state }) => state === "unreachable")]
      .filter(({ state }) => state === "unreachable" || state === "forbidden" || state === "loading")
      .map(({ message }) => message || silent);
    const outdated = resources.ledger.total > 0 && resources.sources().some(({ state }) => state === "unreachable");
    const brief = decision.outcome === "timed-out" && heldAt !== undefined && stableFor > 0;
    const caveat = outdated ? ", when last seen" : brief ? ", but not seen to be stable for long enough" : "";
    return {
      apiVersion: "kready/v1",
      kind: "Report",
      ready: decision.outcome === "passed",
      status: worse(status, ofGate),
      outcome: decision.outcome ?? "not-ready",
      time: new Date(context.now).toISOString(),
      message: summarise({ resources: rows, checks }, spec.min) + caveat,
      errors: [...new Set([...unread, ...errors])].filter(Boolean),
      resources: rows,
      checks,
    };
  }

  function add(objects: readonly JsonMap[], now: number): void {
    context.now = now;
    resources.add(objects);
  }

  function confirmFeeds(time: number): void {
    feedsConfirmedAt = Math.max(feedsConfirmedAt, time);
  }

  return { step, report, add, confirmFeeds, awaitsConfirmation: () => unconfirmed };
}
