import { asList, asMap, asText, cached, type JsonMap } from "@kready/basics";
import { ClusterError } from "../cluster-error.ts";
import { type Attempt, ask, isDenied, objectIn, parseObject } from "../transport/attempt.ts";

/**
 * Reads one namespace as it is now. Each thing is asked for once, however often it is read. Each call rejects with a
 * ClusterError, whose cause is `forbidden` for a denial.
 */
export interface Reader {
  /** An object, unless there is none. */
  get(plural: Plural, name: string): Promise<JsonMap | undefined>;
  list(plural: Plural, selectors: Readonly<Record<string, string>>): Promise<JsonMap[]>;
}

/** The kinds that lie between a Service and its version. */
export type Plural = "services" | "pods" | "replicasets" | "deployments" | "statefulsets" | "daemonsets";

/** Makes a reader for one look at a namespace. */
export function createReader(attempt: Attempt, namespace: string): Reader {
  const objects = new Map<string, Promise<JsonMap | undefined>>();
  const lists = new Map<string, Promise<JsonMap[]>>();
  const pathOf = (plural: Plural): string =>
    `${plural === "services" || plural === "pods" ? "/api" : "/apis/apps"}/v1/namespaces/${encodeURIComponent(namespace)}/${plural}`;

  async function list(plural: Plural, selectors: Readonly<Record<string, string>>, verb = "list"): Promise<JsonMap[]> {
    const reply = await ask(attempt, { path: `${pathOf(plural)}?${new URLSearchParams(selectors)}` });
    if (isDenied(reply)) {
      throw new ClusterError("forbidden", `the verb "${verb}" is not allowed on ${plural} in namespace ${namespace}`);
    }
    return asList(objectIn(reply, `list ${plural}`).items).map(asMap);
  }

  async function get(plural: Plural, name: string): Promise<JsonMap | undefined> {
    const reply = await ask(attempt, { path: `${pathOf(plural)}/${encodeURIComponent(name)}` });
    // A role that was made for a wait may have only `list` and `watch`.
    if (isDenied(reply)) return (await list(plural, { fieldSelector: `metadata.name=${name}` }, "get"))[0];
    const isAbsent = reply.status === 404 && asText(parseObject(reply.body)?.kind) === "Status";
    return isAbsent ? undefined : objectIn(reply, `get ${plural}`);
  }

  return {
    list: (plural, selectors) => cached(lists, JSON.stringify([plural, selectors]), () => list(plural, selectors)),
    get: (plural, name) => cached(objects, `${plural}/${name}`, () => get(plural, name)),
  };
}
