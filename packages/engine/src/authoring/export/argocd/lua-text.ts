import { UNSEEN } from "../safe-text.ts";

const KEYWORDS =
  "and break do else elseif end false for function goto if in local nil not or repeat return then true until while";

/** Whether a word can stand as a name in Lua. */
export const isLuaName = (word: string): boolean => /^[A-Za-z_]\w*$/.test(word) && !KEYWORDS.split(" ").includes(word);

/** Text as a Lua string. Lua 5.1 has no escape but that of a byte, in decimal. */
export function luaString(text: string): string {
  const bytes = (character: string): string =>
    encodeURIComponent(/\p{Cs}/u.test(character) ? "\ufffd" : character).replace(
      /%(..)/g,
      (_, hex) => `\\${String(Number.parseInt(hex, 16)).padStart(3, "0")}`,
    );
  return `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n").replace(UNSEEN, bytes)}"`;
}

/** A function that gives the value of an expression. */
export const luaFunction = (body: string, parameter = ""): string => `function(${parameter}) return ${body} end`;
