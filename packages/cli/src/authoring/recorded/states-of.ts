import { asMap, cached, identityOf, type JsonMap, namesObject, qualifiedName } from "@kready/basics";
import type { Engine, EvaluateOptions, FeedDemand, RelatedQuery } from "@kready/engine";
import { UsageError } from "../../model/usage-error.ts";
import { covers, selectedBy } from "../../recording/covers.ts";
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
  /** The same change of verdict has been seen before, so it is kept only if it is the last. */
  readonly isRepeat: boolean;
}

/** An object, and the feed that has it. One from a file has none. */
interface Found {
  readonly object: JsonMap;
  readonly demand?: FeedDemand;
}

/** The most states that `replay --case` keeps. More would not be reviewed, but skimmed. */
const MOST_STATES = 20;

/** Replays a recording, and gives the states in which an object or its verdict had changed. */
export async function statesOf(replay: Replay, engine: Engine, choice: Choice): Promise<State[]> {
  const states: State[] = [];
  const turns = new Set<string>();
  let [last, lastVerdict, hasNews]: [JsonMap | undefined, string, boolean] = [undefined, "", false];
  function onStep(): void {
    const sources = [...replay.playback.sources.values()].filter(
      ({ demand }) => (choice.context ?? demand.context) === demand.context,
    );
    const found = find(sources, replay.playback.added.values(), choice);
    const isLoading = sources.some(
      ({ demand, last }) => ["type", "feed"].includes(demand.kind) && (!last || last.type === "listing"),
    );
    if (!found || (found.object === last && !hasNews)) return;
    let lacksAnswer = false;
    const { object, demand } = found;
    const read = new Map<string, Set<JsonMap>>();
    const options = { now: new Date(replay.now + replay.playback.clockOffset), kindInfo: demand?.resource.kindInfo };
    const related = (query: RelatedQuery): JsonMap[] | undefined => {
      const objects = lookUp(sources, query, demand?.context);
      lacksAnswer ||= !objects;
      const all = objects && cached(read, query.entry, () => new Set());
      for (const each of objects ?? []) all?.add(each);
      return objects;
    };
    const { status, reason, rule } = engine.evaluate(object, { ...options, asked: choice.asked, related });
    // Other feeds, such as those that explain it, are no reason to miss a state.
    if (lacksAnswer && isLoading) return;
    const verdict = [status, reason, rule].join();
    const entries = Array.from(read, ([entry, objects]) => [entry, [...objects]]);
    // A crash loop goes through the same turns again and again.
    const turn = [asMap(object.metadata).generation, lastVerdict, verdict].join();
    const isRepeat = verdict !== lastVerdict && turns.has(turn);
    const isNews = object !== last || verdict !== lastVerdict;
    turns.add(turn);
    if (isNews && states.at(-1)?.isRepeat) states.pop();
    if (isNews)
      states.push({
        ...options,
        object,
        related: Object.fromEntries(entries),
        isTurn: verdict !== lastVerdict,
        isRepeat,
      });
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

function find(sources: readonly Source[], added: Iterable<JsonMap>, choice: Choice): Found | undefined {
  const isNamed = (object: JsonMap, aliases: readonly string[]): boolean => {
    const identity = identityOf(object);
    return (
      namesObject(choice.object, identity, aliases) && (choice.namespace ?? identity.namespace) === identity.namespace
    );
  };
  const inFeeds = feedsAmong(sources).flatMap(({ demand, source }): Found[] => {
    const { plural, shortNames = [], kind } = demand.resource;
    const [first] = source.objects.values();
    const isOfType =
      first && namesObject(choice.object.replace(/\/.*/, ""), identityOf(first), [plural, ...shortNames]);
    if (!isOfType || (demand.metadataOnly && kind !== "Secret")) return [];
    return [...source.objects.values()]
      .filter((object) => isNamed(object, [plural, ...shortNames]))
      .map((object) => ({ object, demand }));
  });
  const matches: Found[] = [
    ...inFeeds,
    ...[...added].filter((object) => isNamed(object, [])).map((object) => ({ object })),
  ];
  const places = new Set(
    matches.map(({ object, demand }) =>
      [demand?.context, identityOf(object).namespace, qualifiedName(identityOf(object))].filter(Boolean).join("/"),
    ),
  );
  if (places.size > 1)
    throw new UsageError(
      `${choice.object} could be any of ${[...places].slice(0, 5).join(", ")}; give -n or --context`,
    );
  return matches[0];
}

/** The recorded objects that a query selects, or none where nothing that was read covers it. */
function lookUp(sources: readonly Source[], query: RelatedQuery, context: string | undefined): JsonMap[] | undefined {
  const { group, kind, name, selector, fieldSelector } = query;
  for (const { demand, source } of feedsAmong(sources)) {
    const namespace = demand.resource.namespaced ? query.namespace : undefined;
    const extent = name ? { names: [name] } : { selector: selector || undefined };
    const resource = { ...demand.resource, group, kind };
    const wanted: FeedDemand = {
      kind: "feed",
      id: "",
      context,
      resource,
      namespace,
      fieldSelector,
      metadataOnly: true,
      ...extent,
    };
    if (source.last?.type !== "listed" || !covers(demand, wanted)) continue;
    return [...source.objects.values()]
      .filter(selectedBy(wanted))
      .filter((object) => (name ?? identityOf(object).name) === identityOf(object).name);
  }
  const isMissing = ({ demand, last }: Source): boolean =>
    covers(demand, { kind: "type", id: "", type: { group, kind }, context }) &&
    last?.type === "lost" &&
    last.cause === "missing";
  return sources.some(isMissing) ? [] : undefined;
}
