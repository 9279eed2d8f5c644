import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { PassThrough, type Readable, type Writable } from "node:stream";
import type { Surroundings } from "../../model/surroundings.ts";
import { pauseUnlessAborted, scoped, untilAborted } from "../abort.ts";
import { describeError } from "../describe-error.ts";
import { ON_WINDOWS } from "../platform.ts";
import { readBody, readBytes, TooLarge } from "../read-body.ts";
import { killTree } from "./kill-tree.ts";
import { launchOf } from "./launch-of.ts";

/** How long to wait for the output to end after the program has, in case a daemon that it started holds the pipes. */
const DRAIN_MS = 1000;

/** How many characters are kept of the end of stderr. */
const STDERR_TAIL = 64 * 1024;

/** Where and how to run a program. */
export interface ProgramOptions extends Pick<Surroundings, "cwd" | "env"> {
  /** Kills the program. */
  readonly signal: AbortSignal;
  /** The most that it may print on stdout. */
  readonly maxBytes: number;
  /**
   * `isolated`, the default: it has no terminal, and what it starts ends with it. `attached`: it may open our terminal,
   * and may leave a browser or an agent running. `interactive`: as `attached`, and it reads our standard input.
   */
  readonly mode?: "isolated" | "attached" | "interactive";
  /** Its standard input. */
  readonly input?: string;
  /** `stdout` has one character for each byte, and is not decoded. */
  readonly binary?: boolean;
  /** Is given stderr as it comes. */
  onStderr?(text: string): void;
}

/** How a run ended. `stderr` is the end of it, and `problem` follows the program's name: "was not found". */
export type ProgramResult =
  | { readonly type: "exited"; readonly exitCode: number; readonly stdout: string; readonly stderr: string }
  | { readonly type: "not-found" | "failed"; readonly problem: string; readonly stderr: string };

type Child = ChildProcessByStdio<Writable | null, Readable, Readable>;

/** Runs a program to its end, with no shell. Rejects only on abort, with the signal's reason. */
export async function runProgram(
  program: string,
  args: readonly string[],
  options: ProgramOptions,
): Promise<ProgramResult> {
  const { signal, maxBytes, input, mode = "isolated" } = options;
  const leadsGroup = mode === "isolated" && !ON_WINDOWS;
  let stderr = "";
  try {
    return await scoped([signal], async (scope) => {
      scope.throwIfAborted();
      const child = start(program, args, { ...options, leadsGroup });
      const kill = (): void => killTree(child, leadsGroup);
      scope.addEventListener("abort", kill);
      child.once("exit", () => {
        scope.removeEventListener("abort", kill);
        kill();
      });
      // The streams are absent if the system had no descriptors left for them.
      if (child.pid === undefined) await once(child, "spawn");
      child.stdin?.on("error", () => {}).end(input);
      child.stderr.setEncoding("utf8").on("data", (text: string) => {
        stderr = (stderr + text).slice(-STDERR_TAIL);
        options.onStderr?.(text);
      });
      const stdout = await untilAborted(readOutput(child, options, scope), scope);
      if (child.exitCode === null) return { type: "failed", problem: `was killed by ${child.signalCode}`, stderr };
      return { type: "exited", exitCode: child.exitCode, stdout, stderr };
    });
  } catch (error) {
    signal.throwIfAborted();
    if ((error as NodeJS.ErrnoException).code === "ENOENT")
      return { type: "not-found", problem: "was not found", stderr };
    const problem =
      error instanceof TooLarge
        ? `printed more than the limit of ${maxBytes / 2 ** 20} MiB`
        : `could not be started: ${describeError(error)}`;
    return { type: "failed", problem, stderr };
  }
}

function start(program: string, args: readonly string[], options: ProgramOptions & { leadsGroup: boolean }): Child {
  const { cwd, env, mode, input, leadsGroup } = options;
  const { file, args: words, ...launch } = launchOf({ file: program, args, env }, cwd);
  const interactive = mode === "interactive";
  return spawn(file, words, {
    ...launch,
    cwd,
    detached: leadsGroup,
    windowsHide: !interactive,
    stdio: [interactive ? "inherit" : input === undefined ? "ignore" : "pipe", "pipe", "pipe"],
  }) as Child;
}

/** Resolves with stdout once the program has exited. */
async function readOutput(child: Child, { maxBytes, binary }: ProgramOptions, scope: AbortSignal): Promise<string> {
  const output = child.stdout.pipe(new PassThrough());
  const closed = new Promise((resolve) => child.once("close", resolve));
  scope.addEventListener("abort", () => {
    child.stdout.destroy();
    child.stderr.destroy();
  });
  async function endOutputAfterExit(): Promise<void> {
    await once(child, "exit");
    await Promise.race([closed, pauseUnlessAborted(DRAIN_MS, scope)]);
    child.stdout.unpipe(output);
    output.end();
  }
  const read = binary ? readBytes : readBody;
  const [body] = await Promise.all([read(output, maxBytes, "the output"), endOutputAfterExit()]);
  return typeof body === "string" ? body : body.toString("latin1");
}
