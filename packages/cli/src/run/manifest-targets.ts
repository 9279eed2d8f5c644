import {
  annotationOf,
  cached,
  type Diagnostic,
  groupOf,
  identityOf,
  isAnnotatedIgnore,
  type JsonMap,
  matchesGlob,
  mistake,
  versionOf,
} from "@kready/basics";
import type { Target } from "@kready/engine";
import { HELM_HOOK } from "../input/create-object-collector.ts";
import type { InputObject } from "../input/read-objects.ts";
import type { CheckOptions } from "../model/options.ts";
import { UsageError } from "../model/usage-error.ts";

/** The objects that manifests name, as one target for each kind and namespace, so that each costs one list. */
export function manifestTargets(objects: readonly JsonMap[], defaultNamespace: string | undefined): Target[] {
  const groups = new Map<string, Map<string, JsonMap>>();
  for (const object of objects) {
    const { apiVersion, kind, name, namespace = defaultNamespace } = identityOf(object);
    const byName = cached(groups, `${apiVersion} ${kind} ${namespace}`, () => new Map());
    // Of two manifests for one object, the later is the one that was applied last. A hook is not the one that stays.
    if (!byName.has(name) || !isHook(object)) byName.set(name, object);
  }
  return Array.from(groups.values(), (byName) => {
    const declared = [...byName.values()];
    const { apiVersion, kind, namespace = defaultNamespace } = identityOf(declared[0]);
    const namesOf = (some: readonly JsonMap[]): string[] => some.map((object) => identityOf(object).name);
    return {
      type: { group: groupOf(apiVersion), version: versionOf(apiVersion), kind },
      namespace,
      names: [...byName.keys()],
      mayBeAbsent: namesOf(declared.filter(isHook)),
      ignored: namesOf(declared.filter(isAnnotatedIgnore)),
      // What a hook has left behind may well be from an earlier deploy, at which it ran and now does not.
      declared: declared.filter((object) => !isHook(object)),
    };
  });
}

/** The targets of `-f` or `-k`. Throws a UsageError for each object that cannot be looked up. */
export async function fileTargets(batches: AsyncIterable<readonly InputObject[]>, given?: string): Promise<Target[]> {
  const objects: JsonMap[] = [];
  const problems: Diagnostic[] = [];
  for await (const batch of batches) {
    for (const { object, source, line } of batch) {
      const { kind, name } = identityOf(object);
      const problem = `this ${kind} has no metadata.name, so it cannot be looked up; to judge the file itself, use --local`;
      const place = line > 0 ? { source, line, column: 1 } : { source };
      if (name === "" && isHook(object)) continue;
      if (name === "") problems.push(mistake("bad-target", problem, place));
      objects.push(object);
    }
  }
  if (problems.length > 0) throw new UsageError(problems);
  return manifestTargets(objects, given);
}

/** A hook of Helm's or Argo CD's runs at some deploys only, and is often deleted afterwards. */
function isHook(object: JsonMap): boolean {
  return [HELM_HOOK, "argocd.argoproj.io/hook"].some((name) => annotationOf(object, name) !== "");
}

/** Whether `--exclude-namespace` covers the namespace that a manifest names, or else the one of `-n`. */
export function isExcluded(object: JsonMap, { excludeNamespaces, namespace: given }: CheckOptions): boolean {
  const namespace = excludeNamespaces && (identityOf(object).namespace ?? given);
  return !!namespace && excludeNamespaces.some((glob) => matchesGlob(glob, namespace));
}
