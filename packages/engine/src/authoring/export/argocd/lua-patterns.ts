import { CannotCarry } from "../term.ts";

const MOST_PATTERNS = 64;
const START = "\u{10fffe}";
const END = "\u{10ffff}";
const CLASSES: Readonly<Record<string, string>> = { d: "0-9", w: "0-9A-Za-z_", s: "\t\n\f\r " };
/** A group's start, a set, an escape, a repeat, or any one character. */
const TOKEN = /\((?:\?:)?|\[\^?(?:\\.|[^\]\\])+\]|\\.|\{\d+(?:,\d*)?\}|./gsu;

/**
 * An RE2 pattern as Lua patterns, of which one matches where it does. Lua has no alternatives and repeats no groups, so
 * those are written out. Throws `CannotCarry` where that cannot be done.
 */
export function luaPatterns(source: string): string[] {
  const refuse = (): never => {
    throw new CannotCarry(`uses the pattern ${JSON.stringify(source)}, which Lua's patterns cannot express`);
  };
  if (/[^ -~]/.test(source)) refuse();
  const anyCase = source.startsWith("(?i)");
  const tokens: string[] = source.slice(anyCase ? 4 : 0).match(TOKEN) ?? [];
  const quoted = (character: string): string => character.replace(/[\^$()%.[\]*+\-?]/, "%$&");
  const product = (heads: string[], tails: string[]): string[] =>
    heads.length * tails.length > MOST_PATTERNS ? refuse() : heads.flatMap((head) => tails.map((tail) => head + tail));

  function member(token: string): string {
    if (!token.startsWith("\\"))
      return /^.-.$/.test(token) ? (/^\w-\w$/.test(token) ? token : refuse()) : quoted(token);
    const escaped = token.slice(1);
    return CLASSES[escaped] ?? (/[A-Za-z0-9]/.test(escaped) ? refuse() : quoted(escaped));
  }

  /** One character, or a set of them. */
  function single(token: string): string {
    if (token === ".") return "[^\n]";
    if (/^[*+?[]$|^\{./.test(token) || token.includes("[:")) refuse();
    const [, negated = "", inside] = /^\[(\^?)(.+)\]$/.exec(token) ?? [];
    const members = (inside?.match(/\\.|[^\\]-.|./g) ?? [token]).map(member);
    const otherCase = (text: string): string => (text === text.toLowerCase() ? text.toUpperCase() : text.toLowerCase());
    const all = new Set(anyCase ? [...members, ...members.map(otherCase)] : members);
    const [only = ""] = all;
    return !inside && all.size === 1 && /^%?.$/.test(only) ? only : `[${negated}${[...all].join("")}]`;
  }

  function repeated(): string[] {
    const token = tokens.shift() as string;
    if (token === "^" || token === "$") return [token === "^" ? START : END];
    const isGroup = token.startsWith("(");
    const once = isGroup ? alternatives() : [single(token)];
    if (isGroup && tokens.shift() !== ")") refuse();
    const repeat = /^[*+?]$|^\{./.test(tokens[0] ?? "") ? (tokens.shift() as string) : "{1}";
    const bounds = { "*": "{0,}", "+": "{1,}", "?": "{0,1}" }[repeat] ?? repeat;
    const [least = 0, most = least] = bounds
      .slice(1, -1)
      .split(",")
      .map((bound) => (bound ? Number(bound) : Infinity));
    // Lua counts bytes, so a set that takes other alphabets is right only where the count does not matter.
    const takesAnyAlphabet = !isGroup && once[0]?.startsWith("[^");
    if (takesAnyAlphabet && (most !== Infinity || least > 1)) refuse();
    if (most === Infinity && isGroup) refuse();
    if (!isGroup && repeat.length === 1) return [once[0] + repeat];
    const times = (count: number, each: string[]): string[][] => Array.from({ length: count }, () => each);
    const rest = most === Infinity ? [[`${once[0]}*`]] : times(most - least, isGroup ? ["", ...once] : [`${once[0]}?`]);
    return [...times(least, once), ...rest].reduce(product, [""]);
  }

  function alternatives(): string[] {
    let sequence = [""];
    while (tokens.length > 0 && tokens[0] !== "|" && tokens[0] !== ")") sequence = product(sequence, repeated());
    if (tokens[0] !== "|") return sequence;
    tokens.shift();
    return [...sequence, ...alternatives()];
  }

  const patterns = alternatives().map((each) =>
    each.replace(RegExp(`^${START}`), "^").replace(RegExp(`${END}$`), "$$"),
  );
  if (tokens.length > 0 || patterns.some((each) => each.includes(START) || each.includes(END))) refuse();
  return [...new Set(patterns)];
}
