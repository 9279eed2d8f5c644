import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { scratch } from "./connection-fixtures.ts";
import { hasPrograms, requireProgram } from "./programs.ts";
import { KREADY, ROOT, type RunOptions, type RunResult } from "./run-kready.ts";

const IS_WINDOWS = process.platform === "win32";

/** Node for Windows: this one, or the one that `.ci/run` installs for wine. */
const NODE = IS_WINDOWS ? process.execPath : join(ROOT, ".cache/node-windows/node.exe");

/** Wine keeps its Windows under .cache, and must download nothing. */
const WINE_ENV = {
  PATH: process.env.PATH,
  LC_ALL: "C.UTF-8",
  WINEPREFIX: join(ROOT, ".cache/wine"),
  WINEDLLOVERRIDES: "mscoree,mshtml=",
  WINEDEBUG: "-all",
};

/** A path as a Windows program sees it. Wine shows the whole machine as drive Z. */
export function windowsPath(path: string): string {
  return IS_WINDOWS ? path : `Z:${path.replaceAll("/", "\\")}`;
}

/** Node's path, for a batch file or a command. */
export const WINDOWS_NODE = windowsPath(NODE);

/** Whether this is Windows, or has wine and Node for Windows. What is missing is announced, as by `hasPrograms`. */
export function canRunWindows(): boolean {
  return IS_WINDOWS || hasPrograms("wine", ...(existsSync(NODE) ? [] : [".cache/node-windows/node.exe"]));
}

/** Keeps wine running for the enclosing suite. */
export function sharedWindows(): void {
  if (IS_WINDOWS) return;
  const run = (program: string, ...args: string[]) =>
    spawnSync(requireProgram(program), args, { env: WINE_ENV, stdio: "ignore" });
  beforeAll(() => {
    run("wineboot", "--init");
    run("winecfg", "-v", "win10");
  });
  // This ends the programs of this WINEPREFIX alone.
  afterAll(() => void run("wineserver", "--kill"));
}

/** Runs the command on Windows. `env.PATH` is added to Windows' own. Wine cannot use Unix pipes, so files stand in. */
export async function kreadyOnWindows(args: readonly string[], options: RunOptions = {}): Promise<RunResult> {
  const { dir, write } = scratch();
  const files = [write("in", Buffer.from(options.input ?? "")), write("out", ""), write("err", "")] as const;
  const stdio = files.map((file, index) => openSync(file, index === 0 ? "r" : "w"));
  // Wine sets the home folder's variables and PATH itself, so they are set again inside.
  const { PATH, ...env } = { KUBECONFIG: windowsPath(join(dir, "none")), PATH: "", ...options.env };
  const setUp = `Object.assign(process.env, ${JSON.stringify(env)}); process.env.PATH += ${JSON.stringify(`;${PATH}`)};`;
  const words = ["--require", windowsPath(write("set-up.cjs", setUp)), windowsPath(KREADY), ...args];
  const cwd = options.cwd ?? dir;
  const child = IS_WINDOWS
    ? spawn(NODE, words, { cwd, stdio })
    : spawn(requireProgram("wine"), [NODE, ...words], { cwd, stdio, env: WINE_ENV });
  onTestFinished(() => void child.kill("SIGKILL"));
  for (const descriptor of stdio) closeSync(descriptor);
  const [code] = await once(child, "exit");
  return { code, stdout: readFileSync(files[1], "utf8"), stderr: readFileSync(files[2], "utf8") };
}
