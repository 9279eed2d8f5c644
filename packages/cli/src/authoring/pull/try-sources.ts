import { join, relative, resolve, sep } from "node:path";
import { Readable } from "node:stream";
import { type Diagnostic, mistake } from "@kready/basics";
import { planGate } from "@kready/engine";
import { readObjects } from "../../input/read-objects.ts";
import { isTestFile } from "../../input/read-policy-texts.ts";
import { type Layer, layerOf } from "../../model/layer.ts";
import { VENDOR } from "../../model/policy-folder.ts";
import type { Surroundings } from "../../model/surroundings.ts";
import { UsageError } from "../../model/usage-error.ts";
import { filesOf } from "../../run/folder/open-copies.ts";
import type { Copy } from "../../run/folder/read-copy.ts";
import { BUILTIN, engineOf, hasBuiltinName } from "../../run/load-layers.ts";
import type { CaseResult } from "../engine-tools.ts";
import { type Samples, suitesIn } from "../read-suites.ts";
import { load, type PolicyFile } from "../read-workspace.ts";
import { runSuite } from "../run-suite.ts";
import type { Folder } from "./find-folder.ts";

/** A copy that has been loaded from memory, under the paths that it has once it is in place. */
export interface LoadedCopy {
  readonly name: string;
  readonly copy: Copy;
  readonly files: readonly PolicyFile[];
  readonly layer: Layer;
}

/** Loads the copy of a source. */
export function loadCopy({ path }: Folder, name: string, copy: Copy = new Map()): LoadedCopy {
  const files = filesOf(copy, join(path, VENDOR, name)).map(load);
  return { name, copy, files, layer: runningLayerOf(files) };
}

/** What a run takes of some files that it has found. */
export function runningLayerOf(files: readonly PolicyFile[]): Layer {
  const { policies, gates } = layerOf(files.filter(({ path }) => !isTestFile(path)));
  return { policies, gates: gates.filter((gate) => !hasBuiltinName(gate)) };
}

/**
 * Runs each source's tests on its own policies and those below, and gives the results. Throws a UsageError for all that
 * would stop a run with these copies under the folder's own files.
 */
export async function trySources(
  folder: Folder,
  sources: readonly LoadedCopy[],
  surroundings: Surroundings,
): Promise<CaseResult[]> {
  const problems = [...sources.flatMap(({ files }) => files), ...folder.own].flatMap((file) => file.diagnostics);
  if (problems.length > 0) throw new UsageError(problems);
  const layers = [BUILTIN, ...sources.map(({ layer }) => layer), runningLayerOf(folder.own)];
  engineOf(layers);
  // To plan any gate is to link them all.
  const { diagnostics } = planGate({ layers: layers.map(({ gates }) => gates), name: "" });
  problems.push(...diagnostics.filter(({ code }) => code !== "unknown-gate"));

  const results: CaseResult[] = [];
  for (const [index, { name, copy, files }] of sources.entries()) {
    const { cwd } = surroundings;
    const open = samplesIn(copy, join(folder.path, VENDOR, name), surroundings);
    const engine = engineOf(layers.slice(0, index + 2));
    for (const suite of await suitesIn(files, { cwd, problems, open })) results.push(...runSuite(engine, suite));
  }
  if (problems.length > 0) throw new UsageError(problems);
  return results;
}

/** A case of a source reads no file of this machine. */
function samplesIn(copy: Copy, folder: string, surroundings: Surroundings): Samples["open"] {
  const { cwd } = surroundings;
  return async function* (path) {
    const text = copy.get(relative(resolve(cwd, folder), resolve(cwd, path)).replaceAll(sep, "/"));
    if (text === undefined)
      throw new UsageError([mistake("missing-file", "there is no such YAML or JSON file under the source's path")]);
    try {
      yield* readObjects(["-"], { ...surroundings, stdin: () => Readable.from([Buffer.from(text)]) });
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      throw new UsageError(error.diagnostics.map((each): Diagnostic => ({ ...each, source: path })));
    }
  };
}
