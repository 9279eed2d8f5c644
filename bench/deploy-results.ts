import { readFileSync, writeFileSync } from "node:fs";

/** How one tool's wait for a deploy ended. `stopped` says that it was still waiting. */
export interface Ending {
  readonly end: "passed" | "failed" | "stopped";
  /** From the apply. The manual shows it neither for a wrong pass nor for a `wait` that was stopped. */
  readonly seconds?: number;
}

/** What each tool made of one deploy on the real node. Helm has no part in one that is never applied. */
export interface DeployResult {
  readonly name: string;
  readonly what: string;
  readonly broken: boolean;
  readonly verify: Ending;
  readonly wait: Ending;
  readonly kubectl?: Ending;
  readonly helm?: Ending;
}

const FILE = new URL("deploy-results.jsonl", import.meta.url);

/** The last result of each deploy. */
export function loadResults(file: URL | string = FILE): DeployResult[] {
  const lines = readFileSync(file, "utf8").split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** Puts these results in place of the earlier ones for their deploys, and keeps the rest. */
export function saveResults(results: readonly DeployResult[], file: URL | string = FILE): void {
  const latest = new Map([...loadResults(file), ...results].map((result) => [result.name, result]));
  writeFileSync(file, Array.from(latest.values(), (result) => `${JSON.stringify(result)}\n`).join(""));
}
