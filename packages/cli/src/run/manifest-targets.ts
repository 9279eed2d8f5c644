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
import type { InputObject } from "../input/read-objects.ts";
import type { CheckOptions } from "../model/options.ts";
import { UsageError } from "../model/usage-error.ts";

/** The objects that manifests name, as one target for each kind and namespace, so that each costs one list. */
export function manifestTargets(objects: readonly JsonMap[], defaultNamespace: string | undefined): Target[] {
  const groups = new Map<string, Map<string, JsonMap>>();
  for (const object of objects) {
    const { apiVersion, kind, name, namespace = defaultNamespace } = identityOf(object);
    // Of two manifests for one object, the later is the one that was applied last.
    cached(groups, `${apiVersion} ${kind} ${namespace}`, () => new Map()).set(name, object);
  }
  return Array.from(groups.values(), (byName) => {
    const declared = [...byName.values()];
    const { apiVersion, kind, namespace = defaultNamespace } = identityOf(declared[0]);
    const namesOf = (some: readonly JsonMap[]): string[] => some.map((object) => identityOf(object).name);
    return {
      type: { group: groupOf(apiVersion), version: versionOf(apiVersion), kind },
      namespace,
      names: [...byName.keys()],
      mayBeAbsent: namesOf(declared.filter((object) => annotationOf(object, "helm.sh/hook") !== "")),
      ignored: namesOf(declared.filter(isAnnotatedIgnore)),
      declared,
    };
  });
}

/** The targets of `-f` or `-k`. Throws a UsageError for each object that cannot be looked up. */
export async function fileTargets(batches: AsyncIterable<readonly InputObject[]>, given?: string): Promise<Target[]> {
  const objects: JsonMap[] = [];
  const problems: Diagnostic[] = [];
  for await (const batch of batches) {
    for (const { object, source, line } of batch) {
      const problem = problemOf(object, given);
      if (problem) problems.push(mistake("bad-target", problem, line > 0 ? { source, line, column: 1 } : { source }));
      objects.push(object);
    }
  }
  if (problems.length > 0) throw new UsageError(problems);
  return manifestTargets(objects, given);
}

function problemOf(object: JsonMap, given: string | undefined): string | undefined {
  const { kind, name, namespace = given } = identityOf(object);
  if (name === "") {
    return `this ${kind} has no metadata.name, so it cannot be looked up; to judge the file itself, use --local`;
  }
  if (given && namespace !== given) return `${kind} ${name} is in namespace "${namespace}", but -n says "${given}"`;
  return undefined;
}

/** Whether `--exclude-namespace` covers the namespace that a manifest names, or else the one of `-n`. */
export function isExcluded(object: JsonMap, { excludeNamespaces, namespace: given }: CheckOptions): boolean {
  const namespace = excludeNamespaces && (identityOf(object).namespace ?? given);
  return !!namespace && excludeNamespaces.some((glob) => matchesGlob(glob, namespace));
}
