import { decodeBase64, encodeBase64 } from "../base64.ts";
import { celError, type Result } from "../cel.ts";
import { CHARACTERS_PER_STEP, type Meter } from "../values.ts";
import { BYTES, global, INDEX, itemsOf, LIST, type List, listOf, method, type Overload, STRING } from "./overload.ts";
import { searchText, searchTextBackwards } from "./search-text.ts";

const BEYOND_ASCII = /[\u0080-\uFFFF]/;
const SURROGATE = /[\uD800-\uDFFF]/;

/**
 * Functions on text, whose indexes count characters. The CEL library does these in quadratic time, or by UTF-16 units.
 */
export const STRING_LIBRARY: readonly Overload[] = [
  ...[method, global].map((define) =>
    define("size", [STRING], ([text], meter) => BigInt(countCharacters(text, meter))),
  ),
  method("contains", [STRING, STRING], ([text, part], meter) => searchText(text, part, meter) >= 0),
  method("charAt", [STRING, INDEX], ([text, index], meter) =>
    atOffset(text, index, meter, (offset) => text.slice(offset, offset + widthAt(text, offset))),
  ),
  method("substring", [STRING, INDEX], ([text, start], meter) =>
    atOffset(text, start, meter, (from) => text.slice(from)),
  ),
  method("substring", [STRING, INDEX, INDEX], ([text, start, end], meter) =>
    start > end
      ? celError(`substring's start ${start} is after its end ${end}`)
      : atOffset(text, start, meter, (from) => atOffset(text, end, meter, (to) => text.slice(from, to))),
  ),
  method("indexOf", [STRING, STRING], ([text, part], meter) => indexAt(text, searchText(text, part, meter), meter)),
  method("indexOf", [STRING, STRING, INDEX], ([text, part, start], meter) =>
    atOffset(text, start, meter, (from) => indexAt(text, searchText(text, part, meter, from), meter)),
  ),
  method("lastIndexOf", [STRING, STRING], ([text, part], meter) =>
    indexAt(text, searchTextBackwards(text, part, meter), meter),
  ),
  method("lastIndexOf", [STRING, STRING, INDEX], ([text, part, start], meter) =>
    atOffset(text, start, meter, (from) =>
      indexAt(text, searchTextBackwards(text.slice(0, from + part.length), part, meter), meter),
    ),
  ),
  method("lowerAscii", [STRING], ([text], meter) =>
    changeCase(text, /[A-Z]+/g, (letters) => letters.toLowerCase(), meter),
  ),
  method("upperAscii", [STRING], ([text], meter) =>
    changeCase(text, /[a-z]+/g, (letters) => letters.toUpperCase(), meter),
  ),
  method("reverse", [STRING], ([text], meter) => byCharacter(text, meter, () => [...text].reverse().join(""))),
  method("split", [STRING, STRING], ([text, separator], meter) => listOf(split(text, separator, -1, meter))),
  method("split", [STRING, STRING, INDEX], ([text, separator, most], meter) =>
    listOf(split(text, separator, most, meter)),
  ),
  method("replace", [STRING, STRING, STRING], (args, meter) => replace([...args, -1], meter)),
  method("replace", [STRING, STRING, STRING, INDEX], replace),
  method("join", [LIST], ([list], meter) => joinList(list, "", meter)),
  method("join", [LIST, STRING], ([list, separator], meter) => joinList(list, separator, meter)),
  global("base64.encode", [BYTES], ([bytes], meter) => byCharacter(bytes, meter, () => encodeBase64(bytes))),
  global("base64.decode", [STRING], ([text], meter) =>
    byCharacter(text, meter, () => decodeBase64(text) ?? celError("invalid base64")),
  ),
];

/** Charges for work that takes a text apart into single characters. */
function byCharacter(text: string | Uint8Array, meter: Meter, work: () => Result): Result {
  meter.spend(text.length / 4);
  return work();
}

/** Changes the case of the `letters` in a text. In ASCII, the runtime's own functions change no other character. */
function changeCase(text: string, letters: RegExp, change: (text: string) => string, meter: Meter): string {
  if (!BEYOND_ASCII.test(text)) return change(text);
  meter.spend(text.length / 2);
  return text.replace(letters, change);
}

/** How many UTF-16 units the character at an offset takes. */
export function widthAt(text: string, offset: number): number {
  return (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
}

function countCharacters(text: string, meter: Meter): number {
  if (!SURROGATE.test(text)) return text.length;
  // This also pays for a second pass, to an index.
  meter.spend((2 * text.length) / CHARACTERS_PER_STEP);
  let count = 0;
  for (let offset = 0; offset < text.length; offset += widthAt(text, offset)) count++;
  return count;
}

/** Hands `use` the UTF-16 offset of the character at `index`, which may be just past the end. */
function atOffset(text: string, index: number, meter: Meter, use: (offset: number) => Result): Result {
  const size = countCharacters(text, meter);
  if (index < 0 || index > size) return celError(`index ${index} is out of range for a string of ${size} characters`);
  if (size === text.length) return use(index);
  let offset = 0;
  for (let count = 0; count < index; count++) offset += widthAt(text, offset);
  return use(offset);
}

function indexAt(text: string, offset: number, meter: Meter): bigint {
  return offset < 0 ? -1n : BigInt(countCharacters(text.slice(0, offset), meter));
}

/** At most `most` pieces, of which the last holds the rest. A negative `most` is no limit. */
function split(text: string, separator: string, most: number, meter: Meter): string[] {
  if (most === 0 || (text === "" && separator === "")) return [];
  const pieces: string[] = [];
  let start = 0;
  while (pieces.length + 1 !== most) {
    const end = separator === "" ? start + widthAt(text, start) : searchText(text, separator, meter, start);
    if (end < 0 || end >= text.length) break;
    meter.spend(1 / 4);
    pieces.push(text.slice(start, end));
    start = end + separator.length;
  }
  pieces.push(text.slice(start));
  return pieces;
}

function replace([text, old, replacement, most]: [string, string, string, number], meter: Meter): string {
  if (most === 0) return text;
  if (old !== "") return join(split(text, old, most < 0 ? -1 : most + 1, meter), replacement, meter);
  // The empty string is found before each character, and at the end.
  const pieces = ["", ...split(text, "", most, meter)];
  return join(most < 0 || pieces.length <= most ? [...pieces, ""] : pieces, replacement, meter);
}

function joinList(list: List, separator: string, meter: Meter): Result {
  const items = itemsOf(list, meter);
  const allText = items.every((item) => typeof item === "string");
  return allText ? join(items, separator, meter) : celError("join needs a list of strings");
}

function join(pieces: readonly string[], separator: string, meter: Meter): string {
  const length = pieces.reduce((sum, piece) => sum + piece.length + separator.length, 0);
  meter.spend(length / CHARACTERS_PER_STEP);
  return pieces.join(separator);
}
