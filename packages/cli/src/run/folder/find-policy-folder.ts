import { existsSync, lstatSync, type Stats, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { POLICY_FOLDER } from "../../model/policy-folder.ts";
import type { Surroundings } from "../../model/surroundings.ts";
import { ON_WINDOWS } from "../../system/platform.ts";

const ANYONE_WRITES = 0o002;
/** The mark of a folder that is meant for all users, such as /tmp. */
const STICKY = 0o1000;

/** What the search found. */
export interface Found {
  readonly path?: string;
  readonly passedOver?: string;
  /** The `.kready` folders further up in the same repository, the nearest first. */
  readonly above?: readonly string[];
}

/**
 * The nearest `.kready` from `cwd` up to the root of its repository, relative to `cwd`. Outside a repository, one that
 * another user could have put in the way is passed over.
 */
export function findPolicyFolder(surroundings: Surroundings): Found {
  const { cwd } = surroundings;
  const folders = [resolve(cwd)];
  for (let at = resolve(cwd); at !== dirname(at); at = dirname(at)) folders.push(dirname(at));
  const root = folders.findIndex((folder) => isRepository(folder, surroundings));
  const nearest = folders.findIndex((folder) => statOf(join(folder, POLICY_FOLDER)));
  if (nearest < 0 || (root >= 0 && nearest > root)) return {};
  const found = join(folders[nearest] as string, POLICY_FOLDER);
  const path = relative(cwd, found) || ".";
  if (root >= 0) {
    const above = folders.slice(nearest + 1, root + 1).map((folder) => join(folder, POLICY_FOLDER));
    return { path, above: above.filter(statOf).map((each) => relative(cwd, each)) };
  }
  const isSafe =
    nearest === 0
      ? !isAnothersInSharedFolder(found, surroundings)
      : [...folders.slice(1, nearest + 1), found].every((folder) => isPrivate(folder, surroundings));
  return isSafe ? { path } : { passedOver: path };
}

/** A checkout may be another user's, and open to all. But a `.git` that a stranger has dropped in a folder makes none. */
function isRepository(folder: string, { cwd, uid }: Surroundings): boolean {
  const git = statOf(join(folder, ".git"));
  const holder = git && statOf(folder);
  if (!git || !holder) return false;
  if (!(holder.mode & ANYONE_WRITES)) return true;
  return !(holder.mode & STICKY) && [uid, holder.uid, statOf(cwd)?.uid].includes(git.uid);
}

function isPrivate(folder: string, { env, uid }: Surroundings): boolean {
  // Node does not see who may write there. A profile is its user's alone, and anyone may add a folder to a drive.
  if (ON_WINDOWS)
    return !!env.USERPROFILE && join(folder, sep).toLowerCase().startsWith(join(env.USERPROFILE, sep).toLowerCase());
  const stats = statOf(folder);
  return !!stats && stats.uid === uid && !(stats.mode & ANYONE_WRITES);
}

/** The entry itself counts, since a stranger's link may lead to anyone's folder. */
function isAnothersInSharedFolder(path: string, { uid }: Surroundings): boolean {
  const holder = statSync(dirname(path));
  return !!(holder.mode & STICKY) && ![uid, holder.uid].includes(lstatSync(path).uid);
}

function statOf(path: string): Stats | undefined {
  return existsSync(path) ? statSync(path) : undefined;
}
