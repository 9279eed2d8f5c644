/** Up to this length the runtime's own search is quick even at its worst, which is the product of the two lengths. */
const SHORT = 64;

/** Like `text.indexOf(part, from)`, in linear time. */
export function searchText(text: string, part: string, from = 0): number {
  if (part.length <= SHORT) return text.indexOf(part, from);
  // Knuth, Morris and Pratt: after a mismatch, how much of `part` is still matched.
  const fallback = new Int32Array(part.length);
  const extend = (matched: number, unit: number): number => {
    let length = matched;
    while (length > 0 && part.charCodeAt(length) !== unit) length = fallback[length - 1] as number;
    return part.charCodeAt(length) === unit ? length + 1 : 0;
  };
  for (let at = 1; at < part.length; at++) fallback[at] = extend(fallback[at - 1] as number, part.charCodeAt(at));
  for (let at = from, matched = 0; at < text.length; at++) {
    matched = extend(matched, text.charCodeAt(at));
    if (matched === part.length) return at + 1 - matched;
  }
  return -1;
}

/** Like `text.lastIndexOf(part)`, in linear time. */
export function searchTextBackwards(text: string, part: string): number {
  if (part.length <= SHORT) return text.lastIndexOf(part);
  const reversed = (of: string): string => of.split("").reverse().join("");
  const at = searchText(reversed(text), reversed(part));
  return at < 0 ? -1 : text.length - at - part.length;
}
