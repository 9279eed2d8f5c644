/** East Asian scripts and emoji, which take two columns. */
const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\ufe30-\ufe6f\uff00-\uff60\p{Emoji_Presentation}\u{20000}-\u{3fffd}]/gu;

/** The columns that printable text takes. */
export function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : [...text.replace(/\p{M}/gu, "").replace(WIDE, "..")].length;
}

/** Text cut to a width, with an ellipsis where it was cut. */
export function truncate(text: string, width: number): string {
  return widthOf(text) <= width ? text : `${prefixOf(text, width - 1)}…`;
}

/** Text as lines of a width, broken at spaces where there are any. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let rest = text;
  while (widthOf(rest) > width) {
    const most = prefixOf(rest, Math.max(2, width));
    const space = rest.lastIndexOf(" ", most.length);
    const line = space > 0 ? rest.slice(0, space) : most;
    lines.push(line);
    rest = rest.slice(line.length).trimStart();
  }
  return [...lines, rest];
}

function prefixOf(text: string, width: number): string {
  let [prefix, used] = ["", 0];
  for (const character of text) {
    used += widthOf(character);
    if (used > width) break;
    prefix += character;
  }
  return prefix;
}
