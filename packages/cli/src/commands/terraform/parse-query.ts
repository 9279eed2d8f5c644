import { isMap, type JsonMap, mistake, nearest } from "@kready/basics";
import type { Surroundings } from "../../model/surroundings.ts";
import { type OptionDiagnostic, UsageError } from "../../model/usage-error.ts";
import { expandHome } from "../expand-home.ts";
import { decodeBase64 } from "./decode-base64.ts";
import { keyNamed, optionOfKey, QUERY_KEYS, type Query, type QueryKey } from "./query-keys.ts";

/** A URL or a condition may hold commas of its own, so these split only where the next item starts. */
const SEPARATORS: Readonly<Record<string, RegExp>> = {
  url: /,(?=\s*(?:https?:\/\/|$))/i,
  for: /,(?=\s*(?:(?:condition|jsonpath|cel)=|(?:create|delete)\s*(?:,|$)|$))/,
};

/** Reads a query's JSON. Throws a UsageError with every mistake in it, and never quotes a value. */
export function parseQuery(text: string, env: Surroundings["env"]): Query {
  return readQuery(parseObject(text), env);
}

/** The same for one that has been parsed. */
export function readQuery(query: JsonMap, env: Surroundings["env"]): Query {
  const fields: [string, unknown][] = [];
  const params: [string, unknown][] = [];
  const problems: OptionDiagnostic[] = [];
  for (const [key, given] of Object.entries(query)) {
    const param = /^set\.(.+)/s.exec(key)?.[1];
    // Space is part of a param, and of YAML whose first line is indented.
    const exact = param !== undefined || key.endsWith("_raw");
    const value = typeof given === "string" && !(exact && given.trim()) ? given.trim() : given;
    try {
      if (param === undefined && !Object.hasOwn(QUERY_KEYS, key)) throw unknownKey(key);
      if (value === null || value === "") continue;
      if (param === undefined) fields.push([key, convert(key as QueryKey, value, env)]);
      else params.push([param, jsonList(key, value) ?? scalar(key, value)]);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      const option = optionOfKey(param === undefined ? key : "set");
      problems.push(...error.diagnostics.map(({ message }) => ({ ...mistake("bad-query", message), option })));
    }
  }
  if (problems.length > 0) throw new UsageError(problems);
  return { ...Object.fromEntries(fields), set: Object.fromEntries(params) } as Query;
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
  const keys = Object.keys(QUERY_KEYS);
  const meant = keyNamed(key) ?? nearest(key, keys);
  const advice = meant ? `did you mean "${meant}"?` : `the keys are ${keys.join(", ")} and set.NAME`;
  // What does not look like a name may be a value in the wrong place.
  return new UsageError(`the query has an unknown key${/^[\w. -]{1,30}$/.test(key) ? ` "${key}"` : ""}; ${advice}`);
}

function convert(key: QueryKey, value: unknown, env: Surroundings["env"]): unknown {
  switch (QUERY_KEYS[key]) {
    case "text":
    case "duration":
      return scalar(key, value);
    case "count":
      return Number(scalar(key, value));
    case "switch":
      return flag(key, scalar(key, value));
    case "list":
    case "texts":
      return list(key, value);
    case "path":
      return path(key, scalar(key, value), env);
    case "paths":
      return list(key, value).map((each) => path(key, each, env));
  }
}

function scalar(key: string, value: unknown): string {
  if (typeof value === "object") throw new UsageError(`\`${key}\` cannot hold a list or an object here`);
  return String(value);
}

function flag(key: string, text: string): boolean {
  if (!/^(true|false)$/i.test(text)) throw new UsageError(`\`${key}\` must be "true" or "false"`);
  return text.toLowerCase() === "true";
}

function list(key: string, value: unknown): string[] {
  if (key.endsWith("_raw")) return jsonList(key, value) ?? [scalar(key, value)];
  const items = jsonList(key, value) ?? scalar(key, value).split(SEPARATORS[key] ?? /[,\n]/);
  return items.map((item) => item.trim()).filter(Boolean);
}

/** The items of a list, or of its JSON. `[::1]:80` is neither. */
function jsonList(key: string, value: unknown): string[] | undefined {
  const items = typeof value === "string" ? parseJson(value) : value;
  if (Array.isArray(items)) return items.filter((item) => item !== null).map((item) => scalar(key, item));
  if (typeof value === "string" && /^\s*\[\s*["']/.test(value)) {
    throw new UsageError(`\`${key}\` is not a valid JSON list; build it with jsonencode(), or use commas alone`);
  }
  return undefined;
}

/** A file's content in place of its path would be shown, credentials and all, by the message that it is missing. */
function path(key: string, text: string, env: Surroundings["env"]): string {
  if (/\n|\\n *[\w-]+: |^\{|^-----BEGIN /.test(text) || /\bcontexts"?:/.test(decodeBase64(text) ?? "")) {
    const instead = Object.hasOwn(QUERY_KEYS, `${key}_raw`) ? `; give the text as \`${key}_raw\`` : "";
    throw new UsageError(`\`${key}\` takes a path, not a file's content${instead}`);
  }
  if (text === "-") throw new UsageError(`\`${key}\` cannot read stdin, which is for the query`);
  return expandHome(text, env);
}
