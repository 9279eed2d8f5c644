import { resolve } from "node:path";
import { type JsonMap, LIMITS, mistake, placeOf } from "@kready/basics";
import { parseDocuments, parseGateValues } from "@kready/engine";
import { isTestFile } from "../input/read-policy-texts.ts";
import { readText } from "../input/read-text.ts";
import { type Documents, type Layer, type LayerFile, type LayerSource, layerOf } from "../model/layer.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { about, type OptionDiagnostic, UsageError } from "../model/usage-error.ts";
import { deferredPolicies } from "./folder/deferred-policies.ts";

/** The layer of each source. Only a `.kready/` folder may be empty. Throws a UsageError with every mistake in them. */
export async function readLayers(
  sources: readonly LayerSource[],
  { defers, cwd }: { readonly defers: boolean; readonly cwd: string },
): Promise<(Layer & LayerSource)[]> {
  const known = sources.flatMap(({ config }) => (config ? resolve(cwd, config.origin.source) : []));
  const problems: OptionDiagnostic[] = [];
  const layers = [];
  for (const source of sources) {
    const { option, name, config, pulled } = source;
    // A mistake in a test is no reason to refuse a deployment.
    const files = (await source.read().catch(about(option)))
      .filter(({ path }) => path === name || !isTestFile(path))
      .map((file) => documentsOf(file, defers));
    const found = files.flatMap((file) => file.diagnostics);
    // To pass over a config in silence would drop what it requires.
    for (const { origin } of pulled ? [] : files.flatMap((file) => file.configs)) {
      const message = "a Config counts only in a .kready/ folder, which is found or is itself given with -p";
      if (!known.includes(resolve(cwd, origin.source)))
        found.push(mistake("stray-config", message, placeOf(origin, "kind")));
    }
    const isEmpty = !config && files.every(({ policies, gates }) => policies.length + gates.length === 0);
    if (isEmpty && found.length === 0 && option !== "policyFolder") {
      found.push(mistake("empty-file", "holds no HealthPolicy or HealthGate", { source: name }));
    }
    problems.push(...found.map((each) => ({ ...each, option })));
    layers.push({ ...source, ...layerOf(files) });
  }
  if (problems.length > 0) throw new UsageError(problems);
  return layers;
}

function documentsOf(file: LayerFile, defers: boolean): Documents {
  if (defers && file.heads)
    return { policies: deferredPolicies(file, file.heads), gates: [], configs: [], diagnostics: [] };
  return file.documents ?? parseDocuments(file.text, { source: file.path });
}

/** A `--values` file: one map of params. */
export async function readValues(path: string, surroundings: Surroundings): Promise<JsonMap> {
  const text = await readText(path, surroundings, { maxBytes: LIMITS.fileSize });
  const { values, diagnostics } = parseGateValues(text, { source: path });
  if (!values) throw new UsageError(diagnostics);
  return values;
}
