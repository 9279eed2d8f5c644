import { type Diagnostic, type JsonMap, mistake } from "@kready/basics";
import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";
import { createObjectCollector } from "./create-object-collector.ts";
import { createPieceParser } from "./create-piece-parser.ts";
import { LIMITS, PAST_LIMIT } from "./limits.ts";
import { listFiles } from "./list-files.ts";
import { LimitError, type Piece } from "./piece.ts";
import { splitStream } from "./split-stream.ts";
import { sourceName, streamText } from "./stream-text.ts";

/** An object from a file. It has an apiVersion and a kind, and perhaps nothing else. */
export interface InputObject {
  readonly object: JsonMap;
  /** The file as it was named, or `stdin`. */
  readonly source: string;
  readonly line: number;
}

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

async function* readFile(path: string, surroundings: Surroundings, problems: Diagnostic[]) {
  const source = sourceName(path);
  const batch: InputObject[] = [];
  const parse = createPieceParser();
  const collect = createObjectCollector({
    object: (object, { line }) => batch.push({ object, source, line }),
    problem(code, message, at) {
      if (problems.length >= LIMITS.problems) throw new UsageError([mistake("past-limit", PAST_LIMIT.problems)]);
      problems.push(mistake(code, message, { source, ...at }));
    },
  });
  try {
    for await (const pieces of readPieces(path, surroundings)) {
      for (const piece of pieces) {
        const parsed = await parse(piece);
        if (parsed) collect(parsed);
      }
      if (batch.length > 0) yield batch.splice(0);
    }
  } catch (error) {
    if (error instanceof LimitError) problems.push(mistake("past-limit", error.message, { source, ...error.at }));
    else if (error instanceof UsageError) problems.push(...error.diagnostics);
    else throw error;
    if (problems.at(-1)?.code === "past-limit") throw new UsageError(problems);
  }
}

async function* readPieces(path: string, surroundings: Surroundings): AsyncGenerator<Piece[]> {
  const pieces: Piece[] = [];
  const splitter = splitStream((piece) => pieces.push(piece));
  for await (const chunk of streamText(path, surroundings)) {
    splitter.push(chunk);
    yield pieces.splice(0);
  }
  splitter.end();
  yield pieces;
}
