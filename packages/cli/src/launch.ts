#!/usr/bin/env node
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Script } from "node:vm";
import { loadParts } from "./load-parts.ts";

/** The parts that the command has loaded, of which the build makes the code caches. */
export const parts: ReadonlyMap<string, Script> = loadParts((file) => {
  const path = join(__dirname, "command", file);
  return existsSync(path) ? readFileSync(path) : undefined;
});
