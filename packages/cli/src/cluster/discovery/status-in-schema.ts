import { setTimeout as sleep } from "node:timers/promises";
import { asList, asMap, isMap, type JsonMap } from "@kready/basics";
import { type Attempt, ask, isDenied, objectIn, parseObject } from "../transport/attempt.ts";
import { fullNameOf, rootOf, type ServedType } from "./api-catalog.ts";

/** Kubernetes' own groups under k8s.io. Others there, such as gateway.networking.k8s.io, come from CRDs. */
const OWN_GROUP =
  /^(admissionregistration|apiextensions|apiregistration|authentication|authorization|certificates|coordination|discovery|events|flowcontrol\.apiserver|internal\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage|storagemigration)\.k8s\.io$/;

/** The pauses, in milliseconds, while OpenAPI catches up with a new CRD. */
const OPENAPI_PAUSES = [200, 800];

/** What a schema says of a top-level `status`. One that keeps unknown fields allows it without declaring it. */
export type StatusInSchema = "declared" | "allowed" | "pruned";

/** Whether a type was added to the cluster, as opposed to being Kubernetes' own. */
export function isCustom({ group }: ServedType): boolean {
  return group.includes(".") && !OWN_GROUP.test(group);
}

/** What a custom kind's CRD says of `status`, or else its OpenAPI. Undefined if neither says. */
export async function statusInSchema(attempt: Attempt, type: ServedType): Promise<StatusInSchema | undefined> {
  const name = fullNameOf(type);
  const reply = await ask(attempt, { path: `/apis/apiextensions.k8s.io/v1/customresourcedefinitions/${name}` });
  // A 404 means an aggregated API, whose OpenAPI is not worth waiting for.
  if (reply.status === 404) return fromOpenApi(attempt, type, []);
  if (isDenied(reply)) return fromOpenApi(attempt, type, OPENAPI_PAUSES);
  const versions = asList(asMap(objectIn(reply, `read the definition of ${name}`).spec).versions).map(asMap);
  return statusIn(asMap(versions.find((version) => version.name === type.version)?.schema).openAPIV3Schema);
}

async function fromOpenApi(
  attempt: Attempt,
  type: ServedType,
  pauses: readonly number[],
): Promise<StatusInSchema | undefined> {
  const reply = await ask({ ...attempt, waitsOutRetryAfter: true }, { path: `/openapi/v3${rootOf(type)}` });
  const schemas = Object.values(asMap(asMap(parseObject(reply.body)?.components).schemas)).map(asMap);
  const answer = statusIn(schemas.find((schema) => describes(schema, type)));
  const [pause, ...later] = pauses;
  if (answer !== undefined || pause === undefined || isDenied(reply)) return answer;
  await sleep(pause, undefined, { signal: attempt.signal });
  return fromOpenApi(attempt, type, later);
}

function describes(schema: JsonMap, type: ServedType): boolean {
  return asList(schema["x-kubernetes-group-version-kind"])
    .map(asMap)
    .some(({ group, version, kind }) => group === type.group && version === type.version && kind === type.kind);
}

function statusIn(schema: unknown): StatusInSchema | undefined {
  if (!isMap(schema)) return undefined;
  if ("status" in asMap(schema.properties)) return "declared";
  return schema["x-kubernetes-preserve-unknown-fields"] ? "allowed" : "pruned";
}
