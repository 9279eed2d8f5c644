import type { ResourceReport } from "@kready/engine";

/**
 * A row's causes, with none twice. A Deployment's Pods are its causes both directly and through its ReplicaSet, which
 * is worth a line only if it has something of its own to say.
 */
export function distinctCauses({ causes = [] }: ResourceReport): readonly ResourceReport[] {
  if (!causes.some((cause) => cause.causes?.length)) return causes;
  const direct = new Set(causes.map(keyOf));
  const kept = causes.filter((cause) => !onlyPassesOn(cause, direct));
  const nested = new Set(kept.flatMap((cause) => cause.causes ?? []).map(keyOf));
  return kept.filter((cause) => !nested.has(keyOf(cause)));
}

function onlyPassesOn(
  { causes = [], message, events, warnings }: ResourceReport,
  direct: ReadonlySet<string>,
): boolean {
  const quotesOne = causes.some((cause) => message.includes(cause.message));
  return quotesOne && !events && !warnings && causes.every((cause) => direct.has(keyOf(cause)));
}

function keyOf({ kind, namespace, name }: ResourceReport): string {
  return `${kind}/${namespace}/${name}`;
}
