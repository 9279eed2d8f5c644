import { resolve } from "node:path";
import { type LoadedFile, loadFile } from "@kready/engine/authoring";
import { type PolicyText, readPolicyTexts } from "../input/read-policy-texts.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";
import { findPolicyFolder, type LayerOptions, layerSources } from "../run/load-layers.ts";

/** A policy, gate or test file. */
export type PolicyFile = LoadedFile & PolicyText;

/** Loads a file, or the policy, gate and test files under a folder. */
export async function readPolicyFiles(path: string, surroundings: Surroundings): Promise<PolicyFile[]> {
  return (await readPolicyTexts(path, surroundings)).map(load);
}

function load(file: PolicyText): PolicyFile {
  return { ...file, ...loadFile(file.text, file.path) };
}

/** The files that an author is working on, among those that a run would load with them. */
export interface Workspace {
  /** The files under the paths that were asked for, each once. */
  readonly files: readonly PolicyFile[];
  /** `.kready/`, each `-p`, then those of `files` that are in none of these. A file is in one layer only. */
  readonly layers: readonly (readonly PolicyFile[])[];
}

/** The paths of a command, or else the nearest `.kready/`. */
export function pathsOrDefault(paths: readonly string[], verb: string, cwd: string): readonly string[] {
  if (paths.length > 0) return paths;
  const folder = findPolicyFolder(cwd);
  if (!folder) throw new UsageError(`say what to ${verb}: there is no .kready/ folder here`);
  return [folder];
}

/** Reads `paths`, and puts each file in the layer that it has at run time. `passOver` names files that are none of ours. */
export async function readWorkspace(
  paths: readonly string[],
  options: LayerOptions & { readonly passOver?: (path: string) => boolean },
  surroundings: Surroundings,
): Promise<Workspace> {
  const read = async (path: string): Promise<PolicyFile[]> =>
    (await readPolicyTexts(path, surroundings)).filter((file) => !options.passOver?.(file.path)).map(load);
  const keyOf = ({ path }: PolicyFile): string => resolve(surroundings.cwd, path);
  const own = new Map((await Promise.all(paths.map(read))).flat().map((file) => [keyOf(file), file]));
  const loaded = await Promise.all(
    layerSources(options, surroundings).map(async ({ read }) => (await read()).map(load)),
  );
  const placed = new Set<string>();
  const place = (file: PolicyFile): PolicyFile[] => {
    if (placed.has(keyOf(file))) return [];
    placed.add(keyOf(file));
    return [own.get(keyOf(file)) ?? file];
  };
  const files = [...own.values()];
  return { files, layers: [...loaded, files].map((layer) => layer.flatMap(place)) };
}
