import { truncate, widthOf, wrap } from "../system/fit.ts";
import { printable } from "../system/printable.ts";
import { type Colour, paint, type Style } from "./style.ts";

/** One row of a table. */
export type Row =
  | {
      /** The last cell is free text, which is wrapped to fit. */
      readonly cells: readonly string[];
      /** The colours of cells, by their index. */
      readonly colours?: Readonly<Record<number, Colour>>;
      /** Its text is cut instead. */
      readonly oneLine?: boolean;
    }
  /** Text that runs across the columns, after a margin that is repeated where it wraps. */
  | { readonly margin: string; readonly text: string; readonly colour?: Colour };

/** How to lay a table out. */
export interface Layout extends Style {
  /** The columns that give way first where there is too little room, and how each cuts its text. */
  readonly elastic?: Readonly<Record<number, (text: string, width: number) => string>>;
}

const GAP = "   ";
/** With less room than this beside the other columns, the text goes under them. */
const LEAST_TEXT = 30;
/** With less than this, text that may not go under them is left out. */
const LEAST_CUT_TEXT = 20;
/** How narrow a column may get: an elastic one before the others give way, and any in the end. */
const LEAST_COLUMN = { elastic: 14, any: 1 } as const;
const INDENT = "      ";

/** A table like kubectl's that fits the style's width. */
export function columns(header: readonly string[], rows: readonly Row[], layout: Layout): string {
  return `${layOut(header, rows, layout).flat().join("\n")}\n`;
}

/** Whether a table leaves its text enough room beside the other columns. */
export function hasRoom(header: readonly string[], rows: readonly Row[], { width }: Style): boolean {
  return width === Infinity || total(naturalWidths(header, rows)) + LEAST_TEXT <= width;
}

/** The lines of the header, and then those of each row. */
export function layOut(header: readonly string[], rows: readonly Row[], layout: Layout): string[][] {
  const widths = fitted(naturalWidths(header, rows), layout);
  const left = layout.width - total(widths);
  return [{ cells: header, oneLine: true }, ...rows].map((row: Row, line) => {
    if ("margin" in row) {
      const parts = wrap(printable(row.text), Math.max(2, layout.width - widthOf(row.margin)));
      return parts.map((part) => (row.margin + paint(part, row.colour, layout)).trimEnd());
    }
    const fixed = widths.map((width, index) => {
      const whole = printable(row.cells[index] ?? "");
      const spare = width - widthOf(whole);
      const text = spare >= 0 ? whole : (layout.elastic?.[index] ?? truncate)(whole, width);
      return paint(text, row.colours?.[index], layout) + " ".repeat(spare >= 0 ? spare : width - widthOf(text));
    });
    const [head, text] = [fixed.join(GAP), printable(row.cells[widths.length] ?? "")];
    if (row.oneLine) {
      const fits = left >= (line === 0 ? LEAST_TEXT : LEAST_CUT_TEXT);
      return [`${head}${GAP}${fits ? truncate(text, left) : ""}`.trimEnd()];
    }
    if (left >= LEAST_TEXT) {
      const margin = (index: number): string => (index === 0 ? head + GAP : " ".repeat(total(widths)));
      return wrap(text, left).map((part, index) => (margin(index) + part).trimEnd());
    }
    const under = text === "" ? [] : wrap(text, layout.width - INDENT.length);
    return [head.trimEnd(), ...under.map((part) => INDENT + part)];
  });
}

function total(widths: readonly number[]): number {
  return widths.reduce((sum, width) => sum + width + GAP.length, 0);
}

function naturalWidths(header: readonly string[], rows: readonly Row[]): number[] {
  const widest = (index: number, most: number, row: Row): number =>
    "cells" in row ? Math.max(most, widthOf(printable(row.cells[index] ?? ""))) : most;
  return header.slice(0, -1).map((title, index) => rows.reduce((most, row) => widest(index, most, row), title.length));
}

function fitted(natural: readonly number[], { width, elastic = {} }: Layout): number[] {
  const widths = [...natural];
  const narrow = (indexes: readonly number[], least: number): void => {
    while (total(widths) - GAP.length > width) {
      const most = Math.max(...indexes.map((index) => widths[index] ?? 0));
      if (most <= least) return;
      widths[indexes.find((index) => widths[index] === most) as number] = most - 1;
    }
  };
  narrow(Object.keys(elastic).map(Number), LEAST_COLUMN.elastic);
  narrow([...widths.keys()], LEAST_COLUMN.any);
  return widths;
}
