// `npm run executable [-- FOLDER]`: the command inside a copy of the running Node, in Node's single-executable format.
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { buildCommand } from "./build-command.ts";
import { bundleOptions } from "./bundle-options.ts";

const FUSE = "NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2";
const folder = resolve(process.argv[2] ?? "dist");
const executable = join(folder, process.platform === "win32" ? "kready.exe" : "kready");
const scratch = mkdtempSync(join(tmpdir(), "kready-executable-"));
const [main, blob, config] = ["main.cjs", "main.blob", "config.json"].map((name) => join(scratch, name)) as [
  string,
  string,
  string,
];
const run = (program: string, ...args: string[]): unknown => execFileSync(program, args, { stdio: ["ignore", 2, 2] });
const onMac = process.platform === "darwin";

try {
  const built = join(scratch, "built");
  await buildCommand(built);
  const assets = Object.fromEntries(
    readdirSync(built).map((file) => [file.endsWith(".cache") ? "command.cache" : file, join(built, file)]),
  );
  await build({ ...bundleOptions, entryPoints: ["scripts/launch-executable.ts"], outfile: main });
  writeFileSync(config, JSON.stringify({ main, output: blob, assets, disableExperimentalSEAWarning: true }));
  run(process.execPath, "--experimental-sea-config", config);
  mkdirSync(folder, { recursive: true });
  copyFileSync(process.execPath, executable);
  chmodSync(executable, 0o755);
  if (onMac) run("codesign", "--remove-signature", executable);
  const postject = createRequire(import.meta.url).resolve("postject/dist/cli.js");
  run(
    process.execPath,
    postject,
    executable,
    "NODE_SEA_BLOB",
    blob,
    "--sentinel-fuse",
    FUSE,
    "--macho-segment-name",
    "NODE_SEA",
  );
  if (onMac) run("codesign", "--sign", "-", executable);
  console.log(executable);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
