import { type SavedPart, TITLES } from "../../../../bench/saved-figures.ts";
import { page, table } from "./markdown.ts";

/** The benchmark's saved figures, by its parts. */
export function speedPage(figures: Readonly<Record<string, SavedPart>>): string {
  const machines = new Set(Object.values(figures).map(({ machine }) => machine));
  return page("Speed and memory", "[the figures](../../bench/figures.json) of `npm run bench -- --save`", [
    `Measured on ${[...machines].join(", and on ")}. [Performance](performance.md#speed-and-memory) has the methods.`,
    ...Object.entries(figures).flatMap(([name, { rows }]) => {
      const isUsed = (_: string, column: number): boolean => rows.some((row) => row[column]);
      return [
        `## \`${name}\``,
        table(
          TITLES.filter(isUsed),
          rows.map((row) => row.filter(isUsed)),
        ),
      ];
    }),
  ]);
}
