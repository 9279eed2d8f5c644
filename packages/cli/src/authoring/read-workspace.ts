import { resolve } from "node:path";
import { type Diagnostic, placeOf } from "@kready/basics";
import type { Config } from "@kready/engine";
import { type LoadedFile, loadFile } from "@kready/engine/authoring";
import { type PolicyText, readPolicyTexts } from "../input/read-policy-texts.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";
import { findPolicyFolder } from "../run/folder/find-policy-folder.ts";
import { configOf, hasBuiltinName, type LayerOptions, layerSources, leftOut } from "../run/load-layers.ts";

/** A policy, gate or test file. */
export type PolicyFile = LoadedFile & PolicyText;

/** Loads a file, or the policy, gate and test files under a folder. */
export async function readPolicyFiles(path: string, surroundings: Surroundings): Promise<PolicyFile[]> {
  return (await readPolicyTexts(path, surroundings)).map(load);
}

/** Loads a file that has been read. */
export function load(file: PolicyText): PolicyFile {
  return { ...file, ...loadFile(file.text, file.path) };
}

/** The files that an author is working on, among those that a run would load with them. */
export interface Workspace {
  /** The files under the paths that were asked for, each once. */
  readonly files: readonly PolicyFile[];
  /** `.kready/`, each `-p`, then those of `files` that are in none of these. A file is in one layer only. */
  readonly layers: readonly (readonly PolicyFile[])[];
  readonly config?: Config;
  /** A warning for each gate that a run would leave out. */
  readonly unused: readonly Diagnostic[];
}

/** The paths of a command, or else the nearest `.kready/`. */
export function pathsOrDefault(paths: readonly string[], verb: string, surroundings: Surroundings): readonly string[] {
  if (paths.length > 0) return paths;
  const folder = findPolicyFolder(surroundings).path;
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
  const sources = await layerSources(options, surroundings);
  const loaded = await Promise.all(sources.map(async ({ read }) => (await read()).map(load)));
  const [found = [], given = []] = [true, false].map((isFound) =>
    loaded.filter((_, index) => (sources[index]?.option === "policyFolder") === isFound).flat(),
  );
  const unused = found
    .filter((file) => !given.some((other) => keyOf(other) === keyOf(file)))
    .flatMap(({ gates }) => gates.filter(hasBuiltinName))
    .map(
      (gate): Diagnostic => ({
        severity: "warning",
        code: "builtin-name",
        message: leftOut(gate),
        ...placeOf(gate.origin, "name"),
      }),
    );
  const placed = new Set<string>();
  const place = (file: PolicyFile): PolicyFile[] => {
    if (placed.has(keyOf(file))) return [];
    placed.add(keyOf(file));
    return [own.get(keyOf(file)) ?? file];
  };
  const files = [...own.values()];
  return { files, layers: [...loaded, files].map((layer) => layer.flatMap(place)), config: configOf(sources), unused };
}
