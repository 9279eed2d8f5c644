import { isMap } from "@kready/basics";
import { type CelError, celError, isCelList, isCelMap, isCelUint, type Result, type Value } from "./cel.ts";
import { fieldIn, fromJson, ListValue, NONE, ObjectValue, Optional } from "./values.ts";

/** One step of a path. `text` is the source up to and including it. */
export interface Step {
  readonly key: Value;
  readonly optional: boolean;
  readonly text: string;
  readonly next: Step | undefined;
}

const ABSENT = " is absent";

/** The error for reading a field that is not there. */
export function absent(path: string): CelError {
  return celError(`${path}${ABSENT}`);
}

/** The path that an error found absent, if it is that kind of error. */
export function absentPath(error: CelError): string | undefined {
  return error.message.endsWith(ABSENT) ? error.message.slice(0, -ABSENT.length) : undefined;
}

/**
 * Follows fields and indexes from `root`, without converting the JSON in between. From the first optional step on,
 * all are optional, and a JSON null counts as absent, as it does to the API server.
 */
export function walkPath(root: Value, path: Step): Result {
  let current: unknown = root;
  let json = false;
  let optional = false;
  for (let step: Step | undefined = path; step !== undefined; step = step.next) {
    optional ||= step.optional;
    if (!json && current instanceof Optional) {
      if (current.value === undefined) return NONE;
      current = current.value;
      optional = true;
    }
    if (json) current = stepInJson(current, step.key);
    else if (current instanceof ObjectValue || (current instanceof ListValue && current.json)) {
      current = stepInJson(current instanceof ListValue ? current.items : current.holderOf(step.key), step.key);
      json = true;
    } else if (isCelMap(current) || isCelList(current)) current = stepInCel(current, step.key);
    else return absentAt(step);
    if (current === undefined || (current === null && json && optional)) return optional ? NONE : absentAt(step);
  }
  const value = json ? fromJson(current) : (current as Value);
  return optional ? new Optional(value) : value;
}

/** CEL's `has()`. A field that is null is there. */
export function hasField(holder: Value, field: string): boolean {
  const value = holder instanceof Optional ? holder.value : holder;
  if (value instanceof ObjectValue) return value.has(field);
  return isCelMap(value) && value.get(field) !== undefined;
}

function absentAt({ text }: Step): CelError {
  return absent(text.replace(/([.[])\?/g, "$1"));
}

function stepInJson(holder: unknown, key: Value): unknown {
  if (typeof key !== "string") return Array.isArray(holder) ? holder[indexOf(key)] : undefined;
  return isMap(holder) ? fieldIn(holder, key) : undefined;
}

function stepInCel(holder: unknown, key: Value): unknown {
  if (isCelMap(holder)) return holder.get(key);
  return isCelList(holder) && indexOf(key) >= 0 ? holder.get(indexOf(key)) : undefined;
}

function indexOf(key: Value): number {
  const index = isCelUint(key) ? key.value : key;
  return typeof index === "bigint" || Number.isInteger(index) ? Number(index) : -1;
}
