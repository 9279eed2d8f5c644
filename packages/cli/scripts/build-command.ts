import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { bundleOptions } from "./bundle-options.ts";

/** What is large and seldom needed, by the file that it gets to itself. */
const APART = {
  grpc: "@grpc/grpc-js",
  protobuf: "protobufjs",
  socks: "socks",
  yaml: "yaml",
  texts: "@kready/policies/texts",
};

/** The command takes the catalogue in a form that parses each policy only when it is used. */
const CATALOGUE = {
  "@kready/policies": "../policies/generated/lazy.ts",
  "@kready/policies/gates": "../policies/generated/gates.ts",
};

const WRITE_CACHE = `
  const { script, cachePath } = require(process.argv[1]);
  process.on("exit", () => require("node:fs").writeFileSync(cachePath, script.createCachedData()));`;

/** Writes `bin.cjs` and all that it loads. `alias` replaces modules. Gives the paths of the bundled sources. */
export async function buildCommand(outdir: string, alias: Readonly<Record<string, string>> = {}): Promise<string[]> {
  const options = { ...bundleOptions, outdir, metafile: true } as const;
  const files = Object.entries(APART).map(([file, name]) => [name, `./${file}.cjs`] as const);
  const parts = await build({
    ...options,
    entryPoints: { ...APART, bin: "src/launch.ts" },
    outExtension: { ".js": ".cjs" },
  });
  const command = await build({
    ...options,
    entryPoints: { command: "src/bin.ts" },
    alias: { ...Object.fromEntries(files), ...CATALOGUE, ...alias },
    external: files.map(([, file]) => file),
    supported: { "dynamic-import": false },
  });
  const path = join(outdir, "command.js");
  writeFileSync(path, `(function (require) {${readFileSync(path, "utf8")}})`);

  // A function is only compiled, and so cached, once it has been called. Pods are what most runs end up judging.
  const input = "apiVersion: v1\nkind: Pod\nstatus: {phase: Running, conditions: [{type: Ready, status: 'True'}]}\n";
  const args = ["-e", WRITE_CACHE, join(outdir, "bin.cjs"), "check", "--local", "-f", "-"];
  execFileSync(process.execPath, args, { input, cwd: options.absWorkingDir });
  return [parts, command].flatMap(({ metafile }) => Object.keys(metafile.inputs));
}
