import { type Diagnostic, mistake } from "@kready/basics";
import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";
import { listFiles } from "./list-files.ts";
import { type InputObject, objectsIn, PAST_LIMIT_CODE } from "./objects-in.ts";
import { sourceName, streamText } from "./stream-text.ts";

export type { InputObject };

const EXTENSIONS = [".yaml", ".yml", ".json"];

/**
 * Reads the objects in files, folders and standard input (`-`) as kubectl would, in order and in batches.
 * After the first problem it yields nothing more, reads on to find the others, and throws them as one UsageError.
 * A path that holds no object is such a problem.
 */
export async function* readObjects(
  paths: readonly string[],
  surroundings: Surroundings,
): AsyncIterable<readonly InputObject[]> {
  const problems: Diagnostic[] = [];
  for (const path of paths) {
    const problemsBefore = problems.length;
    let empty = true;
    for (const file of await filesAt(path, surroundings, problems)) {
      for await (const batch of readFile(file, surroundings, problems)) {
        empty = false;
        if (problems.length === 0) yield batch;
      }
    }
    if (empty && problems.length === problemsBefore) {
      problems.push(mistake("empty-input", "holds no Kubernetes objects", { source: sourceName(path) }));
    }
  }
  if (problems.length > 0) throw new UsageError(problems);
}

async function filesAt(path: string, surroundings: Surroundings, problems: Diagnostic[]): Promise<string[]> {
  try {
    return path === "-" ? [path] : await listFiles(path, surroundings, EXTENSIONS);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    problems.push(...error.diagnostics);
    return [];
  }
}

async function* readFile(
  path: string,
  surroundings: Surroundings,
  problems: Diagnostic[],
): AsyncGenerator<InputObject[]> {
  try {
    yield* objectsIn(streamText(path, surroundings), sourceName(path), problems);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    problems.push(...error.diagnostics);
  }
  if (problems.at(-1)?.code === PAST_LIMIT_CODE) throw new UsageError(problems);
}
