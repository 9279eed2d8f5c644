import { appendFile } from "node:fs/promises";
import { Command } from "commander";
import type { Terminal } from "../../model/terminal.ts";
import { toMarkdown } from "../../output/markdown.ts";
import { defineVerify, defineWait, type Judged, judge } from "../judge.ts";
import { argumentsOf, commandOf } from "./inputs.ts";

/** GitHub drops a summary that is larger than 1 MiB. */
const MOST_CHARACTERS = 300_000;

/** Waits as the Action's inputs say, writes the job summary and the outputs, and gives the exit code. */
export async function runAction(program: Command, terminal: Terminal): Promise<number> {
  const { GITHUB_STEP_SUMMARY, GITHUB_OUTPUT } = terminal.env;
  // The inputs may hold credentials, which credential plugins and `exec` checks must not inherit.
  const env = Object.fromEntries(Object.entries(terminal.env).filter(([name]) => !name.startsWith("INPUT_")));
  let judged: Judged | undefined;
  try {
    const name = commandOf(terminal.env);
    const { command } = (name === "wait" ? defineWait : defineVerify)(new Command().copyInheritedSettings(program));
    command.parse(argumentsOf(command, terminal.env), { from: "user" });
    judged = await judge(name, command, { ...terminal, env });
    const summary = toMarkdown(judged.report, judged).slice(0, MOST_CHARACTERS);
    if (GITHUB_STEP_SUMMARY) await appendFile(GITHUB_STEP_SUMMARY, summary);
    return judged.code;
  } finally {
    const outputs = `ready=${judged?.report.ready ?? false}\nexit-code=${judged?.code ?? 2}\n`;
    if (GITHUB_OUTPUT) await appendFile(GITHUB_OUTPUT, outputs);
  }
}
