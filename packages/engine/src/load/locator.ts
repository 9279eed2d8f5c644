import type { Position } from "@kready/basics";
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, type LineCounter, type Scalar } from "yaml";

/** The keys and indexes that lead to a value in a document. */
export type Path = readonly (string | number)[];

/**
 * The place of the value at `path`, or of the nearest one above it that exists. `within` asks instead for its
 * key, or for an offset in its string.
 */
export type Locate = (path: Path, within?: "key" | number) => Position;

/** One character of a scalar's value as it is written, by the scalar's style. */
const WRITTEN: Readonly<Record<string, RegExp>> = {
  QUOTE_SINGLE: /''|[\s\S]/g,
  QUOTE_DOUBLE: /\\(?:x..|u....|U........|[\s\S])|[\s\S]/g,
};

/** Finds places in one document of `text`. */
export function locator(document: Document, text: string, lines: LineCounter): Locate {
  return (path, within) => {
    let node: unknown = document.contents;
    let key: unknown;
    let exact = true;
    for (const step of path) {
      const holder = isAlias(node) ? node.resolve(document) : node;
      const pair = isMap(holder) ? holder.items.find((item) => String(item.key) === String(step)) : undefined;
      const next = isSeq(holder) ? holder.items[Number(step)] : (pair?.value ?? pair?.key);
      exact = isNode(next);
      if (!exact) break;
      [node, key] = [next, pair?.key];
    }
    const shown = within === "key" && isNode(key) ? key : node;
    const start = (isNode(shown) && shown.range?.[0]) || 0;
    const inside = exact && typeof within === "number" && isScalar(shown);
    const { line, col } = lines.linePos(inside ? offsetInScalar(shown, text, within) : start);
    return { line, column: col };
  };
}

/** Folding and indentation only change white space, so the other characters of value and source correspond. */
function offsetInScalar(scalar: Scalar, text: string, offset: number): number {
  const [from = 0, to = 0] = scalar.range ?? [];
  const style = scalar.type ?? "PLAIN";
  const body = style.startsWith("BLOCK") ? text.indexOf("\n", from) + 1 : from + Number(style.startsWith("QUOTE"));
  const value = String(scalar.value);
  const onCharacter = /\S/.test(value.charAt(offset));
  let before = value.slice(0, offset).replace(/\s/g, "").length;
  let end = body;
  for (const { 0: written, index } of text.slice(body, to).matchAll(WRITTEN[style] ?? /[\s\S]/g)) {
    if (/^(\s|\\[\sntr])$/.test(written)) continue;
    if (before-- === 0) return onCharacter ? body + index : end;
    end = body + index + written.length;
  }
  return end;
}
