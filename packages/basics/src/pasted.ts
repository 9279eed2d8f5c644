/** What pasted text often brings along. */
const PASTED: readonly (readonly [RegExp, string])[] = [
  [/^ {0,3}(```|~~~)/m, "the document has a Markdown code fence (``` or ~~~); remove it"],
  [/^ *\u00A0|:\u00A0/m, "the document has a no-break space (U+00A0) where a plain space must be"],
  [/^\s*\/\/ /m, "the document has a // comment, which neither JSON nor YAML allows"],
  [/\r[^\n]/, "lines end in a lone CR; save the file with LF or CRLF"],
];

/** For YAML that did not parse: the likely cause in brackets, to follow the parser's own, or else nothing. */
export function pasteHint(text: string): string {
  const hint = PASTED.find(([pattern]) => pattern.test(text))?.[1];
  return hint ? ` (${hint})` : "";
}
