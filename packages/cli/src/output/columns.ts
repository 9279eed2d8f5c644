import { truncate, widthOf, wrap } from "../system/fit.ts";
import { printable } from "../system/printable.ts";
import { type Colour, paint, type Style } from "./style.ts";

/** One row. Its last cell is free text, which is wrapped to fit. */
export interface Row {
  readonly cells: readonly string[];
  /** The colours of cells, by their index. */
  readonly colours?: Readonly<Record<number, Colour>>;
}

const GAP = "   ";
/** With less room than this beside the other columns, the text goes under them. */
const LEAST_TEXT = 30;
const INDENT = "      ";

/** A table like kubectl's that fits the style's width. With `oneLine`, text is cut instead of wrapped. */
export function columns(
  header: readonly string[],
  rows: readonly Row[],
  style: Style & { readonly oneLine?: boolean },
): string {
  const all = [{ cells: header } as Row, ...rows].map((row) => ({ ...row, cells: row.cells.map(printable) }));
  const widths = header
    .slice(0, -1)
    .map((_, index) => all.reduce((most, { cells }) => Math.max(most, widthOf(cells[index] ?? "")), 0));
  const used = (): number => widths.reduce((sum, width) => sum + width + GAP.length, 0);
  const room = style.oneLine ? style.width - Math.min(LEAST_TEXT, style.width / 3) : style.width + GAP.length;
  while (used() > room && Math.max(...widths) > 4)
    widths[widths.indexOf(Math.max(...widths))] = Math.max(...widths) - 1;
  const left = style.width - used();

  const lines = all.map(({ cells, colours }, line) => {
    const fixed = widths.map((width, index) => {
      const text = truncate(cells[index] ?? "", width);
      return paint(text, colours?.[index], style) + " ".repeat(width - widthOf(text));
    });
    const [head, text] = [fixed.join(GAP), cells[widths.length] ?? ""];
    if (style.oneLine) return `${head}${GAP}${left > 1 ? truncate(text, left) : ""}`.trimEnd();
    if (left >= LEAST_TEXT) return `${head}${GAP}${wrap(text, left).join(`\n${" ".repeat(used())}`)}`.trimEnd();
    const under = line === 0 || text === "" ? [] : wrap(text, style.width - INDENT.length);
    return [head.trimEnd(), ...under.map((part) => INDENT + paint(part, "dim", style))].join("\n");
  });
  return `${lines.join("\n")}\n`;
}
