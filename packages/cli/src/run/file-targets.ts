import {
  asMap,
  cached,
  type Diagnostic,
  groupOf,
  identityOf,
  isAnnotatedIgnore,
  mistake,
  parseSelector,
  selects,
  versionOf,
} from "@kready/basics";
import type { Target } from "@kready/engine";
import { type InputObject, readObjects } from "../input/read-objects.ts";
import type { CheckOptions } from "../model/options.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";

type Building = Target & { names: string[]; mayBeAbsent: string[]; ignored: string[] };

/** The objects of `-f` that `-l` selects, in batches. */
export async function* selectedObjects(
  { files = [], selector = "" }: CheckOptions,
  surroundings: Surroundings,
): AsyncIterable<readonly InputObject[]> {
  const requirements = parseSelector(selector);
  if (!requirements) throw new UsageError(`"${selector}" is not a label selector`);
  let none = true;
  for await (const batch of readObjects(files, surroundings)) {
    const kept = batch.filter(({ object }) => selects(requirements, asMap(asMap(object.metadata).labels)));
    none &&= kept.length === 0;
    yield kept;
  }
  if (none) throw new UsageError(`no object in ${files.join(", ")} matches ${selector}`);
}

/** The objects that files name, as one target for each kind and namespace, so that each costs one list. */
export async function fileTargets(options: CheckOptions, surroundings: Surroundings): Promise<Target[]> {
  const targets = new Map<string, Building>();
  const problems: Diagnostic[] = [];
  for await (const batch of selectedObjects(options, surroundings)) {
    for (const { object, source, line } of batch) {
      const { apiVersion, kind, name, namespace = options.namespace } = identityOf(object);
      const refuse = (message: string): number =>
        problems.push(mistake("bad-target", message, { source, line, column: 1 }));
      if (name === "")
        refuse(`this ${kind} has no metadata.name, so it cannot be looked up; to judge the file itself, use --local`);
      if (options.namespace && namespace !== options.namespace) {
        refuse(`${kind} ${name} is in namespace "${namespace}", but -n says "${options.namespace}"`);
      }
      const type = { group: groupOf(apiVersion), version: versionOf(apiVersion), kind };
      const start = (): Building => ({ type, namespace, names: [], mayBeAbsent: [], ignored: [] });
      const target = cached(targets, `${apiVersion} ${kind} ${namespace}`, start);
      target.names.push(name);
      if ("helm.sh/hook" in asMap(asMap(object.metadata).annotations)) target.mayBeAbsent.push(name);
      if (isAnnotatedIgnore(object)) target.ignored.push(name);
    }
  }
  if (problems.length > 0) throw new UsageError(problems);
  return Array.from(targets.values(), (target) => ({ ...target, names: [...new Set(target.names)] }));
}
