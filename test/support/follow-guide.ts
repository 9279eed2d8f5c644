import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { expect } from "vitest";
import { folderWith, KREADY, ROOT, type Running, startProgram } from "./run-kready.ts";
import { GIT_ENV, write } from "./sources.ts";

/** Where a page is followed, and what happens around its commands. */
export interface Scene {
  readonly cwd: string;
  readonly env?: Readonly<Record<string, string>>;
  /** The paths of programs that its commands call, beside kready and git. */
  readonly programs?: readonly string[];
  /** What differs from one run to the next, and is not compared. With any, the width of columns is not compared either. */
  readonly varies?: readonly RegExp[];
  /** Each is played beside the first command that has its key in it, and must start that command itself. */
  readonly around?: Readonly<Record<string, (start: () => Running) => Promise<unknown>>>;
}

/** The fenced blocks of a page. */
export function blocksOf(page: string): { language: string; text: string }[] {
  const blocks = readFileSync(join(ROOT, page), "utf8").matchAll(/^```(\w+)\n(.*?)^```/gms);
  return Array.from(blocks, ([, language = "", text = ""]) => ({ language, text }));
}

/**
 * Does what a page says, and gives the exit code of each of its kready commands.
 *
 * A block that begins with `# PATH` is written to that file, and a `diff` is applied. In a `console` block, each command is
 * run by a shell, and must print what follows it, on stdout or stderr.
 */
export async function followGuide(page: string, scene: Scene): Promise<(number | null)[]> {
  const shell = openShell(scene);
  const codes: (number | null)[] = [];
  for (const { language, text } of blocksOf(page)) {
    const path = /^# (\S+\.\w+)\n/.exec(text)?.[1];
    if (path) write(scene.cwd, { [path]: text });
    if (language === "diff") patch(scene.cwd, text);
    if (language !== "console") continue;
    for (const [, command = "", shown = ""] of text.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm)) {
      const { code, printed } = await shell.run(command);
      if (!isShownBy(printed, shown, scene.varies)) expect(printed, command).toBe(shown);
      if (/^(kready|npm start) /.test(command)) codes.push(code);
    }
  }
  expect(shell.unplayed(), "scenes that no command matched").toEqual([]);
  return codes;
}

/** Whether a page shows this output truly. A line that is only `…` stands for any lines. */
export function isShownBy(printed: string, shown: string, varies: readonly RegExp[] = []): boolean {
  const steady = (text: string) =>
    varies.length === 0 ? text : varies.reduce((rest, part) => rest.replace(part, "_"), text).replace(/ +/g, " ");
  const parts = steady(shown).split(/^…\n/m);
  const literal = (part: string) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(`^${parts.map(literal).join("(?:[^\\n]*\\n)*")}$`).test(steady(printed));
}

/** A shell that remembers its folder and its last exit code. */
function openShell({ cwd, env, programs = [], around = {} }: Scene) {
  const bin = folderWith({ kready: `#!/bin/sh\nexec "${process.execPath}" "${KREADY}" "$@"\n` });
  chmodSync(join(bin, "kready"), 0o755);
  const PATH = [bin, ...programs.map((program) => dirname(program)), GIT_ENV.PATH].join(delimiter);
  const unplayed = new Map(Object.entries(around));
  let [folder, code]: [string, number | null] = [cwd, 0];

  async function run(command: string): Promise<{ code: number | null; printed: string }> {
    if (command.startsWith("cd ")) {
      folder = resolve(folder, command.slice("cd ".length));
      return { code: 0, printed: "" };
    }
    const line = command.replace("npm start --", "kready").replace("$?", `${code}`);
    let running: Running | undefined;
    const start = (): Running => {
      running = startProgram("sh", ["-c", `exec 2>&1 ${line}`], { cwd: folder, env: { ...GIT_ENV, PATH, ...env } });
      return running;
    };
    const [key = "", play = (begin: typeof start) => begin()] =
      [...unplayed].find(([each]) => command.includes(each)) ?? [];
    unplayed.delete(key);
    await play(start);
    if (!running) throw new Error(`the scene "${key}" did not start its command`);
    const ended = await running.done;
    code = ended.code;
    return { code, printed: ended.stdout };
  }
  return { run, unplayed: () => [...unplayed.keys()] };
}

function patch(folder: string, diff: string): void {
  const [header = "", ...lines] = diff.trimEnd().split("\n");
  const without = (sign: string) => lines.flatMap((line) => (line[0] === sign ? [] : `${line.slice(1)}\n`)).join("");
  const path = join(folder, header.slice("--- ".length));
  const before = readFileSync(path, "utf8");
  expect(before).toContain(without("+"));
  writeFileSync(path, before.split(without("+")).join(without("-")));
}
