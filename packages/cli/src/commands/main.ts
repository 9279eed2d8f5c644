import { formatDiagnostic, withoutCredentials } from "@kready/basics";
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import type { Screen, Terminal } from "../model/terminal.ts";
import { UsageError } from "../model/usage-error.ts";
import { noteLine } from "../output/follow-progress.ts";
import { printable, withoutCommands } from "../system/printable.ts";
import { defineAction } from "./action/define-action.ts";
import { COMPLETE, defineCompletion } from "./completion/define-completion.ts";
import { type Define, exitCodeOfSignal } from "./define.ts";
import { defineExplain } from "./explain/define-explain.ts";
import { defineExport } from "./export/define-export.ts";
import { defineImport } from "./import/define-import.ts";
import { defineCheck, defineVerify, defineWait } from "./judge.ts";
import { defineLint } from "./lint/define-lint.ts";
import { defineNew } from "./new/define-new.ts";
import { normaliseArguments } from "./normalise-arguments.ts";
import { definePolicies } from "./policies.ts";
import { definePull } from "./pull/define-pull.ts";
import { defineReplay } from "./replay/define-replay.ts";
import { defineTerraform } from "./terraform/define-terraform.ts";
import { defineTest } from "./test/define-test.ts";
import { defineWatch } from "./watch/define-watch.ts";

/** Each of these imports its work lazily, so that a command pays only for itself. */
export const COMMANDS: Readonly<Record<string, Define>> = {
  verify: defineVerify,
  wait: defineWait,
  check: defineCheck,
  watch: defineWatch,
  replay: defineReplay,
  explain: defineExplain,
  lint: defineLint,
  test: defineTest,
  new: defineNew,
  import: defineImport,
  export: defineExport,
  policies: definePolicies,
  pull: definePull,
  terraform: defineTerraform,
  completion: defineCompletion,
  action: defineAction,
};

const EXIT_CODES = `
Exit codes:
  0  ready             3  something has failed
  1  not ready         4  the cluster could not be read
  2  bad usage, policy or input`;

/** Runs a command line, and gives its exit code. */
export async function main(args: readonly string[], given: Terminal): Promise<number> {
  const terminal = { ...given, stdout: guarded(given.stdout), stderr: guarded(given.stderr) };
  const { stdout, stderr, signal } = terminal;
  const program = new Command("kready")
    .description("Is it ready, and if not, why?")
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: (text) => stdout.write(text), writeErr: (text) => stderr.write(text) })
    .addHelpText("after", EXIT_CODES);
  let code = 0;
  // Only help, `__complete` and a command line that does not begin with its command need all the commands' flags.
  const named = Object.entries(COMMANDS).filter(([name]) => name === args[0]);
  for (const [, define] of named.length > 0 ? named : Object.entries(COMMANDS)) {
    const { command, run } = define(program);
    const contexts = new Set<string>();
    command.on("option:context", (name: string) => contexts.add(name));
    command.action(async () => {
      if (contexts.size > 1)
        stderr.write(
          noteLine(`--context was given more than once; only the last, "${command.opts().context}", is used`),
        );
      code = await run(terminal);
    });
  }
  try {
    if (args[0] === COMPLETE)
      return await (await import("./completion/complete.ts")).complete(args.slice(1), program, terminal);
    await program.parseAsync(normaliseArguments(args, program), { from: "user" });
    return code;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    if (signal.aborted) return exitCodeOfSignal(signal);
    const lines =
      error instanceof UsageError
        ? error.diagnostics.map((each) => (each.source ? formatDiagnostic(each) : `error: ${each.message}`))
        : [`error: kready itself went wrong: ${error instanceof Error ? error.message : error}`];
    // A URL in place of a path is named as a file that is missing.
    stderr.write(`${lines.map((line) => printable(withoutCredentials(line))).join("\n")}\n`);
    return 2;
  }
}

/** Every line of every command passes here, wherever its text came from and however it was wrapped. */
function guarded(screen: Screen): Screen {
  return {
    write: (text, standIn) => screen.write(withoutCommands(text), standIn),
    unguarded: screen,
    isTTY: screen.isTTY,
    get columns() {
      return screen.columns;
    },
    get rows() {
      return screen.rows;
    },
  };
}
