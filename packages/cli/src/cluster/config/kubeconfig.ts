import { resolve } from "node:path";
import { asList, asMap, isMap, type JsonMap, mistake, type Position, pasteHint } from "@kready/basics";
import * as yaml from "js-yaml";
import { UsageError } from "../../model/usage-error.ts";

/** The entries of one or more kubeconfig files, by name, with every path made absolute. */
export interface Kubeconfig {
  readonly currentContext?: string;
  readonly contexts: ReadonlyMap<string, JsonMap>;
  readonly clusters: ReadonlyMap<string, JsonMap>;
  readonly users: ReadonlyMap<string, JsonMap>;
}

/** Merge keys apply, and what looks like a date stays text. The typings lack the library's `types`. */
const SCHEMA = yaml.CORE_SCHEMA.extend({
  implicit: [(yaml as unknown as { types: { merge: yaml.Type } }).types.merge],
});

const PATH_FIELDS = ["certificate-authority", "client-certificate", "client-key", "tokenFile"];

/** Reads one kubeconfig, whose relative paths start at `folder`. Throws a UsageError that quotes none of it. */
export function parseKubeconfig(text: string, source: string, folder: string): Kubeconfig {
  const document = parseYaml(text, source) ?? {};
  if (!isMap(document)) throw malformed("it is not a map", source, { line: 1, column: 1 });
  if ((document.kind ?? "Config") !== "Config")
    throw malformed("its kind is not Config", source, placeOf("kind", text));
  const section = (field: string): Map<string, JsonMap> => {
    const entries = document[`${field}s`] ?? [];
    if (!Array.isArray(entries) || !entries.every((entry) => isMap(entry) && isMap(entry[field] ?? {}))) {
      throw malformed(`${field}s must be a list of {name, ${field}: {…}}`, source, placeOf(`${field}s`, text));
    }
    return new Map(entries.map((entry) => [textOf(entry.name) ?? "", withAbsolutePaths(asMap(entry[field]), folder)]));
  };
  return {
    currentContext: textOf(document["current-context"]),
    contexts: section("context"),
    clusters: section("cluster"),
    users: section("user"),
  };
}

/** Merges as kubectl does: the first file to set the current context, or to use a name, wins. */
export function mergeKubeconfigs(configs: readonly Kubeconfig[]): Kubeconfig {
  const merged = (section: "contexts" | "clusters" | "users") =>
    new Map(configs.toReversed().flatMap((config) => [...config[section]]));
  return {
    currentContext: configs.find((config) => config.currentContext)?.currentContext,
    contexts: merged("contexts"),
    clusters: merged("clusters"),
    users: merged("users"),
  };
}

/** A scalar as text, or undefined for anything empty or else. */
export function textOf(value: unknown): string | undefined {
  return (typeof value === "string" && value !== "") || typeof value === "number" ? String(value) : undefined;
}

/** The scalars of a list, as text. */
export function textsOf(value: unknown): string[] {
  return asList(value).map(String);
}

/** Whether kubectl reads a value as true, which includes YAML 1.1's words. */
export function isSet(value: unknown): boolean {
  return /^(true|yes|y|on)$/i.test(String(value));
}

function parseYaml(text: string, source: string): unknown {
  try {
    // Like kubectl, read the first document alone.
    return yaml.loadAll(text, null, { schema: SCHEMA, json: true }).find((document) => document !== null);
  } catch (error) {
    const { mark, reason = "" } = error as { mark?: yaml.Mark; reason?: string };
    // The parser's message shows lines of the file, and some of its reasons end in a piece of it.
    const problem = /^[a-z ]*/.exec(reason)?.[0].trim() || "it is not YAML";
    throw malformed(problem + pasteHint(text), source, mark && { line: mark.line + 1, column: mark.column + 1 });
  }
}

function withAbsolutePaths(entry: JsonMap, folder: string): JsonMap {
  const result = { ...entry };
  for (const field of PATH_FIELDS) {
    const path = textOf(entry[field]);
    if (path !== undefined) result[field] = resolve(folder, path);
  }
  // A command with no separator is looked up in PATH.
  const command = textOf(asMap(entry.exec).command) ?? "";
  if (/[/\\]/.test(command)) result.exec = { ...asMap(entry.exec), command: resolve(folder, command) };
  return result;
}

function placeOf(key: string, text: string): Position | undefined {
  const index = text.split("\n").findIndex((line) => new RegExp(`^\\s*"?${key}"?\\s*:`).test(line));
  return index < 0 ? undefined : { line: index + 1, column: 1 };
}

function malformed(problem: string, source: string, place?: Position): UsageError {
  return new UsageError([mistake("kubeconfig", `not a valid kubeconfig: ${problem}`, { source, ...place })]);
}
