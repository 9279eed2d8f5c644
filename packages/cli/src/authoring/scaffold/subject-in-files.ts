import { asMap, asText, cached, groupOf, identityOf, type JsonMap, namesObject, versionOf } from "@kready/basics";
import { readObjects } from "../../input/read-objects.ts";
import type { Surroundings } from "../../model/surroundings.ts";
import { UsageError } from "../../model/usage-error.ts";
import { apiVersionOf, type Subject, subjectOfCrd } from "./subject.ts";

interface Found {
  readonly apiVersion: string;
  readonly kind: string;
  readonly samples: JsonMap[];
  crd?: JsonMap;
}

/** Where to look. `type` is as a user types it, and is needed when the files leave a choice. */
export interface FileSources {
  readonly crds: readonly string[];
  readonly files: readonly string[];
  readonly type?: string;
}

/** The one kind that some files describe, by its CRD, its objects or both. */
export async function subjectInFiles(sources: FileSources, surroundings: Surroundings): Promise<Subject> {
  const { crds, files, type } = sources;
  const kinds = new Map<string, Found>();
  const entryOf = (apiVersion: string, kind: string): Found =>
    cached(kinds, `${groupOf(apiVersion)}/${kind}`, () => ({ apiVersion, kind, samples: [] }));
  for (const paths of [crds, files]) {
    for await (const batch of readObjects(paths, surroundings)) {
      for (const { object } of batch) {
        const defined = subjectOfCrd(object);
        if (defined) entryOf(apiVersionOf(defined), defined.kind).crd = object;
        else if (paths === files) entryOf(asText(object.apiVersion), asText(object.kind)).samples.push(object);
      }
    }
    if (paths === crds && crds.length > 0 && kinds.size === 0) {
      throw new UsageError(`there is no CustomResourceDefinition in ${crds.join(", ")}; for sample objects, use -f`);
    }
  }
  const { apiVersion, kind, crd, samples: all } = choose([...kinds.values()], type);
  const [, name] = type?.split("/") ?? [];
  const samples = all.filter((sample) => name === undefined || identityOf(sample).name === name);
  if (name !== undefined && samples.length === 0) throw new UsageError(`the files hold no ${kind} named "${name}"`);
  const version = versionOf(asText(samples[0]?.apiVersion) || apiVersion);
  return { ...((crd && subjectOfCrd(crd, version)) ?? { group: groupOf(apiVersion), version, kind }), samples };
}

function choose(all: readonly Found[], type: string | undefined): Found {
  const isNamed = ({ apiVersion, kind, crd }: Found): boolean => {
    const { plural, singular, shortNames } = asMap(asMap(crd?.spec).names);
    const aliases = [plural, singular, shortNames].flat().map(asText);
    return namesObject(type?.split("/")[0] ?? "", { apiVersion, kind, name: "" }, aliases.filter(Boolean));
  };
  const named = type === undefined ? all : all.filter(isNamed);
  const defined = named.filter(({ crd }) => crd);
  // Beside one CRD there are often other manifests, and beside a folder of CRDs, samples of one.
  const only = [named, defined, defined.filter(({ samples }) => samples.length > 0)].find(({ length }) => length === 1);
  if (only?.[0]) return only[0];
  const names = (named.length > 0 ? named : all).map(({ apiVersion, kind }) =>
    [kind, groupOf(apiVersion)].filter(Boolean).join("."),
  );
  const problem = named.length === 0 ? `the files hold no "${type}"` : "the files hold several kinds";
  throw new UsageError(`${problem}; name one of ${names.join(", ")}, as in \`kready new ${names[0]} …\``);
}
