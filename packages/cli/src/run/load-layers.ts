import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { createEngine, type Engine } from "@kready/engine";
import { builtinPolicies } from "@kready/policies";
import { builtinGates } from "@kready/policies/gates";
import type { Layer } from "../model/layer.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";

/** The layer that kready ships with. */
export const BUILTIN: Layer = { policies: builtinPolicies, gates: builtinGates };

/** The built-ins, the nearest `.kready/`, then each of `paths`. Throws a UsageError with every mistake in them. */
export async function loadLayers(paths: readonly string[], surroundings: Surroundings): Promise<Layer[]> {
  const folder = findPolicyFolder(surroundings.cwd);
  if (!folder && paths.length === 0) return [BUILTIN];
  const { readLayers } = await import("./read-layers.ts");
  return [BUILTIN, ...(await readLayers(folder, paths, surroundings))];
}

/** An engine over layers. Throws a UsageError for the mistakes that only show between policies. */
export function engineOf(layers: readonly Layer[]): Engine {
  const engine = createEngine({ layers: layers.map((layer) => layer.policies) });
  // The build has checked the built-ins, and to check them again would slow every start.
  const checked = layers.every((layer) => layer === BUILTIN);
  if (!checked && engine.diagnostics.length > 0) throw new UsageError(engine.diagnostics);
  return engine;
}

/** The nearest `.kready` from `cwd` up to the root of its repository, relative to `cwd`. */
export function findPolicyFolder(cwd: string): string | undefined {
  for (let folder = resolve(cwd); ; folder = dirname(folder)) {
    if (existsSync(join(folder, ".kready"))) return relative(cwd, join(folder, ".kready"));
    if (existsSync(join(folder, ".git")) || folder === dirname(folder)) return undefined;
  }
}
