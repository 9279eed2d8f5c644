import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

const FUSE = "NODE_SEA_FUSE_fce680ab2cc467b6e072b8b5df1996b2";

/**
 * Puts one CommonJS script inside a copy of the running Node, at `path` or on Windows `path.exe`. Gives that path.
 * `assets` are the paths of files that the script reads from inside, by their names there.
 */
export function makeExecutable(script: string, path: string, assets: Readonly<Record<string, string>> = {}): string {
  const executable = process.platform === "win32" ? `${path}.exe` : path;
  const onMac = process.platform === "darwin";
  const scratch = mkdtempSync(join(tmpdir(), "kready-executable-"));
  const run = (program: string, ...args: string[]): unknown =>
    execFileSync(program, args, { cwd: scratch, stdio: ["ignore", 2, 2] });
  try {
    const config = { main: "main.cjs", output: "main.blob", disableExperimentalSEAWarning: true, useCodeCache: true };
    writeFileSync(join(scratch, config.main), script);
    writeFileSync(join(scratch, "config.json"), JSON.stringify({ ...config, assets }));
    run(process.execPath, "--experimental-sea-config", "config.json");
    mkdirSync(dirname(executable), { recursive: true });
    copyFileSync(process.execPath, executable);
    chmodSync(executable, 0o755);
    if (onMac) run("codesign", "--remove-signature", executable);
    const postject = createRequire(import.meta.url).resolve("postject/dist/cli.js");
    const flags = ["--sentinel-fuse", FUSE, "--macho-segment-name", "NODE_SEA"];
    run(process.execPath, postject, executable, "NODE_SEA_BLOB", config.output, ...flags);
    if (onMac) run("codesign", "--sign", "-", executable);
    return executable;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
