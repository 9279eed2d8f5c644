import type { Meter } from "../values.ts";

/** Up to this length the runtime's own search is quick even at its worst, which is the product of the two lengths. */
const SHORT = 64;

/** What a search for a longer text costs for each character that it reads. */
const STEPS_PER_CHARACTER = 1 / 4;

/** Like `text.indexOf(part, from)`, in linear time. */
export function searchText(text: string, part: string, meter: Meter, from = 0): number {
  if (part.length <= SHORT) return text.indexOf(part, from);
  meter.spend(STEPS_PER_CHARACTER * part.length);
  // Knuth, Morris and Pratt: after a mismatch, how much of `part` is still matched.
  const fallback = new Int32Array(part.length);
  const extend = (matched: number, unit: number): number => {
    let length = matched;
    while (length > 0 && part.charCodeAt(length) !== unit) length = fallback[length - 1] as number;
    return part.charCodeAt(length) === unit ? length + 1 : 0;
  };
  for (let at = 1; at < part.length; at++) fallback[at] = extend(fallback[at - 1] as number, part.charCodeAt(at));
  let [end, matched] = [from, 0];
  while (end < text.length && matched < part.length) matched = extend(matched, text.charCodeAt(end++));
  meter.spend(STEPS_PER_CHARACTER * (end - from));
  return matched === part.length ? end - matched : -1;
}

/** Like `text.lastIndexOf(part)`, in linear time. */
export function searchTextBackwards(text: string, part: string, meter: Meter): number {
  // Unlike the search forwards, the runtime's compares the whole part at each place.
  if (part.length <= SHORT) {
    meter.spend((text.length * part.length) / 256);
    return text.lastIndexOf(part);
  }
  meter.spend((text.length + part.length) / 2);
  const reversed = (of: string): string => of.split("").reverse().join("");
  const at = searchText(reversed(text), reversed(part), meter);
  return at < 0 ? -1 : text.length - at - part.length;
}
