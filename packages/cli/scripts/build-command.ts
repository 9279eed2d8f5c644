import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { bundleOptions } from "./bundle-options.ts";

/** What is large and seldom needed, by the file that it gets to itself. */
const APART = {
  grpc: "@grpc/grpc-js",
  metrics: "prom-client",
  protobuf: "protobufjs",
  socks: "socks",
  websocket: "ws",
  yaml: "yaml",
  texts: "@kready/policies/texts",
};

/** The command takes the catalogue in a form that parses each policy only when it is used. */
const CATALOGUE = {
  "@kready/policies": "../policies/generated/lazy.ts",
  "@kready/policies/gates": "../policies/generated/gates.ts",
};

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
  // The launcher reads it as Latin-1, which needs no decoding. The bundler leaves regular expressions unescaped.
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(path, `(function (require) {${readFileSync(path, "utf8").replace(/[\u0080-\uffff]/g, escaped)}})`);

  const { outputFiles } = await build({ ...bundleOptions, entryPoints: ["scripts/write-code-cache.ts"], write: false });
  const args = ["-e", outputFiles.map(({ text }) => text).join(""), join(outdir, "bin.cjs")];
  // Nothing of the builder's own, such as a proxy or a kubeconfig, may bear on that run.
  const env = { SystemRoot: process.env.SystemRoot };
  execFileSync(process.execPath, args, { cwd: outdir, env, stdio: "pipe" });
  return [parts, command].flatMap(({ metafile }) => Object.keys(metafile.inputs));
}
