import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import type { Surroundings } from "../model/surroundings.ts";
import { decodeChunks } from "../system/decode-text.ts";
import { unreadable } from "./unreadable.ts";

/** What messages call the file at `path`. */
export function sourceName(path: string): string {
  return path === "-" ? "stdin" : path;
}

/** The text of a file, or of standard input for `-`, in chunks: UTF-8, or what a byte order mark says. */
export async function* streamText(path: string, { cwd, stdin }: Surroundings): AsyncGenerator<string> {
  const bytes = path === "-" ? stdin() : createReadStream(resolve(cwd, path));
  try {
    yield* decodeChunks(bytes);
  } catch (error) {
    throw unreadable(sourceName(path), error);
  }
}
