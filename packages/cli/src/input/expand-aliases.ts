import { isMap, type JsonMap, type Position } from "@kready/basics";
import { LIMITS, PAST_LIMIT } from "./limits.ts";
import { LimitError } from "./piece.ts";

/** What a plain `<<` begins with after parsing. A serial number follows, as a map may have several. */
export const MERGE_KEY = "\0<<";

/** A `<<` key whose value is not a map or a list of maps. */
export class MergeError extends Error {}

/**
 * Copies a parsed document into a plain tree and applies its `<<` keys as kubectl does: a merge overrides the keys
 * above it and yields to those below. Throws a LimitError, placed `at`, for alias bombs and cycles.
 */
export function expandAliases(document: unknown, at: Position): unknown {
  let values = 0;
  let characters = 0;

  function expand(value: unknown, depth: number): unknown {
    if (depth > LIMITS.nesting) throw new LimitError(PAST_LIMIT.nesting, at);
    if (typeof value === "string") characters += value.length;
    if (++values > LIMITS.expandedValues || characters > LIMITS.documentSize) {
      throw new LimitError(PAST_LIMIT.expansion, at);
    }
    if (Array.isArray(value)) return value.map((item) => expand(item, depth + 1));
    if (isMap(value)) return expandMap(value, depth + 1);
    return typeof value === "string" && value.startsWith(MERGE_KEY) ? "<<" : value;
  }

  function expandMap(map: JsonMap, depth: number): JsonMap {
    const entries: [string, unknown][] = [];
    for (const [key, value] of Object.entries(map)) {
      characters += key.length;
      const expanded = expand(value, depth);
      if (!key.startsWith(MERGE_KEY)) entries.push([key, expanded]);
      else for (const entry of mergedEntries(expanded)) entries.push(entry);
    }
    return Object.fromEntries(entries);
  }

  return expand(document, 0);
}

/** In a list of maps the first one wins, so it comes last. */
function mergedEntries(value: unknown): [string, unknown][] {
  return (Array.isArray(value) ? value.toReversed() : [value]).flatMap((source) => {
    if (!isMap(source)) throw new MergeError("a merge key (<<) in this document needs a map or a list of maps");
    return Object.entries(source);
  });
}
