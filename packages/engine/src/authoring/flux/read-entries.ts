import {
  asList,
  asMap,
  asText,
  type Diagnostic,
  groupOf,
  isMap,
  type JsonMap,
  type Position,
  suggest,
} from "@kready/basics";
import type { Path } from "../../load/locator.ts";
import type { YamlDocument } from "../../load/read-yaml.ts";
import type { PolicyRule } from "../../model/documents.ts";
import type { Finding } from "../lint/finding.ts";
import { translateExpression } from "./translate-expression.ts";

/** One entry of `healthCheckExprs`, as rules. */
export interface FluxEntry {
  readonly group: string;
  /** `*` where the entry gives none. */
  readonly kind: string;
  readonly rules: readonly PolicyRule[];
  readonly place: Position & { readonly source: string };
}

type Report = (finding: Omit<Finding<string>, "at">, path: Path, within?: "key" | number) => void;

/** Flux's expressions, in the order in which it tries them. */
const EXPRESSIONS = [
  { key: "inProgress", name: "in-progress", status: "Progressing" },
  { key: "failed", name: "failed", status: "Failed" },
  { key: "current", name: "current", status: "Ready" },
] as const;

const KEYS = ["apiVersion", "kind", ...EXPRESSIONS.map(({ key }) => key)];
const API_VERSION = /^(v\d\w*|[a-z0-9]([a-z0-9.-]*[a-z0-9])?\/[^/]*)$/;

const error = (code: string, message: string): Omit<Finding<string>, "at"> => ({ severity: "error", code, message });

/** The entries of a document, and what is wrong or doubtful in them. */
export function readEntries({ value, source, locate }: YamlDocument): {
  entries: FluxEntry[];
  diagnostics: Diagnostic[];
} {
  const diagnostics: Diagnostic[] = [];
  const report: Report = ({ severity, code, message }, path, within) =>
    diagnostics.push({ severity, code, message, source, ...locate(path, within) });
  const entries = entriesIn(value, [], report).flatMap(([entry, path]) => {
    if (isMap(entry)) return [{ ...readEntry(entry, path, report), place: { source, ...locate(path) } }];
    report(error("bad-value", "an entry is a map with apiVersion, kind and current"), path);
    return [];
  });
  return { entries, diagnostics };
}

/** Entries stand in a Kustomization, in a List of those, under a bare `healthCheckExprs`, in a bare list or alone. */
function entriesIn(value: unknown, path: Path, report: Report): [unknown, Path][] {
  if (Array.isArray(value)) {
    return value.flatMap((item, index): [unknown, Path][] =>
      "spec" in asMap(item) ? entriesIn(item, [...path, index], report) : [[item, [...path, index]]],
    );
  }
  const { items, spec, healthCheckExprs, current } = asMap(value);
  if (current !== undefined) return [[value, path]];
  if (items) return asList(items).flatMap((item, index) => entriesIn(item, [...path, "items", index], report));
  if (spec) return entriesIn({ healthCheckExprs: asMap(spec).healthCheckExprs }, [...path, "spec"], report);
  const at = [...path, "healthCheckExprs"];
  if (!Array.isArray(healthCheckExprs ?? [])) report(error("bad-value", "healthCheckExprs must be a list"), at);
  return asList(healthCheckExprs).map((entry, index) => [entry, [...at, index]]);
}

function readEntry(entry: JsonMap, path: Path, report: Report): Omit<FluxEntry, "place"> {
  const isBlank = (key: string): boolean => String(entry[key] ?? "").trim() === "";
  for (const key of Object.keys(entry).filter((each) => !KEYS.includes(each))) {
    report(error("unknown-key", `unknown key "${key}"${suggest(key, KEYS)}`), [...path, key], "key");
  }
  for (const key of ["apiVersion", "current"].filter(isBlank)) {
    report(error("missing-key", `the entry needs "${key}"`), path);
  }
  if (!isBlank("apiVersion") && !API_VERSION.test(asText(entry.apiVersion))) {
    report(error("bad-value", "apiVersion must be GROUP/VERSION, or v1 for the core group"), [...path, "apiVersion"]);
  }
  if (!isBlank("kind") && !/^[A-Za-z][A-Za-z0-9-]*$/.test(asText(entry.kind))) {
    report(error("bad-value", "kind must be one kind, or be left out for the whole group"), [...path, "kind"]);
  }
  const rules = EXPRESSIONS.filter(({ key }) => !isBlank(key)).flatMap(({ key, name, status }) => {
    if (typeof entry[key] === "object") {
      report(error("bad-value", `${key} must be a CEL expression; quote it`), [...path, key]);
      return [];
    }
    const { when, findings } = translateExpression(String(entry[key]));
    for (const finding of findings) report(finding, [...path, key], finding.at);
    return [{ name, when, status }];
  });
  return { group: groupOf(asText(entry.apiVersion)), kind: isBlank("kind") ? "*" : asText(entry.kind), rules };
}
