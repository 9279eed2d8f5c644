import { posix } from "node:path";
import { isOurs, isTestFile } from "../../input/read-policy-texts.ts";
import { POLICY_FOLDER, VENDOR } from "../../model/policy-folder.ts";
import { UsageError } from "../../model/usage-error.ts";
import { headsOf } from "../../run/folder/deferred-policies.ts";
import { addressOf, digestOf, digestOfEntry, type Locked, type Source } from "../../run/folder/lock.ts";
import type { Copy } from "../../run/folder/read-copy.ts";
import { load } from "../read-workspace.ts";
import type { Fetched } from "./fetch-source.ts";

/** A source's files, with what the lock says of them. */
export interface Pinned {
  readonly locked: Locked;
  readonly copy: Copy;
}

/** What could lead out of the copy or into git's own files, and what some system's checkout could not hold. */
const UNSAFE = /(^|\/)(\.*|\.git|git~\d|[^/]*[. ])(\/|$)|[\\:*?"<>|\p{Cc}]/iu;

/**
 * Chooses a source's policies, gates and tests, with the samples that those tests name. Its own config and its own
 * sources are not taken. Throws a UsageError.
 */
export function chooseFiles(source: Source, { commit, texts }: Fetched): Pinned {
  const { name, path: folder } = addressOf(source);
  const isItsOwnCopy = (path: string): boolean => `/${folder}/${path}`.includes(`/${POLICY_FOLDER}/${VENDOR}/`);
  const files = Array.from(texts, ([path, text]) => ({ path, text }))
    .filter((file) => isOurs(file) && !isItsOwnCopy(file.path))
    .map(load)
    .filter(({ locators, diagnostics }) => locators.size + diagnostics.length > 0);
  const layer = files.filter(({ path }) => !isTestFile(path));
  if (layer.length === 0) throw new UsageError(`source "${name}" has no policy or gate under ${folder}`);
  const samples = files.flatMap(({ path, tests }) =>
    tests.flatMap(({ cases }) => cases.flatMap(({ file }) => (file ? posix.join(posix.dirname(path), file) : []))),
  );
  const taken = new Set([...files.map(({ path }) => path), ...samples]);
  const copy = new Map([...texts].filter(([path]) => taken.has(path)).sort(([a], [b]) => (a < b ? -1 : 1)));
  const unsafe = [...copy.keys()].find((path) => UNSAFE.test(path));
  if (unsafe !== undefined) throw new UsageError(`source "${name}" has a file with an unsafe name: ${unsafe}`);

  const entry = {
    ...addressOf(source),
    commit,
    files: Object.fromEntries(Array.from(copy, ([path, text]) => [path, digestOf(text)])),
    index: Object.fromEntries(layer.map((file) => [file.path, headsOf(file)]).filter(([, heads]) => heads)),
  };
  return { copy, locked: { ...entry, digest: digestOfEntry(entry) } };
}
