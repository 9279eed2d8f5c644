import { asMap, isMap, type JsonMap } from "@kready/basics";
import type { FeedDemand } from "@kready/engine";
import { type Attempt, ask, notKubernetes, objectIn, parseObject } from "../transport/attempt.ts";
import { acceptOf, objectPath, subjectOf, tidy } from "./feed-requests.ts";
import { kindGone } from "./list-pages.ts";

/** Whether getting each name yields the same objects as the feed's list would. */
export function canGetByName({ names, selector, fieldSelector, resource, namespace }: FeedDemand): boolean {
  return names !== undefined && !selector && !fieldSelector && (Boolean(namespace) || !resource.namespaced);
}

/** Gets those of a feed's named objects that exist. */
export async function getByName(attempt: Attempt, demand: FeedDemand): Promise<JsonMap[]> {
  return (await Promise.all([...new Set(demand.names)].map((name) => getOne(attempt, demand, name)))).flat();
}

async function getOne(attempt: Attempt, demand: FeedDemand, name: string): Promise<JsonMap[]> {
  const reply = await ask(attempt, { path: objectPath(demand, name), accept: acceptOf(demand, "object") });
  if (reply.status === 404) {
    // The Status names the object only when its kind is served.
    if (asMap(parseObject(reply.body)?.details).name) return [];
    throw kindGone(demand);
  }
  const action = `list or get ${subjectOf(demand)}`;
  const object = objectIn(reply, action);
  if (!isMap(object.metadata)) throw notKubernetes(action);
  return [tidy(demand, object)];
}
