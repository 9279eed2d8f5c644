import { figuresOf, type Quantity, type Row, type Sample, unitOf } from "./row.ts";
import { TITLES } from "./saved-figures.ts";
import type { Comparison, Result } from "./take-turns.ts";

/** How many times as much ten times the size may cost. */
const MOST_GROWTH = 11;

const show = (quantity: Quantity, value: number): string => unitOf(quantity).show(value);
const figure = (sample: Sample, quantity: Quantity): number => sample[quantity] ?? Number.NaN;

/** One line of a Markdown table. */
export function lineOf(cells: readonly string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll("|", "\\|").replace(/\s*\n\s*/g, " ")).join(" | ")} |`;
}

/** The table's first two lines. `older` names the build that it is compared with. */
export function headOf(older: string | undefined): string {
  const titles = older ? [...TITLES, `Against ${older}`] : TITLES;
  return `${lineOf(titles)}\n${lineOf(titles.map(() => "---"))}`;
}

/** A row's cells, but for the comparison with an older build. */
export function cellsOf(row: Row, result: Result): string[] {
  const targets = targetsOf(row, result);
  return [
    row.work,
    String(result.runs),
    describe(result.ours, (quantity) => relativeTo(row, result, quantity)),
    [row.baseline?.name, describe(result.baseline)].filter(Boolean).join(": "),
    targets.map(({ text }) => text).join("; "),
    targets.length === 0 ? "" : targets.every(({ isMet }) => isMet) ? "yes" : "**no**",
    row.tenth ? growthOf(result) : "",
  ];
}

/** The cell that compares a row with an older build. */
export function againstOf({ against }: Result): string {
  if (against instanceof Error) return `it cannot run this: ${against.message}`;
  return against.length === 0 ? "not timed" : against.map(describeComparison).join("; ");
}

function describe(sample: Sample, noteOn: (quantity: Quantity) => string = () => ""): string {
  return figuresOf(sample)
    .map(([quantity, value]) => show(quantity, value) + noteOn(quantity))
    .join(", ");
}

function relativeTo({ mostTimes = {}, mostAbove = {} }: Row, { ours, baseline }: Result, quantity: Quantity): string {
  const [value, base] = [figure(ours, quantity), figure(baseline, quantity)];
  if (quantity in mostAbove) return ` (${show(quantity, value - base)} more)`;
  return quantity in mostTimes ? ` (${(value / base).toFixed(2)} times)` : "";
}

function targetsOf(row: Row, { ours, baseline }: Result): { text: string; isMet: boolean }[] {
  const name = (quantity: Quantity): string => (quantity.startsWith("cpu") ? "CPU" : quantity);
  return [
    ...figuresOf(row.mostTimes).map(([quantity, most]) => ({
      text: `${most} times the ${name(quantity)}`,
      isMet: figure(ours, quantity) <= most * figure(baseline, quantity),
    })),
    ...figuresOf(row.mostAbove).map(([quantity, most]) => ({
      text: `${show(quantity, most)} more`,
      isMet: figure(ours, quantity) <= most + figure(baseline, quantity),
    })),
    ...figuresOf(row.most).map(([quantity, most]) => ({
      text: show(quantity, most),
      isMet: figure(ours, quantity) <= most,
    })),
  ];
}

function growthOf({ ours, tenth }: Result): string {
  const ratios = (["time", "cpu", "memory"] as const).filter((quantity) => quantity in ours);
  return ratios
    .map((quantity) => {
      const ratio = figure(ours, quantity) / figure(tenth, quantity);
      const text = `${ratio.toFixed(1)} times the ${quantity === "cpu" ? "CPU" : quantity}`;
      return ratio <= MOST_GROWTH ? text : `**${text}, above ${MOST_GROWTH}**`;
    })
    .join(", ");
}

function describeComparison({ quantity, older, by, noise, isSlower }: Comparison): string {
  const share = (value: number): string => `${((100 * value) / Math.abs(older)).toFixed(0)}%`;
  const change = `${by < 0 ? "" : "+"}${share(by)}, noise ${share(noise)}`;
  return `${isSlower ? "**slower** than " : ""}${show(quantity, older)} (${change})`;
}
