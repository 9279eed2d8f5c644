import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { createEngine, type Engine } from "@kready/engine";
import { builtinPolicies } from "@kready/policies";
import { builtinGates } from "@kready/policies/gates";
import { readPolicyTexts } from "../input/read-policy-texts.ts";
import type { Layer, LayerSource } from "../model/layer.ts";
import type { CheckOptions } from "../model/options.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";

/** The options that choose layers. */
export type LayerOptions = Pick<CheckOptions, LayerSource["option"]>;

/** A layer, and the option that asked for it. The built-ins have none. */
export type LoadedLayer = Layer & { readonly option?: LayerSource["option"] };

/** The layer that kready ships with. */
export const BUILTIN: Layer = { policies: builtinPolicies, gates: builtinGates };

/** What every command loads above the built-ins, in order: the nearest `.kready/`, each `-p`, texts, a gate's file. */
export function layerSources(options: LayerOptions, surroundings: Surroundings): LayerSource[] {
  const { policyFolder = true, policies = [], policiesRaw = [], gate } = options;
  const folder = policyFolder ? findPolicyFolder(surroundings.cwd) : undefined;
  const at = (option: LayerSource["option"], name: string): LayerSource => ({
    option,
    name,
    read: () => readPolicyTexts(name, surroundings),
  });
  const texts = policiesRaw.map((text, index): LayerSource => {
    const name = `<text ${index + 1}>`;
    return { option: "policiesRaw", name, read: async () => [{ path: name, text }] };
  });
  return [
    ...(folder ? [at("policyFolder", folder)] : []),
    ...policies.map((path) => at("policies", path)),
    ...texts,
    ...(isGateFile(gate) ? [at("gate", gate)] : []),
  ];
}

/** The built-ins, then each of `layerSources`. Throws a UsageError with every mistake in them. */
export async function loadLayers(options: LayerOptions, surroundings: Surroundings): Promise<LoadedLayer[]> {
  const layers = [];
  for (const source of layerSources(options, surroundings)) {
    const { readLayer } = await import("./read-layers.ts");
    layers.push({ ...(await readLayer(source)), option: source.option });
  }
  const problems = layers.flatMap((layer) => layer.problems);
  if (problems.length > 0) throw new UsageError(problems);
  return [BUILTIN, ...layers];
}

/** An engine over layers, with the mistakes that only show between policies in its `diagnostics`. */
export function linkLayers(layers: readonly Layer[]): Engine {
  return createEngine({ layers: layers.map((layer) => layer.policies) });
}

/** The same, but it throws those mistakes as a UsageError. */
export function engineOf(layers: readonly Layer[]): Engine {
  const engine = linkLayers(layers);
  // The build has checked the built-ins, and to check them again would slow every start.
  const checked = layers.every((layer) => layer === BUILTIN);
  if (!checked && engine.diagnostics.length > 0) throw new UsageError(engine.diagnostics, "policies");
  return engine;
}

/** Whether `--gate` gives a file, as opposed to a name. */
export function isGateFile(gate: string | undefined): gate is string {
  return gate !== undefined && /[\\/]|\.(ya?ml|json)$|^-$/i.test(gate);
}

/** The nearest `.kready` from `cwd` up to the root of its repository, relative to `cwd`. */
export function findPolicyFolder(cwd: string): string | undefined {
  for (let folder = resolve(cwd); ; folder = dirname(folder)) {
    if (existsSync(join(folder, ".kready"))) return relative(cwd, join(folder, ".kready"));
    if (existsSync(join(folder, ".git")) || folder === dirname(folder)) return undefined;
  }
}
