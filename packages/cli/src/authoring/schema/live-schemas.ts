import { asList, asMap, asText, type JsonMap } from "@kready/basics";
import type { KindSchema } from "@kready/engine/authoring";
import { ClusterError } from "../../cluster/cluster-error.ts";
import type { Cluster } from "../../cluster/open-cluster.ts";
import { parseObject } from "../../cluster/transport/attempt.ts";

/** The schemas that a cluster serves for the API groups that `wanted` accepts. Rejects with a ClusterError. */
export async function liveSchemas(
  cluster: Cluster,
  wanted: (group: string) => boolean,
  signal: AbortSignal,
): Promise<KindSchema[]> {
  async function read(path: string): Promise<JsonMap> {
    const { status, body } = await cluster.get(path, { signal, accept: "application/json" });
    const document = status === 200 ? parseObject(body) : undefined;
    if (document) return document;
    throw new ClusterError("unreachable", `the cluster's OpenAPI schema could not be read: ${path} answered ${status}`);
  }

  const schemas: KindSchema[] = [];
  for (const path of Object.keys(asMap((await read("/openapi/v3")).paths))) {
    const [, group = "", version] = /^(?:api|apis\/([\w.-]+))\/(v\w+)$/.exec(path) ?? [];
    if (!version || !wanted(group)) continue;
    const definitions = asMap(asMap((await read(`/openapi/v3/${path}`)).components).schemas);
    for (const schema of Object.values(definitions).map(asMap)) {
      const kinds = asList(schema["x-kubernetes-group-version-kind"]).map(asMap);
      const own = kinds.find((each) => each.group === group && each.version === version);
      if (own) schemas.push({ group, version, kind: asText(own.kind), schema, definitions });
    }
  }
  return schemas;
}
