import { asList, asMap, asText, isMap, type JsonMap } from "@kready/basics";
import type { KindSchema } from "../../model/kind-schema.ts";

/** What is known of a value without running anything. */
export interface Shape {
  readonly type?: "string" | "number" | "bool" | "list" | "map" | "duration";
  /** Its OpenAPI schema, with references followed. */
  readonly schema?: JsonMap;
  readonly definitions?: JsonMap;
  /** The way to it, such as `status.conditions[]`. */
  readonly path?: string;
  /** It is wrapped in CEL's optional. */
  readonly optional?: boolean;
  /** What `orValue` puts in its place. */
  readonly fallback?: unknown;
}

/** What a schema says of one field. */
export type Field =
  | { readonly known: true; readonly shape: Shape; readonly always: boolean }
  | { readonly known: false; readonly others: readonly string[] };

const TYPES: Readonly<Record<string, Shape["type"]>> = {
  string: "string",
  integer: "number",
  number: "number",
  boolean: "bool",
  array: "list",
  object: "map",
};

const STRING = { type: "string" };
const LABELS = { type: "object", additionalProperties: STRING };
const strings = (names: string): JsonMap => Object.fromEntries(names.split(" ").map((name) => [name, STRING]));

/** A CRD's schema leaves `metadata` to the API server, which always fills in those that are required here. */
const METADATA = {
  type: "object",
  required: ["name", "namespace", "uid", "generation", "resourceVersion", "creationTimestamp"],
  properties: {
    ...strings("name generateName namespace uid resourceVersion selfLink creationTimestamp deletionTimestamp"),
    generation: { type: "integer" },
    deletionGracePeriodSeconds: { type: "integer" },
    labels: LABELS,
    annotations: LABELS,
    finalizers: { type: "array", items: STRING },
    managedFields: { type: "array" },
    ownerReferences: {
      type: "array",
      items: {
        type: "object",
        required: ["apiVersion", "kind", "name", "uid"],
        properties: {
          ...strings("apiVersion kind name uid"),
          controller: { type: "boolean" },
          blockOwnerDeletion: { type: "boolean" },
        },
      },
    },
  },
};

/** The shape of a whole object of a kind. */
export function shapeOfKind(kind: KindSchema | undefined, path: string): Shape {
  if (!kind) return { type: "map", path };
  const properties = { ...asMap(kind.schema.properties), ...strings("apiVersion kind"), metadata: METADATA };
  const open = !isMap(kind.schema.properties) || kind.schema["x-kubernetes-preserve-unknown-fields"];
  const required = [...asList(kind.schema.required), "apiVersion", "kind", "metadata"];
  const schema = { type: "object", properties, required, "x-kubernetes-preserve-unknown-fields": open };
  return shapeOf(schema, kind.definitions, path);
}

/** What `condition()` gives for conditions of this shape: their own fields, and those that it always sets. */
export function conditionShape({ schema, definitions }: Shape): Shape {
  const flag = { type: "boolean" };
  // A few controllers have statuses of their own, so only a near miss of the usual ones is a mistake.
  const status = { type: "string", enum: ["True", "False", "Unknown"], open: true };
  const set = { ...strings("type reason message"), status, stale: flag, present: flag };
  const open = !isMap(schema?.properties) || schema["x-kubernetes-preserve-unknown-fields"];
  const properties = { ...asMap(schema?.properties), ...set };
  const whole = {
    type: "object",
    properties,
    required: Object.keys(set),
    "x-kubernetes-preserve-unknown-fields": open,
  };
  return shapeOf(whole, definitions, "condition()");
}

/** Looks a field up. Where the schema allows any content, every field is known and nothing is said of it. */
export function fieldIn({ schema, definitions, path, type }: Shape, name: string): Field {
  const inner = path === undefined ? undefined : `${path}${path && "."}${name}`;
  const properties = asMap(schema?.properties);
  if (Object.hasOwn(properties, name)) {
    const own = asMap(properties[name]);
    // Kubernetes' own schemas give `{}` as the default of what is merely not a pointer, so it proves nothing.
    const defaulted = own.default !== undefined && !isMap(own.default);
    const always = defaulted || asList(schema?.required).includes(name);
    return { known: true, shape: shapeOf(own, definitions, inner), always };
  }
  if (isMap(schema?.additionalProperties)) {
    return { known: true, shape: shapeOf(schema.additionalProperties, definitions, inner), always: false };
  }
  const open = schema?.["x-kubernetes-preserve-unknown-fields"] || schema?.additionalProperties === true;
  const closed = schema && type !== undefined && !open && (type !== "map" || isMap(schema.properties));
  return closed
    ? { known: false, others: Object.keys(properties) }
    : { known: true, shape: { path: inner }, always: true };
}

/** The shape of a list's items, or of a map's keys. */
export function itemOf({ schema, definitions, path, type }: Shape): Shape {
  if (type === "map") return { type: "string" };
  return shapeOf(schema?.items, definitions, path === undefined ? undefined : `${path}[]`);
}

/** The shape of a map's values or a list's items, under a key that is not known. */
export function anyValueOf(shape: Shape): Shape {
  if (shape.type === "list") return { ...itemOf(shape), path: undefined };
  return shapeOf(shape.schema?.additionalProperties, shape.definitions, undefined);
}

/** A list of such items. */
export function listOf({ schema, definitions }: Shape, path?: string): Shape {
  return { type: "list", schema: { type: "array", items: schema }, definitions, path };
}

/** The shape that an OpenAPI schema describes. */
export function shapeOf(written: unknown, definitions: JsonMap | undefined, path: string | undefined): Shape {
  if (!isMap(written)) return { path };
  const reference = asText(written.$ref ?? asMap(asList(written.allOf)[0]).$ref);
  const schema = reference ? asMap(definitions?.[reference.slice(reference.lastIndexOf("/") + 1)]) : written;
  const either = schema["x-kubernetes-int-or-string"] || schema.format === "int-or-string";
  const type = either || !Object.hasOwn(TYPES, asText(schema.type)) ? undefined : TYPES[asText(schema.type)];
  return { type, schema, definitions, path };
}
