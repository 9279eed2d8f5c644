import { printable } from "../../system/printable.ts";

/** HTML that this program has written, as opposed to text. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

/** What may go into markup. Whatever is false or absent is left out. */
export type Part = Markup | string | number | false | undefined | readonly Part[];

/** A template whose every part stays text, unless it is markup itself. */
export function html(pieces: TemplateStringsArray, ...parts: readonly Part[]): Markup {
  return new Markup(pieces.map((piece, index) => piece + sourceOf(parts[index])).join(""));
}

function sourceOf(part: Part): string {
  if (part === undefined || part === false) return "";
  if (part instanceof Markup) return part.source;
  if (typeof part === "object") return part.map(sourceOf).join("");
  return printable(String(part)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
