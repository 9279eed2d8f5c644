import { asMap, cached, groupOf, identityOf } from "@kready/basics";
import type { EvaluateAllOptions, Judge, Verdict } from "../model/verdict.ts";
import { Backlog } from "./backlog.ts";
import { Entry } from "./entry.ts";
import { Exchange } from "./exchange.ts";
import { ObjectIndex } from "./object-index.ts";
import { type Objects, Verdicts } from "./verdicts.ts";

/** The objects of one kind. Those that name no namespace, as a manifest's may not, are found from any. */
interface Kind {
  namespaced?: ObjectIndex;
  others?: ObjectIndex;
}

/** Judges objects as a store that held just these would, in one go. */
export function evaluateAll(engine: Judge, objects: readonly unknown[], options: EvaluateAllOptions): Verdict[] {
  const { now, asked, trace } = options;
  const entries = objects.map((object) => new Entry(asMap(object)));
  const exchange = new Exchange(undefined, new Backlog(Infinity));
  exchange.now = now?.getTime() ?? 0;
  const entryOf = new WeakMap(entries.map((entry) => [entry.object, entry]));
  const terms = { engine, settle: 0, asked, trace, isTimeless: !now };
  const verdicts = new Verdicts({ exchange, entryOf, lookUp: lookUpIn(entries) }, terms);
  return entries.map((entry) => verdicts.of(entry));
}

function lookUpIn(entries: readonly Entry[]): Objects["lookUp"] {
  const kinds = kindsOf(entries);
  return (query, reader) => {
    // Only a cluster can say what a `type` stands for.
    const kind = query.type === undefined ? kinds.get(`${query.group}/${query.kind}`) : undefined;
    const namespaced = kind?.namespaced?.find(query, query.namespace, reader);
    const others = kind?.others?.find(query, "", reader);
    return namespaced && others ? [...namespaced, ...others] : (namespaced ?? others);
  };
}

/** An object that is given twice must count once among its owner's parts, and the last state is the one to count. */
function kindsOf(entries: readonly Entry[]): Map<string, Kind> {
  const kinds = new Map<string, Kind>();
  const known = new Map<string, Entry>();
  for (const entry of entries) {
    const { apiVersion, kind, namespace, name } = identityOf(entry.object);
    if (!apiVersion || !kind) continue;
    const type = `${groupOf(apiVersion)}/${kind}`;
    const indexes = cached(kinds, type, (): Kind => ({}));
    const place = namespace ? "namespaced" : "others";
    indexes[place] ??= new ObjectIndex();
    const earlier = name && known.get(`${type} ${entry.key}`);
    if (earlier) indexes[place].remove(earlier);
    indexes[place].put(entry);
    known.set(`${type} ${entry.key}`, entry);
  }
  return kinds;
}
