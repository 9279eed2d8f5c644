import { basename, resolve } from "node:path";
import { type Config, createEngine, type Engine, type Gate } from "@kready/engine";
import { builtinPolicies } from "@kready/policies";
import { builtinGates } from "@kready/policies/gates";
import { readPolicyTexts } from "../input/read-policy-texts.ts";
import type { Layer, LayerSource } from "../model/layer.ts";
import type { CheckOptions } from "../model/options.ts";
import { POLICY_FOLDER } from "../model/policy-folder.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { about, UsageError } from "../model/usage-error.ts";
import { type Found, findPolicyFolder } from "./folder/find-policy-folder.ts";

/** The options that choose layers. */
export type LayerOptions = Pick<CheckOptions, LayerSource["option"]>;

/** A layer, and what is known of where it comes from. The built-ins have only their documents. */
export type LoadedLayer = Layer & Partial<Omit<LayerSource, "read">>;

/** The layer that kready ships with. */
export const BUILTIN: Layer = { policies: builtinPolicies, gates: builtinGates };

/**
 * What every command loads above the built-ins, in order: the `.kready/` folders that are found, each `-p`, texts, a
 * gate's file. A `.kready/` folder brings its config, its sources and then its own files.
 */
export async function layerSources(options: LayerOptions, surroundings: Surroundings): Promise<LayerSource[]> {
  const { policyFolder = true, policies = [], policiesRaw = [], gate } = options;
  const found = policyFolder ? findPolicyFolder(surroundings) : {};
  async function at(option: LayerSource["option"], name: string): Promise<LayerSource[]> {
    const isFolder = basename(resolve(surroundings.cwd, name)) === POLICY_FOLDER;
    if (!isFolder) return [{ option, name, read: () => readPolicyTexts(name, surroundings) }];
    return (await import("./folder/open-folder.ts")).openFolder(name, option, surroundings).catch(about(option));
  }
  const isGiven = (path: string): boolean =>
    policies.some((each) => resolve(surroundings.cwd, each) === resolve(surroundings.cwd, path));
  const sources: LayerSource[] = [];
  for (const path of await foldersInForce(found, surroundings)) sources.push(...(await at("policyFolder", path)));
  if (found.passedOver && !isGiven(found.passedOver)) {
    const name = found.passedOver;
    const notices = [
      `${name} is not loaded: it is in no repository, and another user could have written it; -p loads it`,
    ];
    sources.push({ option: "policyFolder", name, notices, read: async () => [] });
  }
  for (const path of policies) sources.push(...(await at("policies", path)));
  for (const [index, text] of policiesRaw.entries()) {
    const name = `<text ${index + 1}>`;
    sources.push({ option: "policiesRaw", name, read: async () => [{ path: name, text }] });
  }
  return isGateFile(gate) ? [...sources, ...(await at("gate", gate))] : sources;
}

/** The nearest `.kready/`. If it has no config, the one above it that has comes first, lest what that requires be lost. */
export async function foldersInForce({ path, above = [] }: Found, surroundings: Surroundings): Promise<string[]> {
  if (!path) return [];
  if (above.length === 0) return [path];
  const { firstWithConfig } = await import("./folder/open-folder.ts");
  return [...new Set([(await firstWithConfig([path, ...above], surroundings)) ?? path, path])];
}

/**
 * The built-ins, then each of `layerSources`. Throws a UsageError with every mistake in them. With `defers`, a pulled
 * policy is parsed only when it is used.
 */
export async function loadLayers(
  options: LayerOptions,
  surroundings: Surroundings,
  { defers = false } = {},
): Promise<LoadedLayer[]> {
  const sources = await layerSources(options, surroundings);
  if (sources.length === 0) return [BUILTIN];
  const { readLayers } = await import("./read-layers.ts");
  const layers = await readLayers(sources, { defers, cwd: surroundings.cwd });
  return [BUILTIN, ...layers.map((layer) => withoutBuiltinNames(layer, layers))];
}

/** Whether a gate has a built-in's name. */
export function hasBuiltinName({ metadata }: Gate): boolean {
  return BUILTIN.gates.some((builtin) => builtin.metadata.name === metadata.name);
}

/** What to say of such a gate in a layer that was merely found. */
export function leftOut({ metadata }: Gate): string {
  return `the gate "${metadata.name}" is left out, since that name means the built-in; rename it, or give its file with -p`;
}

/** A gate can send requests, so one that was merely found must not run under a built-in's name, nor be extended by it. */
function withoutBuiltinNames(layer: LoadedLayer, all: readonly LoadedLayer[]): LoadedLayer {
  if (layer.option !== "policyFolder") return layer;
  const given = all.flatMap(({ option, gates }) => (option === "policyFolder" ? [] : gates));
  const notices = layer.gates
    .filter((gate) => hasBuiltinName(gate) && !given.some(({ metadata }) => metadata.name === gate.metadata.name))
    .map((gate) => `${gate.origin.source}: ${leftOut(gate)}`);
  const gates = layer.gates.filter((gate) => !hasBuiltinName(gate));
  return { ...layer, gates, notices: [...(layer.notices ?? []), ...notices] };
}

/** The config that is in force: that of the last `.kready/` folder that has one. */
export function configOf(layers: readonly Pick<LoadedLayer, "config">[]): Config | undefined {
  return layers.findLast(({ config }) => config)?.config;
}

/** An engine over layers, with the mistakes that only show between policies in its `diagnostics`. */
export function linkLayers(layers: readonly Layer[]): Engine {
  // The build has checked the built-ins, and to check them again would slow every start.
  return createEngine({ layers: layers.map((layer) => layer.policies), soundLayers: layers[0] === BUILTIN ? 1 : 0 });
}

/** The same, but it throws those mistakes as a UsageError. */
export function engineOf(layers: readonly Layer[]): Engine {
  const engine = linkLayers(layers);
  if (engine.diagnostics.length > 0) throw new UsageError(engine.diagnostics, "policies");
  return engine;
}

/** Whether `--gate` gives a file, as opposed to a name. */
export function isGateFile(gate: string | undefined): gate is string {
  return gate !== undefined && /[\\/]|\.(ya?ml|json)$|^-$/i.test(gate);
}
