import { type Diagnostic, type JsonMap, mistake, type Position } from "@kready/basics";
import { createObjectCollector } from "./create-object-collector.ts";
import { createPieceParser } from "./create-piece-parser.ts";
import { LIMITS, PAST_LIMIT } from "./limits.ts";
import { LimitError, type Piece } from "./piece.ts";
import { splitStream } from "./split-stream.ts";

/** An object from a file. It has an apiVersion and a kind, and perhaps nothing else. */
export interface InputObject {
  readonly object: JsonMap;
  /** The file as it was named, or `stdin`. */
  readonly source: string;
  readonly line: number;
}

/** The code of the problem after which nothing more is read. */
export const PAST_LIMIT_CODE = "past-limit";

const RUN_ON = "a second object begins here, and would hide the first; put a line of `---` above it";

/**
 * Reads the objects in one text, whose chunks may end anywhere, in batches. What is wrong goes to `problems`. Text that
 * `isApplied` already is read as it was then, even where one object hid another.
 */
export async function* objectsIn(
  chunks: AsyncIterable<string> | Iterable<string>,
  source: string,
  problems: Diagnostic[],
  { isApplied = false } = {},
): AsyncGenerator<InputObject[]> {
  const batch: InputObject[] = [];
  const parse = createPieceParser();
  function problem(code: string, message: string, at: Position): void {
    if (problems.length >= LIMITS.problems) throw new LimitError(PAST_LIMIT.problems);
    problems.push(mistake(code, message, { source, ...at }));
  }
  const collect = createObjectCollector({
    object: (object, { line }) => batch.push({ object, source, line }),
    problem,
  });
  try {
    for await (const pieces of piecesIn(chunks)) {
      for (const piece of pieces) {
        const next = await parse(piece);
        if (!next) continue;
        if (!isApplied && "value" in next.parsed && next.parsed.runOn) problem("run-on", RUN_ON, next.parsed.runOn);
        collect(next);
      }
      if (batch.length > 0) yield batch.splice(0);
    }
  } catch (error) {
    if (!(error instanceof LimitError)) throw error;
    problems.push(mistake(PAST_LIMIT_CODE, error.message, error.at && { source, ...error.at }));
  }
}

async function* piecesIn(chunks: AsyncIterable<string> | Iterable<string>): AsyncGenerator<Piece[]> {
  const pieces: Piece[] = [];
  const splitter = splitStream((piece) => pieces.push(piece));
  for await (const chunk of chunks) {
    splitter.push(chunk);
    yield pieces.splice(0);
  }
  splitter.end();
  yield pieces;
}
