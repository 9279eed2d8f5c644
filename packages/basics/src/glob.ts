/** Whether a pattern covers the whole of a text. `*` stands for any characters and `?` for one. */
export function matchesGlob(pattern: string, text: string): boolean {
  let [inPattern, inText] = [0, 0];
  /** Where to go on from if what follows the last `*` does not fit. Going back no further keeps the time bounded. */
  let retry: { inPattern: number; inText: number } | undefined;
  while (inText < text.length) {
    const wanted = pattern[inPattern];
    if (wanted === "*") retry = { inPattern: ++inPattern, inText };
    else if (wanted === "?" || wanted === text[inText]) [inPattern, inText] = [inPattern + 1, inText + 1];
    else if (retry) [inPattern, inText] = [retry.inPattern, ++retry.inText];
    else return false;
  }
  return /^\**$/.test(pattern.slice(inPattern));
}
