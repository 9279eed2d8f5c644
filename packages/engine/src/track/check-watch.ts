import { qualifiedName, type Status } from "@kready/basics";
import type { Findings } from "../gate/check-expressions.ts";
import { DOES_NOT_APPLY, type PlannedCheck } from "../gate/plan-gate.ts";
import type { CheckReport } from "../model/documents.ts";
import { withoutSecrets } from "../policy/secrets.ts";
import { NOTHING, type Tally } from "../wait/decide.ts";
import type { Criteria } from "./assess.ts";
import type { WaitContext } from "./context.ts";
import { ResourceSet } from "./resource-set.ts";
import type { ProbeSource } from "./sources.ts";

/** Where a check stands. */
export interface CheckState {
  readonly state: CheckReport["state"];
  readonly message: string;
  /** For a skipped check, what its dependants wait for in its place. */
  readonly blockedBy: readonly string[];
  readonly tally: Tally;
  readonly readsTime?: boolean;
}

/** What a check's subject shows, before `when` and `require`. */
interface Observation {
  readonly tally: Tally;
  /** The type's default criterion holds. Unlike the tally's, this stays true while a list is refreshed. */
  readonly passes: boolean;
  readonly findings: Pick<Findings, "data" | "verdictOf">;
  message(): string;
}

const BLOCKING: Tally = { ...NOTHING, holds: false };

/** Runs one check of a gate. It starts the first time that its needs pass, and is judged from then on. */
export class CheckWatch {
  readonly planned: PlannedCheck;
  set: ResourceSet | undefined;
  probe: ProbeSource | undefined;
  private readonly context: WaitContext;
  private readonly criteria: Criteria;
  private passingSince: number | undefined;

  constructor(context: WaitContext, planned: PlannedCheck, criteria: Criteria) {
    // A check reports its own changes, not those of each of its objects.
    this.context = Object.create(context, { tell: { value: undefined } });
    this.planned = planned;
    this.criteria = criteria;
  }

  /** Judges the check now. `blockedBy` are the needs that do not pass. */
  judge(blockedBy: readonly string[], checkState: Findings["checkState"]): CheckState {
    const state = this.stateOf(blockedBy, checkState);
    this.passingSince = state.state === "passed" ? (this.passingSince ?? this.context.now) : undefined;
    if (state.state !== "passed" || (this.set && this.planned.check.require === undefined)) return state;
    return { ...state, tally: { ...state.tally, steadySince: this.passingSince as number } };
  }

  /** The status that a failing check adds to the report's. */
  statusWhenFailing({ tally }: CheckState): Status {
    const status = this.set?.report().status ?? "Ready";
    if (status !== "Ready") return status;
    return tally.unreachable ? "Unknown" : "Progressing";
  }

  private stateOf(blockedBy: readonly string[], checkState: Findings["checkState"]): CheckState {
    const { skipped, expressions, check } = this.planned;
    if (skipped) return { state: "skipped", message: skipped, blockedBy, tally: NOTHING };
    const seen = blockedBy.length === 0 ? this.observe() : undefined;
    const run = expressions.run({ ...seen?.findings, now: new Date(this.context.now), checkState });
    const end = (state: CheckState["state"], message: string, tally: Tally): CheckState => ({
      state,
      message,
      blockedBy,
      tally,
      readsTime: run.readsTime(),
    });
    const applies = run.when();
    if (applies === false) return end("skipped", DOES_NOT_APPLY, NOTHING);
    if (!seen) return end("blocked", `Waiting for ${blockedBy.join(", ")}`, BLOCKING);
    if (!seen.findings.data) return end(seen.tally.holds ? "passed" : "failing", seen.message(), seen.tally);
    const holds = applies === true ? (run.require() ?? seen.passes) : applies;
    if (holds === true) {
      const { loading } = seen.tally;
      return end(
        "passed",
        seen.message(),
        check.require === undefined ? seen.tally : { ...NOTHING, loading, holds: !loading },
      );
    }
    const unmet = check.require === undefined || holds !== false ? "" : `; not true: ${String(check.require).trim()}`;
    const message = holds === false ? run.message() || `${seen.message()}${unmet}` : `${holds} (${seen.message()})`;
    return end("failing", message, { ...seen.tally, holds: false, givesUpAt: this.givesUpAt(seen.tally) });
  }

  /** Under a `require`, a failed member ends the wait only when no other object could still make it true. */
  private givesUpAt({ givesUpAt }: Tally): number {
    if (!this.set || this.planned.check.require === undefined) return givesUpAt;
    const { total, ready, failed } = this.set.ledger;
    return this.set.named && total === ready + failed ? givesUpAt : this.set.degradesAt(true);
  }

  private observe(): Observation {
    const { subject, expressions } = this.planned;
    if (subject?.probe) {
      this.probe ??= this.context.sources.probe(subject.probe);
      const { result } = this.probe;
      const unreachable = result ? !!result.unreachable : subject.probe.type === "apiServer";
      const tally = { ...NOTHING, holds: !!result?.ok && !!result.data, loading: !result, unreachable };
      return {
        tally,
        passes: tally.holds,
        findings: { data: result?.data },
        message: () => result?.message ?? "No answer yet",
      };
    }
    const targets = subject ? [{ ...subject.target, where: expressions.where }] : [];
    this.set ??= new ResourceSet(this.context, { targets, criteria: this.criteria, keepsObjects: true });
    return observeSet(this.set, this.context, wordFor(this.criteria));
  }
}

/** What the objects that pass have in common. Under a `for`, they need not be ready. */
function wordFor({ for: conditions = [] }: Criteria): string {
  if (conditions.length === 0) return "ready";
  return conditions.join() === "create" ? "exist" : "meet the condition";
}

function observeSet(set: ResourceSet, { engine, now }: WaitContext, word: string): Observation {
  const { ready, total } = set.ledger;
  const message = (): string => {
    const obstacle = set.sources().find((source) => source.message)?.message ?? set.problem();
    if (obstacle) return obstacle;
    const blocking = ready < total || total === 0 ? set.report().rows.filter((row) => !row.ready) : [];
    const [first] = blocking;
    if (!first) return `${ready} of ${total} ${word}`;
    const more = blocking.length > 1 ? ` (and ${blocking.length - 1} more)` : "";
    const why = `${qualifiedName(first)}${more}: ${first.unmet ?? first.message}`;
    return total === 0 ? why : `${ready} of ${total} ${word}; ${why}`;
  };
  const tally = set.tally();
  if (!set.complete || set.problem()) return { tally, passes: tally.holds, findings: {}, message };
  const data = {
    ready,
    total,
    get objects(): unknown[] {
      return set.objects().map(withoutSecrets);
    },
  };
  const verdictOf: Findings["verdictOf"] = (object) =>
    set.verdictOn(object) ?? engine.evaluate(object, { now: new Date(now) });
  return { tally, passes: set.passes, findings: { data, verdictOf }, message };
}
