import type { Command } from "commander";
import type { Terminal } from "../model/terminal.ts";

/** Adds a command with its flags and help to the program. `run` gives the exit code, or throws a UsageError. */
export type Define = (program: Command) => { readonly command: Command; run(terminal: Terminal): Promise<number> };

/** The "Examples" section of a command's help. */
export function examples(...lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}

/** The exit code after SIGINT or SIGTERM. */
export function exitCodeOfSignal(signal: { readonly reason?: unknown }): number {
  return signal.reason === "SIGTERM" ? 143 : 130;
}
