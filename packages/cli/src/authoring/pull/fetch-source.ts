import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MIB } from "../../input/limits.ts";
import { hasExtension } from "../../input/read-policy-texts.ts";
import type { Terminal } from "../../model/terminal.ts";
import { UsageError } from "../../model/usage-error.ts";
import { addressOf, type Source } from "../../run/folder/lock.ts";
import type { Copy } from "../../run/folder/read-copy.ts";
import { decodeText } from "../../system/decode-text.ts";
import { createGit, type Git } from "./create-git.ts";
import { LIMITS } from "./limits.ts";

/** What is under a source's path at one commit. */
export interface Fetched {
  readonly commit: string;
  /** Every YAML and JSON file. */
  readonly texts: Copy;
  /** The links and submodules, which are not followed. */
  readonly links: readonly string[];
}

/**
 * Fetches a source at `ref`. Nothing is checked out: the files are read from git's objects, so no link, hook or filter
 * of the source has any effect. A relative path starts at the terminal's `cwd`. Rejects with a UsageError.
 */
export async function fetchSource(source: Source, ref: string, terminal: Terminal): Promise<Fetched> {
  const scratch = await mkdtemp(join(tmpdir(), "kready-pull-"));
  try {
    const git = createGit(source, scratch, terminal);
    await git(["init", "--quiet", "--bare", "--template="]);
    const commit = await fetchCommit(git, source, ref);
    return { commit, ...(await readTree(git, source, commit)) };
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** After `--`, neither the URL nor the ref can be an option. */
async function fetchCommit(git: Git, source: Source, ref: string): Promise<string> {
  const fetch = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules"];
  let name = "refs/pulled";
  try {
    await git([...fetch, "--depth=1", "--", source.git, `${ref}:${name}`]);
  } catch (error) {
    // A short commit is found only in the history, and so is a whole one on some servers. Others send no less than that.
    const isCommit = /^[0-9a-f]{7,64}$/i.test(ref);
    if (!isCommit && !/shallow/.test(String(error))) throw error;
    const refs = isCommit ? ["refs/heads/*:refs/heads/*", "refs/tags/*:refs/tags/*"] : [`${ref}:${name}`];
    await git([...fetch, "--", source.git, ...refs]);
    if (isCommit) name = ref;
  }
  const commit = await git(["rev-parse", "--verify", `${name}^{commit}`], { failure: `it has no commit ${ref}` });
  return commit.toString().trim();
}

async function readTree(git: Git, source: Source, commit: string): Promise<Omit<Fetched, "commit">> {
  const { path: folder } = addressOf(source);
  const listing = await git(["ls-tree", "-r", "-l", "-z", "--full-tree", `${commit}:${folder === "." ? "" : folder}`], {
    failure: `it has no folder ${folder} at commit ${commit.slice(0, 7)}`,
  });
  const entries = Array.from(
    listing.toString().matchAll(/(\d+) \w+ (\w+) +(\S+)\t([^\0]*)\0/g),
    ([, mode = "", id, size, path = ""]) => ({ isFile: mode.startsWith("100"), id, size: Number(size), path }),
  );
  const files = entries.filter(({ isFile, path }) => isFile && hasExtension(path));
  if (files.length > LIMITS.files || files.reduce((sum, { size }) => sum + size, 0) > LIMITS.size) {
    const limit = `${LIMITS.files} files or ${LIMITS.size / MIB} MiB of YAML and JSON`;
    throw new UsageError(`source "${source.name}" is past the limit of ${limit}; give it a narrower path`);
  }
  const bytes = await git(["cat-file", "--batch"], { input: files.map(({ id }) => `${id}\n`).join("") });
  const texts = new Map<string, string>();
  let at = 0;
  // Each file comes after a line about it, and before a line end.
  for (const { path, size } of files) {
    const start = bytes.indexOf("\n", at) + 1;
    texts.set(path, decodeText(bytes.subarray(start, start + size)).replace(/\r+\n/g, "\n"));
    at = start + size + 1;
  }
  return { texts, links: entries.filter(({ isFile }) => !isFile).map(({ path }) => path) };
}
