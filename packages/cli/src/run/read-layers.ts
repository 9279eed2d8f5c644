import { type Diagnostic, type JsonMap, LIMITS, mistake } from "@kready/basics";
import { parseDocuments, parseGateValues } from "@kready/engine";
import { readPolicyTexts } from "../input/read-policy-texts.ts";
import { readText } from "../input/read-text.ts";
import type { Layer } from "../model/layer.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";

/** One layer for `folder`, which may be empty, and one for each of `paths`, which may not. */
export async function readLayers(
  folder: string | undefined,
  paths: readonly string[],
  surroundings: Surroundings,
): Promise<Layer[]> {
  const problems: Diagnostic[] = [];
  const layers = [];
  for (const path of folder ? [folder, ...paths] : paths) {
    // A mistake in a test is no reason to refuse a deployment.
    const files = (await readPolicyTexts(path, surroundings))
      .filter((file) => file.path === path || !/\.test\.\w+$/.test(file.path))
      .map((file) => parseDocuments(file.text, { source: file.path }));
    const layer = { policies: files.flatMap((file) => file.policies), gates: files.flatMap((file) => file.gates) };
    const found = files.flatMap((file) => file.diagnostics);
    if (path !== folder && found.length + layer.policies.length + layer.gates.length === 0) {
      found.push(mistake("empty-file", "holds no HealthPolicy or HealthGate", { source: path }));
    }
    problems.push(...found);
    layers.push(layer);
  }
  if (problems.length > 0) throw new UsageError(problems);
  return layers;
}

/** A `--values` file: one map of params. */
export async function readValues(path: string, surroundings: Surroundings): Promise<JsonMap> {
  const text = await readText(path, surroundings, { maxBytes: LIMITS.fileSize });
  const { values, diagnostics } = parseGateValues(text, { source: path });
  if (!values) throw new UsageError(diagnostics);
  return values;
}
