// The command is built in parts, so that a run pays only for those that it uses. Each runs from V8's code cache if the
// build has left one for this very Node, which saves about two fifths of the time to start.
import { Script } from "node:vm";

/** The name of the file that holds the code cache of a part. */
export function cacheOf(part: string): string {
  return part.replace(/\.js$/, `-${process.version}-${process.platform}-${process.arch}.cache`);
}

/** Runs the command. `read` gives a built file's bytes, if there is such a file. Gives the parts, as they are loaded. */
export function loadParts(read: (file: string) => Buffer | undefined): ReadonlyMap<string, Script> {
  const scripts = new Map<string, Script>();
  const modules = new Map<string, { exports: unknown }>();

  /** What the parts have for `require`. A file that is no script is given as its bytes. */
  function load(name: string): unknown {
    if (!name.startsWith("./")) return require(name);
    const file = name.slice(2);
    if (!file.endsWith(".js")) return read(file);
    const module = modules.get(file) ?? { exports: {} };
    if (modules.has(file)) return module.exports;
    const source = read(file)?.toString("latin1");
    if (source === undefined) throw new Error(`kready's own file command/${file} is missing; install kready again`);
    modules.set(file, module);
    const script = new Script(source, { filename: file, cachedData: read(cacheOf(file)) });
    scripts.set(file, script);
    script.runInThisContext()(module, module.exports, load);
    return module.exports;
  }

  load("./command.js");
  return scripts;
}
