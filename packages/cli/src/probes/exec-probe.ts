import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";
import { describeError } from "../system/describe-error.ts";
import { runProgram } from "../system/program/run-program.ts";
import { type Attempt, MAX_OUTPUT_BYTES, type ProbeOf } from "./prober.ts";

/** How many characters of stderr's last line go into the message. */
const LAST_LINE_SIZE = 1000;

/** Runs a command, with no shell and no input. Nothing that it starts outlives the attempt. */
export function execProbe(probe: ProbeOf<"exec">, { env, cwd }: Surroundings): Attempt {
  const [program, ...args] = probe.command;
  if (!program) throw new UsageError("the exec check's command is empty");
  if ([...probe.command, ...Object.entries(probe.env ?? {}).flat()].some((text) => text.includes("\0"))) {
    throw new UsageError("the exec check's command or env holds a null character");
  }
  const options = { cwd, env: { ...env, ...probe.env }, maxBytes: MAX_OUTPUT_BYTES };

  return async (signal) => {
    try {
      const result = await runProgram(program, args, { ...options, signal });
      if (result.type !== "exited") return { ok: false, message: `${program} ${result.problem}` };
      const { exitCode, stdout, stderr } = result;
      const detail = exitCode === 0 ? "" : lastLine(stderr);
      const message = `${program} exited with ${exitCode}${detail && `: ${detail}`}`;
      return { ok: exitCode === 0, message, data: { exitCode, stdout } };
    } catch (error) {
      return { ok: false, message: `${program}: ${describeError(error, signal)}` };
    }
  };
}

function lastLine(text: string): string {
  const lines = text.trim().split(/[\r\n]/);
  return (lines.at(-1) ?? "").slice(-LAST_LINE_SIZE);
}
