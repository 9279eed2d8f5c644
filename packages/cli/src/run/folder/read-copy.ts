import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { unreadable } from "../../input/unreadable.ts";
import { decodeText } from "../../system/decode-text.ts";
import { digestOf, type Locked } from "./lock.ts";

/** The files of a source: each text by its path, which has forward slashes. */
export type Copy = ReadonlyMap<string, string>;

/** What file managers leave in any folder that they show. */
export const LITTER = [".DS_Store", "Thumbs.db"];

/** All that is in a source's copy, or nothing if there is none. A link is not followed, and reads as empty. */
export function readCopy(folder: string, cwd: string): Copy {
  const root = resolve(cwd, folder);
  const walk = (prefix: string): [string, string][] =>
    readdirSync(join(root, prefix), { withFileTypes: true }).flatMap((entry): [string, string][] => {
      const path = prefix + entry.name;
      if (entry.isDirectory()) return walk(`${path}/`);
      if (LITTER.includes(entry.name)) return [];
      return [[path, entry.isFile() ? decodeText(readFileSync(`${root}/${path}`)) : ""]];
    });
  try {
    return new Map(existsSync(root) ? walk("").sort(([a], [b]) => (a < b ? -1 : 1)) : []);
  } catch (error) {
    throw unreadable(folder, error);
  }
}

/** A file of a copy that is not as it was pulled. */
export interface Edit {
  readonly path: string;
  readonly change: "added" | "edited" | "deleted";
}

/** How a copy differs from the digests in a lock. */
export function editsOf(copy: Copy, files: Locked["files"]): Edit[] {
  return [...new Set([...Object.keys(files), ...copy.keys()])].flatMap((path): Edit[] => {
    const text = copy.get(path);
    if (text === undefined) return [{ path, change: "deleted" }];
    if (!Object.hasOwn(files, path)) return [{ path, change: "added" }];
    return digestOf(text) === files[path] ? [] : [{ path, change: "edited" }];
  });
}
