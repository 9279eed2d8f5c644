// Bundles the command and the library, and puts the schemas and the licences beside them.
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { buildCommand } from "./build-command.ts";
import { bundleOptions } from "./bundle-options.ts";
import { licencesOf } from "./licences-of.ts";

const root = bundleOptions.absWorkingDir;
const outdir = join(root, "dist");
rmSync(outdir, { recursive: true, force: true });
const inputs = await buildCommand(outdir);
// kubectl completes a plugin's arguments through a program of another name.
const completer = '#!/usr/bin/env node\nprocess.argv.splice(2, 0, "__complete");\nrequire("./bin.cjs");\n';
writeFileSync(join(outdir, "complete.cjs"), completer, { mode: 0o755 });
await build({
  ...bundleOptions,
  entryPoints: ["src/index.ts"],
  outdir,
  format: "esm",
  splitting: true,
  // Some of the libraries are CommonJS.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
});
// It is on its own, so that it takes nothing of Node's with it.
await build({ ...bundleOptions, entryPoints: ["src/objects.ts"], outdir, format: "esm", platform: "neutral" });
cpSync(join(root, "../../schemas"), join(outdir, "schemas"), { recursive: true });

writeFileSync(join(outdir, "THIRD-PARTY-LICENSES"), licencesOf(inputs, root));
