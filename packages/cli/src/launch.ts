#!/usr/bin/env node
// Runs the bundled command from V8's code cache, which saves about two fifths of the time to start. The build leaves a
// cache for its own Node only; any other compiles the bundle as usual.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const filename = join(__dirname, "command.js");

/** Where the build writes the cache of `script`, once that has run. */
export const cachePath: string = join(
  __dirname,
  `command-${process.version}-${process.platform}-${process.arch}.cache`,
);

/** The command, which is a function of `require`. */
export const script: Script = new Script(readFileSync(filename, "latin1"), {
  filename,
  cachedData: existsSync(cachePath) ? readFileSync(cachePath) : undefined,
});

script.runInThisContext()(require);
