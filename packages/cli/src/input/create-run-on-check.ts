import type { Position } from "@kready/basics";
import { advance, type Piece } from "./piece.ts";

/** What is said at the place that the check finds. */
export const RUN_ON =
  "a second object has begun with no `---` before it, and would hide the first; put that line between them";

/**
 * Makes a check for the pieces of one file, given in order. Two outputs of `kubectl get -o yaml` in one file are valid
 * YAML to kubectl, in which the last of each key wins. It gives the place of the key that shows a second object.
 */
export function createRunOnCheck(): (piece: Piece) => Position | undefined {
  let kinds = new Set<string>();
  let counts = new Map<string, number>();

  return ({ role, style, prefix = "", text, start }) => {
    if (style === "flow" || role === "item") return undefined;
    if (role !== "tail") [kinds, counts] = [new Set(), new Map()];
    // Only a whole document can be indented, and its prefix is then that indent.
    const indent = role === "document" ? prefix : "";
    for (const { 1: key = "", 2: value = "", index } of (indent + text).matchAll(topLevelKeys(indent))) {
      counts.set(key, (counts.get(key) ?? 0) + 1);
      if (key === "kind") kinds.add(value);
      // A template may well repeat one key of one object.
      const repeated = [...counts].filter(([, count]) => count > 1).map(([name]) => name);
      if (
        kinds.size > 1 ||
        repeated.includes("items") ||
        (repeated.includes("kind") && repeated.includes("metadata"))
      ) {
        return advance(start, text.slice(0, index));
      }
    }
    return undefined;
  };
}

const KEYS = String.raw`(kind|metadata|items):(?:[ \t]+["']?(\w*)|(?=\s|$))`;
const UNINDENTED = new RegExp(`^${KEYS}`, "gm");

function topLevelKeys(indent: string): RegExp {
  return indent === "" ? UNINDENTED : new RegExp(`^${indent}${KEYS}`, "gm");
}
