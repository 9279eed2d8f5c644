import { type Diagnostic, isMap, type JsonMap, mistake, pasteHint, placeOf } from "@kready/basics";
import type { Config, Gate, Policy } from "../model/documents.ts";
import { loadFile } from "./load-file.ts";
import { readYaml } from "./read-yaml.ts";

const UNNAMED = "<text>";

/**
 * Reads the HealthPolicies in YAML or JSON text. A document with a mistake is left out, and all mistakes are
 * returned. `source` names the text in diagnostics and verdicts.
 */
export function parsePolicies(
  text: string,
  options: { readonly source?: string } = {},
): { readonly policies: readonly Policy[]; readonly diagnostics: readonly Diagnostic[] } {
  const { policies, gates, diagnostics } = parseDocuments(text, options);
  const leftOut = gates.map(
    ({ metadata, origin }): Diagnostic => ({
      severity: "warning",
      code: "gate-left-out",
      message: `"${metadata.name}" is a HealthGate, which parsePolicies leaves out; parseDocuments reads both`,
      ...placeOf(origin, "name"),
    }),
  );
  return { policies, diagnostics: [...diagnostics, ...leftOut] };
}

/** Reads the HealthPolicies, HealthGates and Configs in YAML or JSON text, as `parsePolicies` reads the first. */
export function parseDocuments(
  text: string,
  options: { readonly source?: string } = {},
): {
  readonly policies: readonly Policy[];
  readonly gates: readonly Gate[];
  readonly configs: readonly Config[];
  readonly diagnostics: readonly Diagnostic[];
} {
  const { policies, gates, configs, diagnostics } = loadFile(text, options.source ?? UNNAMED);
  return { policies, gates, configs, diagnostics };
}

/** Reads one YAML map of a gate's params. No diagnostic quotes a value, since it may be a secret. */
export function parseGateValues(
  text: string,
  options: { readonly source?: string } = {},
): { readonly values?: JsonMap; readonly diagnostics: readonly Diagnostic[] } {
  const { source = UNNAMED } = options;
  const { documents, diagnostics } = readYaml(text, source);
  if (diagnostics.length > 0) return { diagnostics: diagnostics.map((each) => withoutQuote(each, text)) };
  const [first, second] = documents;
  if (isMap(first?.value) && !second) return { values: first.value, diagnostics };
  const place = { source, ...(second ?? first)?.locate([]) };
  return {
    diagnostics: [mistake("bad-values", "a values file holds one map, from each param's name to its value", place)],
  };
}

/** After its first words, the parser may quote the value. */
function withoutQuote(diagnostic: Diagnostic, text: string): Diagnostic {
  if (diagnostic.code !== "yaml-syntax") return diagnostic;
  const firstWords = /^[\w ,-]*/.exec(diagnostic.message)?.[0].trim();
  return { ...diagnostic, message: `${firstWords}${pasteHint(text) || "; quote a value that starts with a symbol"}` };
}
