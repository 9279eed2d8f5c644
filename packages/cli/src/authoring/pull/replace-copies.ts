import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { LOCK, VENDOR } from "../../model/policy-folder.ts";
import { UsageError } from "../../model/usage-error.ts";
import { lockText } from "../../run/folder/lock.ts";
import { describeError } from "../../system/describe-error.ts";
import type { Pinned } from "./choose-files.ts";

/**
 * Puts these copies and their lock in the place of the old ones, or throws a UsageError and leaves those. All is written
 * aside and then renamed, and nothing is awaited, so that no signal is handled half way.
 */
export function replaceCopies(folder: string, sources: readonly Pinned[], cwd: string): void {
  const [vendor, lock] = [resolve(cwd, folder, VENDOR), resolve(cwd, folder, LOCK)];
  const undoing: [from: string, to: string][] = [];
  function move(from: string, to: string): void {
    renameSync(from, to);
    undoing.unshift([to, from]);
  }
  let aside: string | undefined;
  try {
    // A name that begins with two dots is never read for policies, should a power cut leave it.
    aside = mkdtempSync(resolve(cwd, folder, "..pull-"));
    mkdirSync(join(aside, VENDOR));
    for (const { locked, copy } of sources) {
      for (const [name, text] of copy) {
        const path = join(aside, VENDOR, locked.name, name);
        mkdirSync(dirname(path), { recursive: true });
        // Where case does not count, two names may be one file.
        writeFileSync(path, text, { flag: "wx" });
      }
    }
    writeFileSync(join(aside, LOCK), lockText(sources.map(({ locked }) => locked)));
    if (existsSync(vendor)) move(vendor, join(aside, "old"));
    move(join(aside, VENDOR), vendor);
    renameSync(join(aside, LOCK), lock);
  } catch (error) {
    for (const [from, to] of undoing) renameSync(from, to);
    if (aside) rmSync(aside, { recursive: true, force: true });
    throw new UsageError(`${folder} could not be written, and is as it was: ${describeError(error)}`);
  }
  rmSync(aside, { recursive: true, force: true });
}
