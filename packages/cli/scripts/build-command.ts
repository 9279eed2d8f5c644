import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { build, type Plugin } from "esbuild";
import { bundleOptions } from "./bundle-options.ts";

/** What is large and seldom needed, by the part that each gets to itself. */
const LIBRARIES = {
  grpc: "@grpc/grpc-js",
  metrics: "prom-client",
  protobuf: "protobufjs",
  socks: "socks",
  websocket: "ws",
  yaml: "yaml",
  texts: "@kready/policies/texts",
};

/** Modules of the engine that export only functions, and share nothing with it. Each is loaded at its first call. */
const DEFERRED = Object.fromEntries(
  [
    "src/expression/stock.ts",
    "src/expression/library/compile-pattern.ts",
    "src/expression/find-json-path.ts",
    ...["config", "health-gate", "health-policy", "health-policy-test"].map((kind) => `generated/validate-${kind}.js`),
  ].map((path) => [parse(path).name, `../engine/${path}`]),
);

/** The command takes the catalogue in a form that parses each policy only when it is used. */
const CATALOGUE = {
  "@kready/policies": "../policies/generated/lazy.js",
  "@kready/policies/gates": "../policies/generated/gates.ts",
};

/** Points the command at its other parts. */
const linkParts: Plugin = {
  name: "link-parts",
  setup(build) {
    for (const [part, name] of Object.entries(LIBRARIES)) {
      build.onResolve({ filter: new RegExp(`^${name}$`) }, () => ({ path: `./${part}.js`, external: true }));
    }
    for (const [part, path] of Object.entries(DEFERRED)) {
      build.onLoad({ filter: new RegExp(`[\\\\/]${basename(path)}$`) }, async () => {
        const stub = (name: string): string =>
          `export const ${name} = (...args) => require("./${part}.js").${name}(...args);`;
        return { contents: (await exportsOf(path)).map(stub).join("") };
      });
    }
  },
};

async function exportsOf(path: string): Promise<string[]> {
  const options = { ...bundleOptions, bundle: false, format: "esm", write: false, metafile: true } as const;
  const { metafile } = await build({ ...options, entryPoints: [path] });
  return Object.values(metafile.outputs).flatMap(({ exports }) => exports);
}

/** Writes `bin.cjs`, and in `command/` all that it loads. `alias` replaces modules. Gives the paths of the bundled sources. */
export async function buildCommand(outdir: string, alias: Readonly<Record<string, string>> = {}): Promise<string[]> {
  const options = { ...bundleOptions, outdir: join(outdir, "command"), metafile: true } as const;
  const parts = { ...LIBRARIES, ...DEFERRED };
  const built = await Promise.all([
    build({ ...options, entryPoints: parts }),
    build({
      ...options,
      entryPoints: { command: "src/bin.ts" },
      plugins: [...options.plugins, linkParts],
      alias: { ...CATALOGUE, ...alias },
      external: Object.keys(DEFERRED).map((part) => `./${part}.js`),
      loader: { ".data": "copy" },
      supported: { "dynamic-import": false },
    }),
    build({ ...options, outdir, entryPoints: { bin: "src/launch.ts" }, outExtension: { ".js": ".cjs" } }),
  ]);
  for (const part of ["command", ...Object.keys(parts)]) wrap(join(options.outdir, `${part}.js`));
  await writeCodeCaches(outdir);
  return built.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}

/** The launcher reads a part as Latin-1, which needs no decoding. The bundler leaves regular expressions unescaped. */
function wrap(path: string): void {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const code = readFileSync(path, "utf8").replace(/[\u0080-\uffff]/g, escaped);
  writeFileSync(path, `(function (module, exports, require) {${code}})`);
}

async function writeCodeCaches(outdir: string): Promise<void> {
  const { outputFiles } = await build({ ...bundleOptions, entryPoints: ["scripts/write-code-cache.ts"], write: false });
  const args = ["-e", outputFiles.map(({ text }) => text).join(""), join(outdir, "bin.cjs")];
  // Nothing of the builder's own, such as a proxy or a kubeconfig, may bear on that run.
  const env = { SystemRoot: process.env.SystemRoot };
  execFileSync(process.execPath, args, { cwd: outdir, env, stdio: "pipe" });
}
