import {
  AT,
  type CharacterTest,
  character,
  choice,
  grouped,
  type Part,
  place,
  type Repeat,
  repeated,
  sequence,
} from "./pattern-states.ts";

const CLASS = /\\[pP](?:\{\^?\w*\}|.)|\\[dDsSwW]/.source;
const CHARACTER = /\\(?:x\{\w*\}|x..|[0-7]{1,3}|.)|./.source;
const MEMBER = `(?:\\[:\\^?\\w+:\\]|${CLASS}|(?:${CHARACTER})(?:-(?!\\])(?:${CHARACTER}))?)`;
/** The closing bracket is optional, so that an unclosed set cannot make this expression backtrack. */
const SET = `\\[\\^?(?:${MEMBER}(?:(?!\\])${MEMBER})*)?\\]?`;
const QUOTED = /\\Q.*?(?:\\E|$)/.source;
const OPENING = /\((?:\?P?<\w+>|\?[-imsU]*[:)])?/.source;
const REPEAT = /(?:[*+?]|\{(?:0|[1-9]\d*)(?:,(?:0|[1-9]\d*)?)?\})\??/.source;
const TOKEN = new RegExp([QUOTED, OPENING, REPEAT, SET, CLASS, CHARACTER].join("|"), "gsu");

const PLACES: ReadonlyMap<string, number> = new Map([
  ["^", AT.textStart],
  ["$", AT.textEnd],
  ["\\A", AT.textStart],
  ["\\z", AT.textEnd],
  ["\\b", AT.wordEdge],
  ["\\B", AT.noWordEdge],
]);

/** A group that has not been closed yet. */
interface Group {
  readonly outer?: Group;
  readonly alternatives: Part[];
  parts: Part[];
  /** The letters of the flags that are on. */
  flags: string;
}

/**
 * Reads how an RE2 pattern is put together: its groups, alternatives, repeats and anchors. `testOf` gets each piece
 * that stands for one character, as a pattern of its own. A malformed pattern gives a part that means nothing.
 */
export function parsePattern(source: string, testOf: (piece: string) => CharacterTest): Part {
  let group: Group = { alternatives: [], parts: [], flags: "" };
  const whole = (): Part => choice([...group.alternatives, sequence(group.parts)]);
  const addCharacter = (piece: string): void => {
    const flags = piece === "." ? "s" : "i";
    const flagged = group.flags.includes(flags) ? `(?${flags})${piece}` : piece;
    group.parts.push(character(() => testOf(flagged)));
  };

  for (const token of source.match(TOKEN) ?? []) {
    const { outer, parts, flags } = group;
    if (token === "|") {
      group.alternatives.push(sequence(parts));
      group.parts = [];
    } else if (token === ")") {
      outer?.parts.push(grouped(whole()));
      group = outer ?? group;
    } else if (token.startsWith("(")) {
      if (!token.endsWith(")")) group = { outer: group, alternatives: [], parts: [], flags };
      group.flags = flagsAfter(token, flags);
    } else if (/^[*+?]|^\{./.test(token)) parts.push(repeated(parts.pop() ?? place(0), repeatOf(token, flags)));
    else if (PLACES.has(token)) parts.push(place(needsOf(token, flags)));
    else if (token.startsWith("\\Q"))
      for (const each of token.slice(2).replace(/\\E$/, "")) addCharacter(escaped(each));
    else addCharacter(token);
  }
  // What an unclosed group holds is left out of the size. The library refuses it before it writes out any repeat.
  return whole();
}

function flagsAfter(opening: string, flags: string): string {
  const [, on = "", off = ""] = /^\(\?(\w*)-?(\w*)[:)]$/.exec(opening) ?? [];
  return [..."imsU"].filter((flag) => (flags + on).includes(flag) && !off.includes(flag)).join("");
}

function repeatOf(token: string, flags: string): Repeat {
  const bounds = { "*": "0,", "+": "1,", "?": "0,1" }[token.charAt(0)] ?? token.slice(1, token.indexOf("}"));
  const [least = 0, most = least] = bounds.split(",").map((bound) => (bound ? Number(bound) : Infinity));
  return { least, most, lazy: (token.length > 1 && token.endsWith("?")) !== flags.includes("U") };
}

function needsOf(token: string, flags: string): number {
  if (flags.includes("m") && token === "^") return AT.lineStart;
  return flags.includes("m") && token === "$" ? AT.lineEnd : (PLACES.get(token) as number);
}

function escaped(literal: string): string {
  return /[!-/:-@[-^`{-~]/.test(literal) ? `\\${literal}` : literal;
}
