import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, fstatSync, openSync } from "node:fs";
import { win32 } from "node:path";
import type { CommandDemand } from "@kready/engine";
import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";
import { describeError } from "../system/describe-error.ts";
import { ON_WINDOWS } from "../system/platform.ts";
import type { Serving } from "./host.ts";

/** The command that `verify` wraps. */
export class DeployCommand {
  /** The program without its folder. Its arguments may be secret, and are never shown. */
  readonly name: string;
  /** When it began and ended, by this machine's clock, which is also that of the records that Helm writes here. */
  private ran: { readonly from: number; readonly to: number } | undefined;
  private readonly words: readonly string[];
  private readonly surroundings: Surroundings;
  private readonly interruption: AbortSignal | undefined;

  constructor(words: readonly string[], surroundings: Surroundings, interruption?: AbortSignal) {
    this.name = win32.basename(words[0] ?? "");
    this.words = words;
    this.surroundings = surroundings;
    this.interruption = interruption;
  }

  wasRunningAt(time: number): boolean {
    return !!this.ran && this.ran.from <= time && time <= this.ran.to;
  }

  /** Runs it, with its output on our standard error. If the wait ends first, it is left to run. */
  async serve({ id }: CommandDemand, { emit, signal }: Serving): Promise<void> {
    const child = await this.start();
    const from = Date.now();
    this.ran = { from, to: Infinity };
    // On Windows there is nothing to send but a kill, and Ctrl-C reaches every program of the console.
    const passOn = (name: NodeJS.Signals): unknown => ON_WINDOWS || child.kill(name);
    const { onSignal } = this.surroundings;
    if (onSignal) onSignal(passOn, signal);
    else this.interruption?.addEventListener("abort", () => passOn("SIGTERM"), { signal });
    signal.addEventListener("abort", () => child.unref());
    const [exitCode, killedBy] = await once(child, "exit");
    this.ran = { from, to: Date.now() };
    emit({ type: "ended", id, exitCode: exitCode ?? undefined, signal: killedBy ?? undefined });
  }

  private async start(): Promise<ReturnType<typeof spawn>> {
    const { cwd, env } = this.surroundings;
    const [program = "", ...rest] = this.words;
    const { launchOf } = await import("../system/program/launch-of.ts");
    const output = reopenStderr();
    try {
      const { file, args, ...launch } = launchOf({ file: program, args: rest, env }, cwd);
      const child = spawn(file, args, { ...launch, cwd, stdio: ["inherit", output ?? 2, output ?? 2] });
      await once(child, "spawn");
      return child;
    } catch (error) {
      const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
      // One word with spaces is a whole command line, which may hold a secret.
      const [shown] = program.split(/\s/);
      const hint = shown === program ? "" : "; it runs with no shell, so give each argument as a word of its own";
      throw new UsageError(
        `${shown} ${isMissing ? `was not found${hint}` : `could not be started: ${describeError(error)}`}`,
      );
    } finally {
      if (output !== undefined) closeSync(output);
    }
  }
}

/**
 * A child's output is put in blocking mode, for all who share that opening of it. A full pipe would then stop this
 * process too, past any deadline or signal. Linux can open a pipe a second time.
 */
function reopenStderr(): number | undefined {
  try {
    return fstatSync(2).isFIFO() ? openSync("/proc/self/fd/2", constants.O_WRONLY | constants.O_NONBLOCK) : undefined;
  } catch {
    return undefined;
  }
}
