import { join } from "node:path";
import { LOCK, VENDOR } from "../../model/policy-folder.ts";
import { headsOf } from "../../run/folder/deferred-policies.ts";
import { digestOfEntry, type Locked, movedFrom } from "../../run/folder/lock.ts";
import { type Copy, editsOf } from "../../run/folder/read-copy.ts";
import { load } from "../read-workspace.ts";
import type { Folder } from "./find-folder.ts";

/** A sentence for each way in which the copies, the lock and the config disagree. */
export function disagreements(
  { path, config }: Folder,
  lock: readonly Locked[],
  copies: ReadonlyMap<string, Copy>,
): string[] {
  const { sources = [] } = config.spec;
  const names = new Set([...sources.map(({ name }) => name), ...lock.map(({ name }) => name), ...copies.keys()]);
  const ofEach = [...names].flatMap((name) => {
    const source = sources.find((each) => each.name === name);
    const locked = lock.find((each) => each.name === name);
    const [copy, folder] = [copies.get(name), join(path, VENDOR, name)];
    if (!source)
      return `${locked ? `source "${name}" is in the lock` : `${folder} is there`}, but the config has no such source`;
    if (!locked || !copy) return `source "${name}" has not been pulled`;
    const moved = movedFrom(locked, source);
    const edits = editLines(folder, copy, locked);
    const isForged = edits.length === 0 && !isTrue(locked, copy);
    return [
      ...(moved ? [`source "${name}" is out of date: ${moved}`] : []),
      ...edits,
      ...(isForged ? [`${join(path, LOCK)} has been edited where it tells of source "${name}"`] : []),
    ];
  });
  // The order decides which policy counts, and what each can extend. A pull has tried only that of the lock.
  const [wanted, tried] = [sources, lock].map((each) => each.map(({ name }) => name).join(", "));
  if (ofEach.length > 0 || wanted === tried) return ofEach;
  return [`the order of the sources is ${wanted} in the config, and ${tried} in the lock`];
}

/** A sentence for each file of a copy that is not as it was pulled. */
export function editLines(folder: string, copy: Copy, locked: Locked | undefined): string[] {
  return editsOf(copy, locked?.files ?? {}).map(({ path, change }) => `${join(folder, path)} has been ${change}`);
}

/** Whether an entry is as `pull` wrote it, and its index says what the files do. */
export function isTrue(locked: Locked, copy: Copy): boolean {
  const index = Object.keys(locked.index).map((path) => [path, load({ path, text: copy.get(path) ?? "" })] as const);
  const found = Object.fromEntries(index.map(([path, file]) => [path, headsOf(file) ?? []]));
  return [locked, { ...locked, index: found }].every((entry) => digestOfEntry(entry) === locked.digest);
}
