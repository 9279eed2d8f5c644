import { isMap, type JsonMap, nearest } from "@kready/basics";
import { TERRAFORM_INPUTS, type TerraformInput } from "../../model/terraform-inputs.ts";
import { UsageError } from "../../model/usage-error.ts";
import { convertEach } from "./convert-each.ts";
import { inputOfKey, keyOfFlag } from "./keys.ts";
import { isSet } from "./read-inputs.ts";

const KEYS = TERRAFORM_INPUTS.filter(({ type }) => type !== "params").map(({ key }) => key);
const COMMAS = /[,\n]/;

/** `texts` may hold commas of their own, so they are split only where these can tell that the next item starts. */
const SEPARATORS: Readonly<Record<string, RegExp>> = {
  tcp: COMMAS,
  url: /,(?=\s*(?:https?:\/\/|(?:svc|services?)\/[\w.-]+:|$))/i,
  for: /,(?=\s*(?:(?:condition|jsonpath|cel)=|(?:create|delete)\s*(?:,|$)|$))/,
};

/** What other providers call the keys, and other likely guesses. */
const OTHER_NAMES: ReadonlyMap<string, string> = new Map([
  ["endpoint", "host"],
  ["ca_certificate", "cluster_ca_certificate"],
  ["config_path", "kubeconfig"],
  ["config_context", "context"],
  ["wait", "no_wait"],
  ["set", "set.NAME"],
]);

/**
 * The typed inputs in a query's JSON, whose values may all be strings. Throws a UsageError with every mistake in it,
 * and never quotes a value.
 */
export function parseQuery(text: string): JsonMap {
  const entries = convertEach(Object.entries(parseObject(text)), ([key, value]): [string, unknown][] => {
    if (isParam(key)) return [[key, jsonList(key, value) ?? value]];
    const input = inputOfKey(key);
    if (!input || input.type === "params") throw unknownKey(key);
    return isSet(value) ? [[key, decode(value, input)]] : [];
  });
  const params = entries.filter(([key]) => isParam(key)).map(([key, value]) => [key.slice("set.".length), value]);
  return { ...Object.fromEntries(entries.filter(([key]) => !isParam(key))), set: Object.fromEntries(params) };
}

function isParam(key: string): boolean {
  return /^set\../s.test(key);
}

function parseObject(text: string): JsonMap {
  if (text.trim() === "") throw new UsageError("there is no query: give a JSON object in KREADY_QUERY or on stdin");
  const query = parseJson(text);
  if (isMap(query)) return query;
  const problem = query === undefined ? "is not valid JSON" : "must be a JSON object";
  throw new UsageError(`the query ${problem}; write it as {"gate": "cluster", "timeout": "10m"}`);
}

/** The parser's own error would show a piece of the text. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function unknownKey(key: string): UsageError {
  const asFlag = `--${key.replaceAll("_", "-")}`;
  const meant = OTHER_NAMES.get(key.replaceAll("-", "_")) ?? keyOfFlag(asFlag) ?? nearest(key, KEYS);
  const advice = meant ? `did you mean "${meant}"?` : `the keys are ${KEYS.join(", ")} and set.NAME`;
  // What does not look like a name may be a value in the wrong place.
  return new UsageError(`the query has an unknown key${/^[\w. -]{1,30}$/.test(key) ? ` "${key}"` : ""}; ${advice}`);
}

function decode(value: unknown, { key, type }: TerraformInput): unknown {
  switch (type) {
    case "count":
      return typeof value === "object" ? Number.NaN : Number(value);
    case "switch":
      return flag(key, value);
    case "list":
    case "paths":
      return list(key, value, COMMAS);
    case "texts":
      return list(key, value, SEPARATORS[key]);
    default:
      return value;
  }
}

function flag(key: string, value: unknown): boolean {
  const text = typeof value === "object" ? "" : String(value).trim().toLowerCase();
  if (text !== "true" && text !== "false") throw new UsageError(`\`${key}\` must be "true" or "false"`);
  return text === "true";
}

/** With no separator, whatever is no JSON list is one item, even if it starts as one does. CEL may. */
function list(key: string, value: unknown, separator: RegExp | undefined): unknown {
  if (typeof value !== "string") return value;
  if (separator) return jsonList(key, value) ?? value.split(separator);
  const items = parseJson(value);
  return Array.isArray(items) ? items : value;
}

/** The items of a list's JSON. `[::1]:80` is none. */
function jsonList(key: string, value: unknown): unknown[] | undefined {
  if (typeof value !== "string") return undefined;
  const items = parseJson(value);
  if (Array.isArray(items)) return items;
  if (/^\s*\[\s*["']/.test(value)) {
    throw new UsageError(`\`${key}\` is not a valid JSON list; build it with jsonencode(), or use commas alone`);
  }
  return undefined;
}
