import { cached, groupOf, identityOf, type JsonMap, namesObject, qualifiedName } from "@kready/basics";
import type { Engine, EvaluateOptions, FeedDemand, RelatedQuery } from "@kready/engine";
import { UsageError } from "../../model/usage-error.ts";
import type { Replay } from "../../recording/replay.ts";
import type { Source } from "../../recording/source.ts";

/** Which object of a recording is meant. */
export interface Choice extends Pick<EvaluateOptions, "asked"> {
  /** `TYPE/NAME`. */
  readonly object: string;
  readonly namespace?: string;
  readonly context?: string;
}

/** An object at one moment, with all else that its policy asked for. */
export interface State extends Pick<EvaluateOptions, "kindInfo"> {
  readonly now: Date;
  readonly object: JsonMap;
  readonly related: Readonly<Record<string, readonly JsonMap[]>>;
  /** Its verdict differs from that of the state before. */
  readonly isTurn: boolean;
}

/** More steps than this are not reviewed, but skimmed. */
const MOST_STATES = 20;

/** Replays a recording, and gives the states in which an object or its verdict had changed. */
export async function statesOf(replay: Replay, engine: Engine, choice: Choice): Promise<State[]> {
  const states: State[] = [];
  let [last, lastVerdict, hasNews]: [JsonMap | undefined, string, boolean] = [undefined, "", false];
  function onStep(): void {
    const sources = [...replay.playback.sources.values()].filter(
      ({ demand }) => (choice.context ?? demand.context) === demand.context,
    );
    const found = find(sources, choice);
    const isLoading = sources.some(
      ({ demand, last }) => ["type", "feed"].includes(demand.kind) && (!last || last.type === "listing"),
    );
    if (!found || isLoading || (found.object === last && !hasNews)) return;
    const { object, demand } = found;
    const read = new Map<string, Set<JsonMap>>();
    const options = { now: new Date(replay.now + replay.playback.clockOffset), kindInfo: demand.resource.kindInfo };
    const related = (query: RelatedQuery): JsonMap[] | undefined => {
      const objects = lookUp(
        sources.filter((each) => each.demand.context === demand.context),
        query,
      );
      const all = objects && cached(read, query.entry, () => new Set());
      for (const each of objects ?? []) all?.add(each);
      return objects;
    };
    const { status, reason, rule } = engine.evaluate(object, { ...options, asked: choice.asked, related });
    const verdict = [status, reason, rule].join();
    const entries = Array.from(read, ([entry, objects]) => [entry, [...objects]]);
    if (object !== last || verdict !== lastVerdict)
      states.push({ ...options, object, related: Object.fromEntries(entries), isTurn: verdict !== lastVerdict });
    [last, lastVerdict, hasNews] = [object, verdict, false];
    // The first and the last always stay. Of the others, those that changed no verdict go first.
    const dullest = states.slice(0, -1).findLastIndex(({ isTurn }) => !isTurn);
    if (states.length > MOST_STATES) states.splice(dullest > 0 ? dullest : MOST_STATES / 2, 1);
  }
  await replay.run({ onStep, onChange: () => (hasNews = true) });
  if (states.length === 0) throw new UsageError(`the recording has no ${choice.object}`);
  return states;
}

function feedsAmong(sources: readonly Source[]): { demand: FeedDemand; source: Source }[] {
  return sources.flatMap((source) => (source.demand.kind === "feed" ? [{ demand: source.demand, source }] : []));
}

function find(sources: readonly Source[], choice: Choice): { object: JsonMap; demand: FeedDemand } | undefined {
  const matches = feedsAmong(sources).flatMap(({ demand, source }) => {
    const { plural, shortNames = [], kind, group, version } = demand.resource;
    const isNamed = (name: string): boolean =>
      namesObject(choice.object, { apiVersion: group ? `${group}/${version}` : version, kind, name }, [
        plural,
        ...shortNames,
      ]);
    if (demand.metadataOnly && kind !== "Secret") return [];
    if (!isNamed(choice.object.split("/")[1] ?? "")) return [];
    return [...source.objects.values()]
      .filter(
        (object) =>
          isNamed(identityOf(object).name) &&
          (choice.namespace ?? identityOf(object).namespace) === identityOf(object).namespace,
      )
      .map((object) => ({ object, demand }));
  });
  const places = new Set(
    matches.map(({ object, demand }) =>
      [demand.context, identityOf(object).namespace, qualifiedName(identityOf(object))].filter(Boolean).join("/"),
    ),
  );
  if (places.size > 1)
    throw new UsageError(
      `${choice.object} could be any of ${[...places].slice(0, 5).join(", ")}; give -n or --context`,
    );
  return matches[0];
}

/** The recorded objects that a query may select, or none where their kind was not read. */
function lookUp(sources: readonly Source[], { group, kind, namespace, name }: RelatedQuery): JsonMap[] | undefined {
  const isIn = (home: string | undefined): boolean => !home || !namespace || home === namespace;
  const feeds = feedsAmong(sources).filter(
    ({ demand, source }) =>
      demand.resource.kind === kind &&
      demand.resource.group === group &&
      isIn(demand.namespace) &&
      source.last?.type === "listed",
  );
  const isMissing = sources.some(
    ({ demand, last }) =>
      demand.kind === "type" &&
      JSON.stringify(demand.type) === JSON.stringify({ group, kind }) &&
      last?.type === "lost" &&
      last.cause === "missing",
  );
  if (feeds.length === 0) return isMissing ? [] : undefined;
  return [...new Map(feeds.flatMap(({ source }) => [...source.objects])).values()].filter((object) => {
    const identity = identityOf(object);
    return (
      groupOf(identity.apiVersion) === group && isIn(identity.namespace) && (name ?? identity.name) === identity.name
    );
  });
}
