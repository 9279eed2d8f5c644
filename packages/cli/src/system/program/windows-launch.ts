import { statSync } from "node:fs";
import { win32 } from "node:path";
import type { Surroundings } from "../../model/surroundings.ts";

/** What to hand to `spawn`. */
export interface Launch {
  readonly file: string;
  readonly args: readonly string[];
  readonly env: Surroundings["env"];
  readonly windowsVerbatimArguments?: boolean;
}

/** Finds a program as Go does on Windows, and has cmd.exe start it if it is a batch file. Throws if it cannot. */
export function windowsLaunch({ file, args, env: mixedCase }: Launch, cwd: string): Launch {
  // Windows ignores the case of names, so of `Path` and `PATH` the later one must win.
  const byName = new Map(Object.entries(mixedCase).map((entry) => [entry[0].toUpperCase(), entry]));
  const env = Object.fromEntries(byName.values());
  const variable = (name: string): string | undefined => byName.get(name)?.[1] || undefined;

  const path = candidates(file, cwd, variable).find(isFile);
  if (path === undefined) throw Object.assign(new Error(`${file} was not found`), { code: "ENOENT" });
  if (!/\.(cmd|bat)$/i.test(path)) return { file: path, args, env };

  const namesVariable = (word: string) =>
    word
      .split("%")
      .slice(1, -1)
      .some((name) => variable(name.toUpperCase().replace(/:.*/, "")));
  // A batch file that hands its arguments on with `call` would put in the value.
  if (args.some(namesVariable)) throw new Error("a batch file cannot take an argument that names a %VARIABLE%");

  // cmd.exe puts in a variable's value once, and looks for no further variables in it. So any other % is safe.
  const words = [path, ...args].map((word, index) => [`KREADY_WORD_${index}`, quoteForBatch(word)] as const);
  const line = words.map(([name]) => `%${name}%`).join(" ");
  return {
    file: variable("COMSPEC") ?? win32.join(variable("SYSTEMROOT") ?? "C:\\Windows", "System32", "cmd.exe"),
    args: ["/d", "/v:off", "/s", "/c", `"${line}"`],
    env: { ...env, ...Object.fromEntries(words) },
    windowsVerbatimArguments: true,
  };
}

/** A bare name is never looked for in the working folder, which may be anyone's checkout. */
function candidates(program: string, cwd: string, variable: (name: string) => string | undefined): string[] {
  const extensions = (variable("PATHEXT") ?? ".COM;.EXE;.BAT;.CMD").toLowerCase().split(";").filter(Boolean);
  const names = [...(win32.extname(program) ? [program] : []), ...extensions.map((ending) => program + ending)];
  const searchPath = (variable("PATH") ?? "").replaceAll('"', "").split(";").filter(win32.isAbsolute);
  const folders = /[/\\:]/.test(program) ? [cwd] : searchPath;
  return folders.flatMap((folder) => names.map((name) => win32.resolve(folder, name)));
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Inside quotes cmd.exe gives no character a meaning, and a doubled quote keeps it inside them. */
function quoteForBatch(word: string): string {
  if (/[\r\n]/.test(word)) throw new Error("a batch file cannot take an argument with a line break");
  if (/^[\w./:@\\+-]+$/.test(word)) return word;
  // The program behind the batch file takes backslashes before a quote for escapes.
  return `"${word.replace(/\\+(?="|$)/g, "$&$&").replaceAll('"', '""')}"`;
}
