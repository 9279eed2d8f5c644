/** ASCII, and the lines and marks that kready itself draws. Each takes one column. */
const NARROW = /^[ -~\u2026\u2500-\u259f]*$/;

/** The columns that printable text takes. */
export function widthOf(text: string): number {
  if (NARROW.test(text)) return text.length;
  // The library is slow to start, and the bundle starts what is required only when it is reached.
  return (require("string-width") as typeof import("string-width")).default(text);
}

/** Text cut to a width, with an ellipsis where it was cut. */
export function truncate(text: string, width: number): string {
  return widthOf(text) <= width ? text : `${prefixOf(text, width - 1)}…`;
}

/** Text as lines of a width, broken at spaces where there are any. */
export function wrap(text: string, width: number): string[] {
  if (width === Infinity) return [text];
  const lines: string[] = [];
  let rest = text;
  for (let most = prefixOf(rest, Math.max(2, width)); most !== rest; most = prefixOf(rest, Math.max(2, width))) {
    const space = rest.lastIndexOf(" ", most.length);
    const line = space > 0 ? rest.slice(0, space) : most || rest.slice(0, 1);
    lines.push(line);
    rest = rest.slice(line.length).trimStart();
  }
  return [...lines, rest];
}

function prefixOf(text: string, width: number): string {
  if (NARROW.test(text)) return text.slice(0, Math.max(0, width));
  let used = 0;
  for (const { segment, index } of new Intl.Segmenter().segment(text)) {
    used += widthOf(segment);
    if (used > width) return text.slice(0, index);
  }
  return text;
}
