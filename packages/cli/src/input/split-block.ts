import { LIMITS } from "./limits.ts";
import type { Piece, Splitter } from "./piece.ts";
import type { PieceBuffer } from "./piece-buffer.ts";

const ITEMS_KEY = /(?<![^\n])items:(?:[ \t]+(?:#.*)?)?\r?\n/g;
const CONTENT_LINE = /(?<![^\n]) *[^\s#]/g;
const DASH = /-\s/y;

/**
 * Cuts one document of block YAML, whose first line has lost its `indent`. It goes by indentation alone, so it may cut
 * inside an under-indented quoted string. The piece before such a cut is unfinished, and the reader joins it up again.
 */
export function splitBlock(buffer: PieceBuffer, indent: number, emit: (piece: Piece) => void): Splitter {
  let state: "document" | "before-items" | "item" | "tail" = "document";
  let itemIndent = 0;
  let itemEnd = CONTENT_LINE;
  let partialLine = "";

  function cut(role: Piece["role"]): void {
    const prefix = role === "item" ? "" : role === "tail" ? "items:\n" : " ".repeat(indent);
    emit({ role, style: "block", prefix, ...buffer.take() });
  }

  /** Reads whole lines. */
  function scan(lines: string): void {
    let from = 0;
    const gather = (until: number): void => {
      buffer.append(lines.slice(from, until));
      from = until;
    };
    const key = state === "document" && indent === 0 && lines.includes("items:") && find(ITEMS_KEY, lines, 0);
    if (key) {
      gather(key.end);
      cut("head");
      state = "before-items";
    }
    for (let searchFrom = from; state === "before-items" || state === "item"; ) {
      const line = find(itemEnd, lines, searchFrom);
      if (!line) break;
      const lineIndent = line.end - line.start - 1;
      gather(line.start);
      if (state === "item") cut("item");
      else {
        itemIndent = lineIndent;
        itemEnd = new RegExp(`^(?<![^\\n]) {0,${itemIndent}}[^\\s#]`, "gm");
      }
      state = lineIndent === itemIndent && find(DASH, lines, line.end - 1) ? "item" : "tail";
      searchFrom = line.end;
    }
    gather(lines.length);
  }

  return {
    push(text) {
      const linesEnd = text.lastIndexOf("\n") + 1;
      if (linesEnd > 0) {
        scan(partialLine + text.slice(0, linesEnd));
        partialLine = "";
      }
      partialLine += text.slice(linesEnd);
      // The buffer refuses this, which ends a line that would never end.
      if (partialLine.length > LIMITS.documentSize) buffer.append(partialLine);
    },
    end() {
      scan(partialLine);
      if (state === "item") cut("item");
      cut(state === "document" ? "document" : "tail");
    },
  };
}

/** The first match at or after `from`. It sets `lastIndex` itself, so patterns carry nothing between calls. */
function find(pattern: RegExp, text: string, from: number): { start: number; end: number } | undefined {
  pattern.lastIndex = from;
  const match = pattern.exec(text);
  return match ? { start: match.index, end: pattern.lastIndex } : undefined;
}
