import { asList, asMap, type JsonMap, qualifiedName } from "@kready/basics";
import type { Findings } from "../gate/check-expressions.ts";
import type { Assessment } from "../model/assessment.ts";
import type { Probe } from "../model/probe.ts";
import { withoutSecrets } from "../policy/secrets.ts";
import type { ProbeSource } from "../store/store.ts";
import type { TrackContext } from "./context.ts";
import type { Criteria } from "./criteria.ts";
import type { ResourceSet } from "./resource-set.ts";
import { NOTHING, type Tally } from "./tally.ts";

/** What a check's subject shows, before `when` and `require`. */
export interface Observation {
  /** It holds where the default criterion of the check's type does. */
  readonly tally: Tally;
  /** Without `data`, there is no answer for the check's expressions to read. */
  readonly findings: Pick<Findings, "data" | "verdictOf">;
  /** It does not pass, whatever `require` says. */
  readonly inconclusive?: boolean;
  message(): string;
}

/** The latest answer of a probe. */
export function observeProbe({ result }: ProbeSource, { type }: Probe): Observation {
  const unreachable = result ? !!result.unreachable : type === "apiServer";
  return {
    tally: { ...NOTHING, passes: !!result?.ok && !!result.data, loading: !result, unreachable },
    findings: { data: result?.data && (type === "prometheus" ? withDoubles(result.data) : result.data) },
    inconclusive: result?.inconclusive,
    message: () => result?.message ?? "No answer yet",
  };
}

/** A sample is a double even when it is whole, or `value * 100.0` would fail at 0. One that JSON cannot hold is text. */
function withDoubles(data: JsonMap): JsonMap {
  const boxed = (holder: JsonMap): JsonMap =>
    holder.value === undefined ? holder : { ...holder, value: Object(Number(holder.value)) };
  return { ...boxed(data), series: asList(data.series).map((each) => boxed(asMap(each))) };
}

/** The objects of a `resources` check. */
export function observeSet(set: ResourceSet, criteria: Criteria, { engine, exchange }: TrackContext): Observation {
  const { ready, total } = set.ledger;
  const message = (): string => describeSet(set, wordFor(criteria));
  const tally = set.tally();
  if (!set.complete || set.problem) return { tally, findings: {}, message };
  const data = {
    ready,
    total,
    get objects(): unknown[] {
      return set.objects().map(withoutSecrets);
    },
  };
  const verdictOf: Findings["verdictOf"] = (object) =>
    set.verdictOn(object) ?? engine.evaluate(object, { now: exchange.serverTime });
  return { tally, findings: { data, verdictOf }, message };
}

/** The count, and the object that has been in the way for longest. */
function describeSet(set: ResourceSet, word: string): string {
  const obstacle = set.sources().find((source) => source.message)?.message ?? set.problem;
  if (obstacle) return obstacle;
  const { ready, total, blocking } = set.ledger;
  const gaps = set.gaps().filter((gap) => !gap.ready);
  const [member] = blocking;
  const first = member?.assessment ?? gaps[0];
  const count = `${ready} of ${total} ${word}`;
  if (!first) return count;
  const others = blocking.size + gaps.length - 1;
  const fault = faultOf(first);
  const why = `${qualifiedName(first.verdict)}${others > 0 ? ` (and ${others} more)` : ""}: ${fault}`;
  return total === 0 ? why : `${count}; ${why}`;
}

function faultOf({ verdict, pending, unmet, blockedByWarnings, warnings }: Assessment): string | undefined {
  // Its own message would say that all is well.
  if (pending && verdict.status === "Ready") return unmet ?? "Fetching related objects";
  return unmet ?? (blockedByWarnings ? warnings?.[0]?.message : verdict.message);
}

/** What the objects that pass have in common. Under a `for`, they need not be ready. */
function wordFor({ for: conditions = [] }: Criteria): string {
  if (conditions.length === 0) return "ready";
  return conditions.join() === "create" ? "exist" : "meet the condition";
}
