import { join } from "node:path";
import { mistake, placeOf } from "@kready/basics";
import type { Config } from "@kready/engine";
import { hasExtension, isOurs } from "../../input/read-policy-texts.ts";
import type { LayerFile, LayerSource } from "../../model/layer.ts";
import { VENDOR } from "../../model/policy-folder.ts";
import { UsageError } from "../../model/usage-error.ts";
import { digestOfEntry, type Locked, movedFrom, readLock } from "./lock.ts";
import { type Copy, editsOf, readCopy } from "./read-copy.ts";

/**
 * A layer for each source of a config. The files count, whatever the lock says: its index serves only for a file whose
 * digest is the one that it was made from. Throws a UsageError for a source that has not been pulled.
 */
export function openCopies(folder: string, config: Config, cwd: string): Omit<LayerSource, "option">[] {
  const lock = readLock(folder, cwd);
  return (config.spec.sources ?? []).map((source, position) => {
    function refuse(problem: string): never {
      const place = placeOf(config.origin, `sources.${position}`);
      throw new UsageError([mistake("not-pulled", `source "${source.name}" ${problem}; run \`kready pull\``, place)]);
    }
    const name = join(folder, VENDOR, source.name);
    const locked = lock.find((each) => each.name === source.name);
    const copy = readCopy(name, cwd);
    if (!locked || copy.size === 0) refuse("has not been pulled");
    const moved = movedFrom(locked, source);
    if (moved) refuse(`has not been pulled as it is now: ${moved}`);
    const edits = editsOf(copy, locked.files);
    const lost = edits.find(({ change }) => change === "deleted");
    if (lost) refuse(`lacks ${lost.path}, so delete ${name}`);

    const edited = edits.length > 0 || digestOfEntry(locked) !== locked.digest;
    const { git, ref, commit } = locked;
    const notices = edited
      ? [`${name} or its lock has been edited, and the files count as they are; see \`kready pull --check\``]
      : [];
    const files = filesOf(copy, name, edited ? {} : locked.index);
    return { name, notices, pulled: { name: source.name, git, ref, commit, edited }, read: async () => files };
  });
}

/** The policy, gate and test files of a copy that is in `folder`. The others are the samples of tests. */
export function filesOf(copy: Copy, folder: string, index: Locked["index"] = {}): LayerFile[] {
  return Array.from(copy, ([path, text]) => ({ path: join(folder, path), text, heads: index[path] })).filter(
    (file) => hasExtension(file.path) && (file.heads || isOurs(file)),
  );
}
