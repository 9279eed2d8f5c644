import { lstatSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Config } from "@kready/engine";
import { VENDOR } from "../../model/policy-folder.ts";
import type { Surroundings } from "../../model/surroundings.ts";
import { UsageError } from "../../model/usage-error.ts";
import { findPolicyFolder } from "../../run/folder/find-policy-folder.ts";
import { readOwnFiles } from "../../run/folder/open-folder.ts";
import { type Copy, LITTER, readCopy } from "../../run/folder/read-copy.ts";
import { foldersInForce } from "../../run/load-layers.ts";
import { load, type PolicyFile } from "../read-workspace.ts";

/** A `.kready/` folder as `pull` finds it. */
export interface Folder {
  readonly path: string;
  readonly config: Config;
  readonly own: readonly PolicyFile[];
}

/** The `.kready/` whose config is in force, which must have no mistake. Throws a UsageError. */
export async function findFolder(surroundings: Surroundings): Promise<Folder> {
  const [path] = await foldersInForce(findPolicyFolder(surroundings), surroundings);
  const { files, config } = path ? await readOwnFiles(path, surroundings) : { files: [], config: undefined };
  if (path && config) return { path, config, own: files.map(load) };
  const problems = files.flatMap(({ documents }) => documents?.diagnostics ?? []);
  throw new UsageError(problems.length > 0 ? problems : "there is no Config; name your sources in .kready/config.yaml");
}

/** All that is in its `vendor/`, by name. What is no folder counts as a copy of one file. Throws a UsageError. */
export function readCopies(folder: string, cwd: string): ReadonlyMap<string, Copy> {
  const vendor = join(folder, VENDOR);
  const stats = lstatSync(resolve(cwd, vendor), { throwIfNoEntry: false });
  if (!stats) return new Map();
  if (!stats.isDirectory()) throw new UsageError(`${vendor} must be a folder, and no link or file`);
  const copies = readdirSync(resolve(cwd, vendor), { withFileTypes: true })
    .filter(({ name }) => !LITTER.includes(name))
    .map((entry): [string, Copy] => [
      entry.name,
      entry.isDirectory() ? readCopy(join(vendor, entry.name), cwd) : new Map([["", ""]]),
    ]);
  return new Map(copies.filter(([, copy]) => copy.size > 0));
}
