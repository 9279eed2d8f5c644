import { type JsonMap, LIMITS, mistake } from "@kready/basics";
import { parseDocuments, parseGateValues } from "@kready/engine";
import { readText } from "../input/read-text.ts";
import { type Layer, type LayerSource, layerOf } from "../model/layer.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { about, type OptionDiagnostic, UsageError } from "../model/usage-error.ts";

/** The layer of one source. Only the `.kready/` folder may be empty. */
export async function readLayer({
  option,
  name,
  read,
}: LayerSource): Promise<Layer & { problems: OptionDiagnostic[] }> {
  // A mistake in a test is no reason to refuse a deployment.
  const files = (await read().catch(about(option)))
    .filter(({ path }) => path === name || !/\.test\.\w+$/.test(path))
    .map(({ path, text }) => parseDocuments(text, { source: path }));
  const problems = files.flatMap((file) => file.diagnostics);
  const isEmpty = files.every(({ policies, gates }) => policies.length + gates.length === 0);
  if (isEmpty && problems.length === 0 && option !== "policyFolder") {
    problems.push(mistake("empty-file", "holds no HealthPolicy or HealthGate", { source: name }));
  }
  return { ...layerOf(files), problems: problems.map((each) => ({ ...each, option })) };
}

/** A `--values` file: one map of params. */
export async function readValues(path: string, surroundings: Surroundings): Promise<JsonMap> {
  const text = await readText(path, surroundings, { maxBytes: LIMITS.fileSize });
  const { values, diagnostics } = parseGateValues(text, { source: path });
  if (!values) throw new UsageError(diagnostics);
  return values;
}
