import { asList, asMap, asText, type JsonMap } from "@kready/basics";
import type { FeedDemand } from "@kready/engine";
import { UsageError } from "../../model/usage-error.ts";
import { ClusterError } from "../cluster-error.ts";
import { apiVersionOf } from "../discovery/api-catalog.ts";
import { PAGE_SIZE } from "../limits.ts";
import { type Attempt, ask, isDenied, notKubernetes, objectIn, parseObject } from "../transport/attempt.ts";
import type { Reply } from "../transport/create-connection.ts";
import { acceptOf, collectionPath, subjectOf, tidy, wantedBy } from "./feed-requests.ts";
import { resourceVersionOf } from "./snapshot.ts";

/** How often a list starts over because its pages took so long that the server forgot it. */
const RESTARTS = 2;

/** Part of a list. */
export interface Page {
  /** The list begins here, or begins again. */
  readonly first: boolean;
  readonly objects: readonly JsonMap[];
  readonly resourceVersion: string;
}

/** The user may not list this kind, though they may be allowed to get its objects. */
export class ListDenied extends ClusterError {}

/** Lists a feed's objects. Each page is requested before the one before it is handed over. */
export async function* listPages(attempt: Attempt, demand: FeedDemand): AsyncGenerator<Page> {
  const wanted = wantedBy(demand);
  let [next, first, restarts] = [request(attempt, demand, ""), true, RESTARTS];
  for (;;) {
    const reply = await next;
    if (reply.status === 410 && !first && restarts-- > 0) {
      [next, first] = [request(attempt, demand, ""), true];
      continue;
    }
    const list = listIn(reply, demand);
    const token = asText(asMap(list.metadata).continue);
    if (token) next = request({ ...attempt, waitsOutRetryAfter: true }, demand, token);
    const objects = asList(list.items).map(asMap).filter(wanted);
    yield { first, objects: objects.map((object) => tidy(demand, object)), resourceVersion: resourceVersionOf(list) };
    if (!token) return;
    first = false;
  }
}

/** The error for a 404 of the kind itself. */
export function kindGone({ resource }: FeedDemand): ClusterError {
  return new ClusterError("missing", `the cluster does not serve ${resource.plural} in ${apiVersionOf(resource)}`);
}

function request(attempt: Attempt, demand: FeedDemand, token: string): Promise<Reply> {
  const path = collectionPath(demand, { limit: String(PAGE_SIZE), continue: token });
  const reply = ask(attempt, { path, accept: acceptOf(demand, "list") });
  // A page that was fetched ahead is never awaited if the reader stops early.
  reply.catch(() => undefined);
  return reply;
}

function listIn(reply: Reply, demand: FeedDemand): JsonMap {
  const action = `list ${subjectOf(demand)}`;
  const said = reply.status === 200 ? "" : asText(parseObject(reply.body)?.message);
  if (reply.status === 400 && said !== "") {
    const message = `cannot ${action}: ${said}`;
    // The selector of related objects comes from an object, and is no mistake of the user's.
    throw demand.related ? new ClusterError("forbidden", message) : new UsageError(message);
  }
  if (reply.status === 404) throw kindGone(demand);
  if (isDenied(reply)) {
    throw new ListDenied("forbidden", `the verb "list" is not allowed on ${subjectOf(demand)}${said && `: ${said}`}`);
  }
  const list = objectIn(reply, action);
  // Taking any other object for an empty list would make things look deleted.
  if (!Array.isArray(list.items) && list.items !== null) throw notKubernetes(action);
  return list;
}
