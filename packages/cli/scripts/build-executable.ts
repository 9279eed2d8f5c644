// `npm run executable [-- FOLDER]`: the command as one file that needs no Node.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { buildCommand } from "./build-command.ts";
import { bundleOptions } from "./bundle-options.ts";
import { makeExecutable } from "./make-executable.ts";

const built = mkdtempSync(join(tmpdir(), "kready-command-"));
try {
  await buildCommand(built);
  const parts = join(built, "command");
  const assets = Object.fromEntries(readdirSync(parts).map((file) => [file, join(parts, file)]));
  const { outputFiles } = await build({
    ...bundleOptions,
    entryPoints: ["scripts/launch-executable.ts"],
    define: { ASSETS: JSON.stringify(Object.keys(assets)) },
    write: false,
  });
  const launcher = outputFiles.map(({ text }) => text).join("");
  console.log(makeExecutable(launcher, resolve(process.argv[2] ?? "dist", "kready"), assets));
} finally {
  rmSync(built, { recursive: true, force: true });
}
