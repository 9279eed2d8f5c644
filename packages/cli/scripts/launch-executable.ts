// The single executable's launcher. Like src/launch.ts it runs the command from the code cache, but finds both inside.
import { getRawAsset } from "node:sea";
import { compileFunction, Script } from "node:vm";

const bytesOf = (name: string): Buffer => Buffer.from(getRawAsset(name) as ArrayBuffer);

const parts = new Map<string, { exports: unknown }>();

/** Gives Node's own modules, and the parts that the build keeps in files of their own. */
function load(name: string): unknown {
  if (!name.startsWith("./")) return require(name);
  const module = parts.get(name) ?? { exports: {} };
  if (!parts.has(name)) {
    parts.set(name, module);
    const run = compileFunction(bytesOf(name.slice(2)).toString(), ["module", "exports", "require"]);
    run(module, module.exports, load);
  }
  return module.exports;
}

const source = bytesOf("command.js").toString("latin1");
new Script(source, { filename: "command.js", cachedData: bytesOf("command.cache") }).runInThisContext()(load);
