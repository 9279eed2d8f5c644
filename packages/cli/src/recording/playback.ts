import { asMap, identityOf, type JsonMap } from "@kready/basics";
import type { Demand, WaitEvent, WaitStep } from "@kready/engine";
import { covers, isSame, selectedBy } from "./covers.ts";
import type { Step } from "./format.ts";
import type { Recording } from "./read-recording.ts";
import { type Answer, Source } from "./source.ts";

/** A demand of the replay. Without a source, it waits for one that the recording has later. */
interface Wanted {
  readonly demand: Demand;
  source?: Source;
  /** Its source has gone, and the loop has yet to be told that it is no longer current. */
  isCutOff?: boolean;
  /** Set where the source has more than is wanted. */
  isSelected?: (object: JsonMap) => boolean;
}

const UNRECORDED = "it is not in the recording";

/**
 * The host of a replay. It answers each demand from a recorded one that covers it. Under the run's own policies that is
 * the very same demand, made at the same step, so the loop is told exactly what it was told then.
 */
export class Playback {
  readonly sources = new Map<string, Source>();
  /** Answers that the recorded run never needed, which are due at once. */
  readonly due: WaitEvent[] = [];
  /** The objects of `--local`, each as it last was. */
  readonly added = new Map<string, JsonMap>();
  /** How far the server's clock is ahead of the run's. */
  clockOffset = 0;
  private readonly wanted = new Map<string, Wanted>();
  private readonly asked: Recording["asked"];
  private line = 0;

  constructor(asked: Recording["asked"]) {
    this.asked = asked;
  }

  /** A recorded step's events, as the answers to the replay's demands. */
  eventsOf({ events = [] }: Step): WaitEvent[] {
    return events.flatMap((event): WaitEvent[] => {
      if (!("id" in event)) return [event];
      if (event.type === "clock") this.clockOffset = event.offset;
      this.sources.get(event.id)?.note(event);
      return this.servedBy(event.id).flatMap((wanted) => translate(event, wanted));
    });
  }

  add(objects: readonly JsonMap[]): void {
    for (const object of objects) this.added.set(JSON.stringify(identityOf(object)), object);
  }

  /** The ids of the replay's demands that a recorded one answers. */
  idsOf(recorded: string): string[] {
    return this.servedBy(recorded).map(({ demand }) => demand.id);
  }

  /** Goes on to what the recorded run was reading after this step. */
  advance({ demands = [], withdrawn = [] }: Step, line: number): void {
    this.line = line;
    for (const demand of demands) this.sources.set(demand.id, new Source(demand));
    for (const id of withdrawn) {
      for (const wanted of this.servedBy(id)) Object.assign(wanted, { source: undefined, isCutOff: true });
      this.sources.delete(id);
    }
  }

  /** Takes on what a step of the replay asks for. */
  serve({ demands, withdrawn = [] }: WaitStep): void {
    for (const id of withdrawn) this.wanted.delete(id);
    for (const demand of demands) this.wanted.set(demand.id, { demand });
    for (const wanted of this.wanted.values()) if (!wanted.source) this.connect(wanted);
  }

  private connect(wanted: Wanted): void {
    const { demand } = wanted;
    const twin = this.sources.get(demand.id);
    const fitting =
      twin && isSame(twin.demand, demand)
        ? [twin]
        : [...this.sources.values()].filter((each) => covers(each.demand, demand));
    const source = fitting.find(({ last }) => last?.type !== "lost") ?? fitting[0];
    if (source) {
      const isWider = demand.kind === "feed" && !isSame(source.demand, demand);
      Object.assign(wanted, { source, isSelected: isWider ? selectedBy(demand) : undefined });
      this.due.push(...source.recap().flatMap((answer) => translate(answer, wanted)));
    } else if (!this.asked.some((each) => each.line > this.line && covers(each.demand, demand))) {
      this.wanted.delete(demand.id);
      this.due.push(this.knownType(demand) ?? refusalOf(demand));
    } else if (wanted.isCutOff && demand.kind === "feed") this.due.push({ type: "listing", id: demand.id });
    wanted.isCutOff = false;
  }

  /** A kind that the run learned of under another name, such as a target's `deploy`. */
  private knownType(demand: Demand): Answer | undefined {
    const { group, kind } = asMap(demand.kind === "type" && demand.type);
    for (const { last, demand: recorded } of this.sources.values()) {
      if (last?.type !== "resolved" || recorded.context !== demand.context) continue;
      const resources = last.resources.filter((each) => each.group === group && each.kind === kind);
      if (resources.length > 0) return { type: "resolved", id: demand.id, resources, namespace: last.namespace };
    }
    return undefined;
  }

  private servedBy(recorded: string): Wanted[] {
    return [...this.wanted.values()].filter(({ source }) => source?.demand.id === recorded);
  }
}

/** An object that is not selected may have been before, so it is told as deleted. */
function translate(answer: Answer, { demand: { id }, isSelected }: Wanted): Answer[] {
  if (answer.type !== "objects" || !isSelected) return [{ ...answer, id }];
  return answer.objects.map((object) =>
    isSelected(object) ? { type: "objects", id, objects: [object] } : { type: "deleted", id, object },
  );
}

function refusalOf(demand: Demand): Answer {
  const { id } = demand;
  if (demand.kind === "log") return { type: "logged", id, lines: [], problem: UNRECORDED };
  if (demand.kind === "probe")
    return { type: "probed", id, result: { ok: false, message: `No answer: ${UNRECORDED}` } };
  if (demand.kind === "command") return { type: "ended", id };
  const what = demand.kind === "feed" ? demand.resource.plural : (asMap(demand.type).kind ?? demand.type);
  return { type: "lost", id, cause: "forbidden", isOwn: true, message: `cannot read ${what}: ${UNRECORDED}` };
}
