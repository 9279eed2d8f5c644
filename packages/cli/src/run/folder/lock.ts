import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { asMap, isMap, mistake } from "@kready/basics";
import type { Config } from "@kready/engine";
import { unreadable } from "../../input/unreadable.ts";
import type { PolicyHead } from "../../model/layer.ts";
import { LOCK } from "../../model/policy-folder.ts";
import { UsageError } from "../../model/usage-error.ts";
import { decodeText } from "../../system/decode-text.ts";

/** The version of the lock's format that this release writes. It reads every earlier one too. */
const FORMAT_VERSION = 1;

/** A source as a config names it. */
export type Source = NonNullable<Config["spec"]["sources"]>[number];

/** The same as it is stored and shown: with its defaults, and without credentials. */
export type Address = Readonly<Required<Source>>;

/** What was pulled of a source. */
export interface Locked extends Address {
  readonly commit: string;
  /** The digest of each file, by its path in the copy. */
  readonly files: Readonly<Record<string, string>>;
  /**
   * What is in those files that need not be parsed until one of their policies is used. A run still reads every file,
   * and trusts this only while the digests hold. A file with a gate is always parsed.
   */
  readonly index: Readonly<Record<string, readonly PolicyHead[]>>;
  /** The digest of all the above. */
  readonly digest: string;
}

/** A source's address. */
export function addressOf({ name, git, ref = "HEAD", path = "." }: Source): Address {
  // The user of an ssh URL is no credential, unless it has a password.
  const plain = git.replace(/(?<!file):\/\/.*@/i, (info) => (/^ssh:\/\/[^:]*@/.test(git) ? info : "://"));
  const folder = posix.normalize(path).replace(/\/$/, "");
  return { name, git: plain.replace(/(:\/\/[^?]*)\?.*/, "$1"), ref, path: folder };
}

/** How a source's address differs from the one that it was pulled from, if it does. */
export function movedFrom(locked: Address, source: Source): string | undefined {
  const wanted = addressOf(source);
  const key = (["git", "ref", "path"] as const).find((each) => wanted[each] !== locked[each]);
  return key && `its ${key} is ${wanted[key]} in the config, and ${locked[key]} in the lock`;
}

/** The digest of a file's text, which the line ends of a checkout do not change. */
export function digestOf(text: string): string {
  return `sha256:${createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex")}`;
}

/** The digest of an entry, which a formatter does not change. */
export function digestOfEntry({ name, git, ref, path, commit, files, index }: Omit<Locked, "digest">): string {
  const entry = { name, git, ref, path, commit, files, index };
  return digestOf(JSON.stringify(entry, (_, value) => (isMap(value) ? sorted(value) : value)));
}

function sorted(map: object): object {
  return Object.fromEntries(Object.entries(map).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The text of a lock. */
export function lockText(sources: readonly Locked[]): string {
  return `${JSON.stringify({ formatVersion: FORMAT_VERSION, sources }, undefined, 2)}\n`;
}

/** The entries of a folder's lock, or none if it has no lock. Throws a UsageError. */
export function readLock(folder: string, cwd: string): readonly Locked[] {
  const source = join(folder, LOCK);
  if (!existsSync(resolve(cwd, source))) return [];
  const { formatVersion, sources } = asMap(parse(source, cwd));
  if (typeof formatVersion === "number" && formatVersion > FORMAT_VERSION) {
    const message = `the lock has format ${formatVersion}, and this kready reads ${FORMAT_VERSION}; upgrade it`;
    throw new UsageError([mistake("later-lock", message, { source })]);
  }
  if (formatVersion === FORMAT_VERSION && Array.isArray(sources) && sources.every(isLocked)) return sources;
  const message = "the lock is damaged; restore it from git, or delete it and run `kready pull`";
  throw new UsageError([mistake("bad-lock", message, { source })]);
}

function parse(source: string, cwd: string): unknown {
  try {
    return JSON.parse(decodeText(readFileSync(resolve(cwd, source))));
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw unreadable(source, error);
  }
}

/** The commit is handed to git, so it can be nothing else. */
function isLocked(entry: unknown): entry is Locked {
  const { name, git, ref, path, commit, files, index, digest } = asMap(entry);
  const texts = [name, git, ref, path, commit, digest].every((each) => typeof each === "string");
  return texts && /^[0-9a-f]{40,64}$/.test(String(commit)) && isMap(files) && isMap(index);
}
