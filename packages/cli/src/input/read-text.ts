import { mistake } from "@kready/basics";
import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";
import { LIMITS, MIB } from "./limits.ts";
import { sourceName, streamText } from "./stream-text.ts";

/**
 * The whole text of a file, or of standard input for `-`. Throws a UsageError if it cannot be read, or if its text
 * takes more than `maxBytes` (32 MiB by default) in UTF-8.
 */
export async function readText(
  path: string,
  surroundings: Surroundings,
  { maxBytes = LIMITS.documentSize }: { readonly maxBytes?: number } = {},
): Promise<string> {
  let text = "";
  let size = 0;
  for await (const chunk of streamText(path, surroundings)) {
    size += Buffer.byteLength(chunk);
    if (size > maxBytes) {
      const limit = maxBytes % MIB === 0 ? `${maxBytes / MIB} MiB` : `${maxBytes} bytes`;
      const message = `the file is larger than the limit of ${limit}`;
      throw new UsageError([mistake("past-limit", message, { source: sourceName(path) })]);
    }
    text += chunk;
  }
  return text;
}
