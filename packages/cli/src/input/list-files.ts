import type { Dirent } from "node:fs";
import { readdir, realpath, stat } from "node:fs/promises";
import { extname, join, resolve, sep } from "node:path";
import { LOCK, VENDOR } from "../model/policy-folder.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { unreadable } from "./unreadable.ts";

/**
 * `path` itself if it is a file, whatever its name; else the files under it that end in one of `extensions` (such as
 * ".yaml"), sorted by name within each folder. The results begin with `path` as it was given. Links are followed, and
 * each folder is read once. The copies of sources beside a lock are left out. Throws a UsageError if something cannot be read.
 */
export async function listFiles(path: string, { cwd }: Surroundings, extensions: readonly string[]): Promise<string[]> {
  const seen = new Set<string>();

  async function walk(folder: string, realParent?: string): Promise<string[]> {
    const real = join(await realpath(resolve(cwd, folder)).catch(refuse(folder)), sep);
    const leadsBack = realParent?.startsWith(real);
    if (leadsBack || seen.has(real)) return [];
    seen.add(real);
    const entries = await readdir(real, { withFileTypes: true }).catch(refuse(folder));
    const files: string[][] = [];
    const hasCopies = entries.some(({ name }) => name === LOCK);
    for (const entry of entries.filter(isOwn).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (hasCopies && entry.name === VENDOR) continue;
      const child = join(folder, entry.name);
      if (await isFolder(entry, child)) files.push(await walk(child, real));
      else if (extensions.some((extension) => entry.name.toLowerCase().endsWith(extension))) files.push([child]);
    }
    return files.flat();
  }

  /** A broken link with no extension was probably to a folder, whose files must not be left out in silence. */
  async function isFolder(entry: Dirent, child: string): Promise<boolean> {
    if (!entry.isSymbolicLink()) return entry.isDirectory();
    const target = await stat(resolve(cwd, child)).catch(extname(child) === "" ? refuse(child) : () => undefined);
    return target?.isDirectory() ?? false;
  }

  const stats = await stat(resolve(cwd, path)).catch(refuse(path));
  return stats.isDirectory() ? walk(path) : [path];
}

/** A mounted ConfigMap holds each file twice: as a link, and under a folder whose name begins with two dots. */
function isOwn({ name }: Dirent): boolean {
  return !name.startsWith("..");
}

function refuse(path: string): (error: unknown) => never {
  return (error) => {
    throw unreadable(path, error);
  };
}
