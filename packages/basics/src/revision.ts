/** The fewest digits that stand for a commit or a digest. */
const SHORTEST_PREFIX = 7;

/** A commit or a digest, and not a date or a build number. */
const HASH = /^(?=.*[a-f]|.{40})[\da-f]{12,}$/;

/** `NAME@sha1:HASH`, `NAME@HASH` or `sha256:HASH`, and Flux's older `NAME/HASH`. A name may have an `@` of its own. */
const NAME_AND_HASH = /^(?:(.*)@)?[a-z\d]+:([\da-f]+)$|^(.*)[@/]([\da-f]{40,})$/i;

/** Flux puts twelve digits of a hash into a chart's version, and after them a generation if it has merged values. */
const HASH_IN_VERSION = /\+([\da-f]{12})(?:\.\d+)?$/;

/**
 * Whether `wanted` names a revision as a controller spells it: the whole of `main@sha1:1a2b…` or `1.2.0+1a2b…`, its
 * tag or version, or the start of its commit or digest.
 */
export function namesRevision(wanted: string, revision: string): boolean {
  const { name, hash } = partsOf(revision);
  const names = [revision, name, name.replace(/^refs\/(tags|heads)\//, "")];
  if (names.some((each) => asVersion(each) === asVersion(wanted))) return true;
  const start = (partsOf(wanted).hash || wanted).toLowerCase();
  if (start.length < SHORTEST_PREFIX || !/^[\da-f]+$/.test(start)) return false;
  // An artifact is often tagged with the commit that it was built from.
  if (hash.startsWith(start) || (HASH.test(name) && name.startsWith(start))) return true;
  const inVersion = HASH_IN_VERSION.exec(revision)?.[1];
  return !!inVersion && (inVersion.startsWith(start) || start.startsWith(inVersion));
}

/** Without a hash, the name is a version less its build metadata. */
function partsOf(revision: string): { name: string; hash: string } {
  const match = NAME_AND_HASH.exec(revision);
  if (!match) return { name: revision.replace(/\+.*/, ""), hash: "" };
  return { name: match[1] ?? match[3] ?? "", hash: (match[2] ?? match[4] ?? "").toLowerCase() };
}

/** A version may be written with a `v`, and in a registry with `_` for `+`. */
function asVersion(name: string): string {
  return /^v?\d+\.\d+\.\d+/.test(name) ? name.replace(/^v/, "").replace("_", "+") : name;
}
