/** The fewest digits that stand for a commit or a digest. */
const SHORTEST_PREFIX = 7;

/** A commit or a digest, and not a date or a build number. Flux puts twelve digits of one into a chart's version. */
const HASH = /^(?=.*[a-f]|.{40})[\da-f]{12,}$/;

/**
 * Whether `wanted` names a revision as a controller spells it: the whole of `main@sha1:1a2b…` or `1.2.0+1a2b…`, its
 * tag or version, or the start of its commit or digest.
 */
export function namesRevision(wanted: string, revision: string): boolean {
  const hashOf = (text: string): string => (/(?:^|[:/+@])([\da-f]+)$/i.exec(text)?.[1] ?? "").toLowerCase();
  const [name = ""] = revision.split(/[@+]|\/(?=[\da-f]{40}$)/);
  if ([revision, name, name.replace(/^refs\/(tags|heads)\//, "")].includes(wanted)) return true;
  const [hash, start] = [hashOf(revision), hashOf(wanted)];
  if (!HASH.test(hash) || start.length < SHORTEST_PREFIX) return false;
  return hash.startsWith(start) || (start.length >= 40 && start.startsWith(hash));
}
