import { asList, asMap, asText, type Identity, identityOf, type JsonMap, qualifiedName } from "@kready/basics";
import type { ResourceReport, WarningEvent } from "../model/documents.ts";
import type { PolicyField } from "../model/verdict.ts";
import type { Entry } from "../store/entry.ts";
import { type Reader, release } from "../store/reader.ts";
import type { Verdicts } from "../store/verdicts.ts";

/** A run of a container whose log may say why a Pod is not ready. */
export interface Run {
  readonly namespace: string;
  readonly pod: string;
  readonly container: string;
  /** It is the run before the container's present state. */
  readonly previous: boolean;
  readonly ended: boolean;
  /** The same for the Pods of one owner that fail in the same way. */
  readonly cause: string;
  readonly object: Identity;
  /** Another for each run and each Pod. */
  readonly key: string;
}

const MOST_EVENTS = 3;

/** What the `explain` of an object's policy gives, kept until what it read changes. */
export class Explanation implements Reader {
  /** The latest first. */
  events: readonly WarningEvent[] = [];
  runs: readonly Run[] = [];
  causes: readonly Omit<ResourceReport, "status">[] = [];
  /** Why a part of it could not be worked out. */
  errors: string[] = [];
  isPending = false;
  subscriptions: Reader["subscriptions"];
  /** The last round of explaining that wanted it. */
  round = 0;
  readonly entry: Entry;
  private isCurrent = false;

  constructor(entry: Entry) {
    this.entry = entry;
  }

  invalidate(): void {
    this.isCurrent = false;
  }

  /** Says whether it had to be worked out again. A part that is being fetched stays as it was. */
  refresh(verdicts: Verdicts): boolean {
    if (this.isCurrent) return false;
    release(this);
    [this.isCurrent, this.isPending, this.errors] = [true, false, []];
    const read = (field: PolicyField): JsonMap[] | undefined => {
      const { value, pending, error } = verdicts.read(this.entry, field, { reader: this, decides: false }) ?? {};
      if (error) this.errors.push(`${qualifiedName(identityOf(this.entry.object))}: ${error}`);
      this.isPending ||= !!pending;
      return pending ? undefined : asList(value).map(asMap);
    };
    this.events = read("explain.events")?.map(toEvent).sort(latestFirst).slice(0, MOST_EVENTS) ?? this.events;
    this.runs = read("explain.logs")?.map((item) => toRun(item, this.entry.object)) ?? this.runs;
    this.causes = read("explain.causes")?.map(toCause) ?? this.causes;
    return true;
  }
}

function toEvent({ reason, message, count, time }: JsonMap): WarningEvent {
  return { reason: asText(reason), message: asText(message), count: Number(count) || 1, time: asText(time) };
}

function latestFirst({ time: a = "" }: WarningEvent, { time: b = "" }: WarningEvent): number {
  return Number(a < b) - Number(a > b);
}

function toRun({ container, previous, ended, fault, restarts }: JsonMap, object: JsonMap): Run {
  const { namespace, name, uid, ownerReferences } = asMap(object.metadata);
  const owner = asMap(asList(ownerReferences)[0]).uid ?? uid;
  return {
    namespace: asText(namespace),
    pod: asText(name),
    container: asText(container),
    previous: previous === true,
    ended: ended === true,
    object: identityOf(object),
    cause: [owner, container, fault].join(" "),
    key: [uid, container, restarts, previous, ended].join(" "),
  };
}

function toCause({ object, reason, message, since }: JsonMap): Omit<ResourceReport, "status"> {
  const words = { reason: asText(reason), message: asText(message) };
  return { ...identityOf(object), ready: false, ...words, ...(asText(since) && { since: asText(since) }) };
}
