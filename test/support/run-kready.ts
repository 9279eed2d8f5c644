import { type ChildProcess, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFailed, onTestFinished } from "vitest";

/** The repository's root. */
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The built command. */
export const KREADY = join(ROOT, "packages/cli/dist/bin.cjs");

/** A home and a kubeconfig that do not exist, so that no test can reach the machine's cluster. */
export const ISOLATED_ENV = {
  HOME: join(ROOT, ".cache/no-home"),
  KUBECONFIG: join(ROOT, ".cache/no-kubeconfig"),
  PATH: process.env.PATH,
};

/** How to run the command. `env` is added to `ISOLATED_ENV`. */
export interface RunOptions {
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string | undefined>>;
  readonly input?: string | Uint8Array;
}

/** How a run ended. */
export interface RunResult {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** A run that is under way. */
export interface Running {
  readonly child: ChildProcess;
  readonly done: Promise<RunResult>;
  /** Resolves once stdout or stderr matches, and rejects if the command ends first. */
  says(pattern: RegExp): Promise<void>;
}

/** Starts the command inside a test. It is killed when the test ends. */
export function startKready(args: readonly string[], options?: RunOptions): Running {
  return startProgram(process.execPath, [KREADY, ...args], options);
}

/** Starts any program in the same way. */
export function startProgram(program: string, args: readonly string[], options: RunOptions = {}): Running {
  const { cwd = ROOT, env, input } = options;
  const child = spawn(program, args, { cwd, env: { ...ISOLATED_ENV, ...env } });
  const output = { stdout: "", stderr: "" };
  onTestFinished(() => void child.kill("SIGKILL"));
  onTestFailed(() => console.error(`${args.join(" ")}\n${(output.stderr + output.stdout).slice(-2000)}`));
  const listeners = new Set<() => void>();
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
      for (const listener of listeners) listener();
    });
  }
  child.stdin.on("error", () => {}).end(input);
  const done = new Promise<RunResult>((resolve) => child.on("close", (code) => resolve({ code, ...output })));
  const says = (pattern: RegExp): Promise<void> =>
    new Promise((resolve, reject) => {
      const look = (): void => void (pattern.test(output.stdout + output.stderr) && resolve());
      listeners.add(look);
      look();
      void done.then((result) => reject(new Error(`it ended without saying ${pattern}: ${JSON.stringify(result)}`)));
    });
  return { child, done, says };
}

/** Runs the command to its end. */
export function kready(args: readonly string[], options?: RunOptions): Promise<RunResult> {
  return startKready(args, options).done;
}

/** A folder with these files, which is the root of a repository and is removed when the test ends. */
export function folderWith(files: Readonly<Record<string, string | Uint8Array>> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "kready-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries({ ".git/HEAD": "", ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
