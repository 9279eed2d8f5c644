import { readFileSync, writeFileSync } from "node:fs";

/** What one part of the benchmark measured, and on what. */
export interface SavedPart {
  readonly machine: string;
  /** The cells of each row, under `TITLES`. */
  readonly rows: readonly (readonly string[])[];
}

/** The columns of the table of results. */
export const TITLES = ["Work", "Runs", "kready", "Baseline", "Target", "Met", "Against a tenth of the size"] as const;

const FILE = new URL("figures.json", import.meta.url);

/** The last saved figures of each part. */
export function loadFigures(): Record<string, SavedPart> {
  return JSON.parse(readFileSync(FILE, "utf8"));
}

/** Puts a part's figures in place of its earlier ones, and keeps the rest. */
export function saveFigures(name: string, part: SavedPart): void {
  writeFileSync(FILE, `${JSON.stringify({ ...loadFigures(), [name]: part }, undefined, 2)}\n`);
}
