import { asList, asMap, type JsonMap } from "@kready/basics";
import { fieldIn, itemOf, type Shape, shapeOfKind } from "@kready/engine/authoring";
import type { Subject } from "./subject.ts";

/** The values that a text field is known to take. */
export interface Words {
  readonly known: readonly string[];
  /** The schema allows no others. */
  readonly closed: boolean;
}

/** A count of the status, such as `readyInstances`, and the field of the spec that it should reach. */
export interface Count {
  readonly field: string;
  readonly wanted: string;
  readonly byDefault: number;
}

/** A field of the status that holds an error, such as `lastError`. */
export interface ErrorField {
  readonly field: string;
  readonly type: "string" | "bool" | "list" | "map";
  /** The fields of a map that hold text, the most telling first. */
  readonly texts: readonly string[];
  /** The values that a text is known to take. */
  readonly words?: Words;
}

/** The fields of a kind that could tell whether it is ready. */
export interface Survey {
  /** The schema leaves no room for a status. */
  readonly statusless: boolean;
  readonly statusFields: readonly string[];
  /** The types of `status.conditions`, if there is such a list. */
  readonly conditions?: Words;
  readonly phases: readonly (Words & { readonly field: string })[];
  /** The other fields of the status that have an enum. */
  readonly enums: readonly (Words & { readonly field: string })[];
  readonly errors: readonly ErrorField[];
  /** `status.ready` is true or false. */
  readonly readyFlag: boolean;
  readonly counts: readonly Count[];
  /** The field of the spec that pauses it. */
  readonly pause?: string;
  /** Where an `observedGeneration` is known to be. */
  readonly generation: { readonly inStatus: boolean; readonly inConditions: boolean };
}

/** One place in a kind: what its schema says, and what the samples hold there. */
interface Place {
  /** Absent where the schema has no such field, whatever the samples hold. */
  readonly shape?: Shape;
  readonly values: readonly unknown[];
}

/** Only such words and fields are written into a policy, so that nothing in a sample becomes CEL or YAML. */
const PLAIN_WORD = /^[A-Za-z][\w ./-]{0,99}$/;
const PLAIN_FIELD = /^[A-Za-z]\w{0,99}$/;

const PHASES = ["phase", "state", "status", "health"];

/** `error`, `lastSyncError`, `errorMessage`, `failureReason` and the like, but no count, time or limit. */
const ERROR_FIELD =
  /(^(err|error|failure)|(?<![Nn]o|[Ii]gnored?|On)(Err|Error|Failure))s?(Messages?|Msg|Reason|Details?|Description|Info)?$/;
const TELLING = /message|msg|description|error/i;
const TIME_FIELD = /(^t|T)ime(stamp)?$|At$|(^d|D)ate$/;

const JSON_TYPES = { string: "string", number: "number", bool: "boolean", list: "array", map: "object" } as const;

/** Looks through a kind's schema, printer columns and samples. */
export function survey({ schema, samples, columns = [], statusSubresource }: Subject): Survey {
  const root: Place = { shape: shapeOfKind(schema, ""), values: samples };
  const [spec, status] = [at(root, "spec"), at(root, "status")];
  const condition = itemsOf(at(status, "conditions"));
  const printed = columns.flatMap(
    (path) => /^\.?status\.conditions\[.*type\s*==\s*\\?["']([^"'\\]+)/.exec(path)?.[1] ?? [],
  );
  const types = { shape: at(condition, "type").shape, values: [...at(condition, "type").values, ...printed] };
  const statusFields = fieldsOf(status);
  return {
    statusless: !status.shape && !statusSubresource,
    statusFields,
    conditions: holds(types, "string") && at(condition, "status").shape ? wordsAt(types) : undefined,
    phases: PHASES.filter((field) => holds(at(status, field), "string")).map((field) => ({
      field,
      ...wordsAt(at(status, field)),
    })),
    enums: statusFields
      .filter((field) => !PHASES.includes(field) && !ERROR_FIELD.test(field))
      .map((field) => ({ field, ...wordsAt(at(status, field)) }))
      .filter(({ closed, known }) => closed && known.length > 0),
    errors: statusFields
      .filter((field) => ERROR_FIELD.test(field))
      .flatMap((field) => errorOf(field, at(status, field))),
    readyFlag: holds(at(status, "ready"), "bool"),
    counts: statusFields.flatMap((field) => countOf(field, spec, status)),
    pause: ["suspend", "suspended", "paused"].find((field) => holds(at(spec, field), "bool")),
    generation: {
      inStatus: statusFields.includes("observedGeneration"),
      inConditions: fieldsOf(condition).includes("observedGeneration"),
    },
  };
}

function at({ shape, values }: Place, name: string): Place {
  const field = shape && fieldIn(shape, name);
  if (!field?.known) return { values: [] };
  return {
    shape: field.shape,
    values: values.map((value) => asMap(value)[name] ?? null).filter((value) => value !== null),
  };
}

function itemsOf({ shape, values }: Place): Place {
  return shape && (shape.type ?? "list") === "list"
    ? { shape: itemOf(shape), values: values.flatMap(asList) }
    : { values: [] };
}

function fieldsOf(place: Place): string[] {
  const holders: JsonMap[] = [place.shape?.schema?.properties, ...place.values].map(asMap);
  return [...new Set(holders.flatMap(Object.keys))].filter((name) => PLAIN_FIELD.test(name) && at(place, name).shape);
}

function holds({ shape, values }: Place, type: keyof typeof JSON_TYPES): boolean {
  if (!shape || shape.type) return shape?.type === type;
  return (
    values.length > 0 && values.every((value) => (Array.isArray(value) ? "array" : typeof value) === JSON_TYPES[type])
  );
}

function wordsAt({ shape, values }: Place): Words {
  const allowed = asList(shape?.schema?.enum);
  const words = (allowed.length > 0 ? allowed : values).filter((word) => typeof word === "string");
  return { known: [...new Set(words)].filter((word) => PLAIN_WORD.test(word)), closed: allowed.length > 0 };
}

function countOf(field: string, spec: Place, status: Place): Count[] {
  const [, before, after] = /^(?:ready|available|updated)([A-Z]\w*)$|^(\w+)(?:Ready|Available)$/.exec(field) ?? [];
  const wanted = (before ?? after)?.replace(/^./, (first) => first.toLowerCase());
  if (!wanted || !holds(at(status, field), "number") || !holds(at(spec, wanted), "number")) return [];
  const byDefault = at(spec, wanted).shape?.schema?.default;
  return [{ field, wanted, byDefault: Number.isSafeInteger(byDefault) ? (byDefault as number) : 1 }];
}

function errorOf(field: string, place: Place): ErrorField[] {
  const isTime = ({ shape, values }: Place): boolean =>
    shape?.schema?.format === "date-time" || values.some((value) => /^\d{4}-\d\d-\d\dT[\d:.Z+-]+$/.test(String(value)));
  const type = (["string", "bool", "list", "map"] as const).find((each) => holds(place, each));
  if (!type || isTime(place)) return [];
  const hasFixedFields = type === "map" && !place.shape?.schema?.additionalProperties;
  const texts = (hasFixedFields ? fieldsOf(place) : [])
    .filter((name) => holds(at(place, name), "string") && !isTime(at(place, name)) && !TIME_FIELD.test(name))
    .sort((a, b) => Number(TELLING.test(b)) - Number(TELLING.test(a)));
  return [{ field, type, texts, ...(type === "string" && { words: wordsAt(place) }) }];
}
