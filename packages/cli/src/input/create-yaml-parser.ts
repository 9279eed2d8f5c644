import { type Position, pasteHint } from "@kready/basics";
import { type LoadOptions, load, type State, YAMLException } from "js-yaml";
import { createRunOnCheck } from "./create-run-on-check.ts";
import { expandAliases, MERGE_KEY, MergeError } from "./expand-aliases.ts";
import { kubectlSchema } from "./kubectl-schema.ts";
import { LIMITS, PAST_LIMIT } from "./limits.ts";
import { advance, completeText, LimitError, type Parsed, type Piece } from "./piece.ts";

/** The library's reasons that quote the input, which may be a Secret, and what is said in their place. */
const REWORDED: readonly (readonly [RegExp, string])[] = [
  [/^unidentified alias/, "an alias names no anchor; quote a value that begins with *"],
  [/\btag\b|suffix for/, "a tag is malformed or does not fit its value; quote a value that begins with !"],
];

/** A character that no text has a use for. */
const MARK = "\u{10FFFD}";

/** Parses pieces as kubectl would. The pieces of one `document` share their anchors. */
export type YamlParser = (piece: Piece, document: number) => Parsed;

/** Makes a parser for one file. */
export function createYamlParser(): YamlParser {
  let anchors: object = Object.create(null);
  let anchorsDocument = -1;
  let mergeKeys = 0;
  let listCheck = createRunOnCheck(1);
  const options: LoadOptions & { maxDepth: number } = {
    schema: kubectlSchema(() => `${MERGE_KEY}${mergeKeys++}`),
    maxDepth: LIMITS.nesting + 1, // The library counts the innermost scalar as a level.
  };
  const shareAnchors = (_event: string, state: State): void => {
    (state as State & { anchorMap: object }).anchorMap = anchors;
  };

  /** The last of a repeated key wins. Following each key is slow, so most pieces are first tried without. */
  function loadPiece(piece: Piece, text: string, share?: typeof shareAnchors): { loaded: unknown; runOn?: Position } {
    const { role, style, prefix = "", start } = piece;
    if (style === "flow") return { loaded: load(text, { ...options, json: true, listener: share }) };
    // A first try that failed would leave its anchors behind.
    if (!share && (role === "document" || role === "item")) {
      try {
        return { loaded: load(text, options) };
      } catch (error) {
        if (!(error instanceof YAMLException && error.reason === "duplicated mapping key")) throw error;
      }
    }
    if (role === "head") listCheck = createRunOnCheck(1);
    const check = role === "head" || role === "tail" ? listCheck : createRunOnCheck(role === "item" ? 2 : 1);
    const follow = check.listener(prefix.length, (offset) => advance(start, text.slice(prefix.length, offset)));
    const listener = (event: string, state: State): void => {
      share?.(event, state);
      follow(event, state);
    };
    const loaded = load(text, { ...options, json: true, listener });
    return { loaded, runOn: check.take() };
  }

  return (piece, document) => {
    if (document !== anchorsDocument) anchors = Object.create(null);
    anchorsDocument = document;
    const text = markQuotes(completeText(piece));
    const mergeKeysBefore = mergeKeys;
    try {
      const mayAlias = text.includes("*");
      const { loaded, runOn } = loadPiece(piece, text, mayAlias || text.includes("&") ? shareAnchors : undefined);
      const expands = mergeKeys > mergeKeysBefore || (mayAlias && hasKeys(anchors));
      // The library's strings are views of the input: without a copy, keeping one name would keep the whole chunk.
      const json = JSON.stringify((expands ? expandAliases(loaded, piece.start) : loaded) ?? null);
      return { value: JSON.parse(unmarkQuotes(json)), runOn };
    } catch (error) {
      if (error instanceof MergeError) return { problem: error.message, at: piece.start, unfinished: false };
      if (error instanceof YAMLException) return describe(error, piece);
      throw error;
    }
  };
}

/**
 * Go's YAML takes `\'` for a quote between double quotes, and the library refuses it. So its backslash becomes a valid
 * escape and a mark, and what the library makes of those shows whether they stood between double quotes.
 */
function markQuotes(text: string): string {
  return text.includes("\\'") ? text.replace(/\\[\\']/g, (pair) => (pair === "\\'" ? `\\x2f${MARK}'` : pair)) : text;
}

function unmarkQuotes(json: string): string {
  return json.includes(MARK) ? json.replaceAll(`x2f${MARK}`, "").replaceAll(`/${MARK}`, "") : json;
}

function hasKeys(map: object): boolean {
  for (const _ in map) return true;
  return false;
}

function describe({ reason, mark }: YAMLException, piece: Piece): Parsed {
  const offset = Math.max(0, (mark?.position ?? 0) - (piece.prefix?.length ?? 0));
  const at = advance(piece.start, piece.text.slice(0, offset));
  if (reason.startsWith("nesting exceeded")) throw new LimitError(PAST_LIMIT.nesting, at);
  const cause = REWORDED.find(([pattern]) => pattern.test(reason))?.[1] ?? reason;
  const problem = cause + pasteHint(piece.text);
  return { problem, at, unfinished: reason.startsWith("unexpected end of the stream") };
}
