import { asList, asMap, asText, type JsonMap } from "@kready/basics";
import type { KindSchema } from "@kready/engine/authoring";
import { readObjects } from "../../input/read-objects.ts";
import type { Surroundings } from "../../model/surroundings.ts";
import { UsageError } from "../../model/usage-error.ts";

/** The schemas of the CRDs in files and folders. Other objects there are passed over, but there must be a CRD. */
export async function readCrds(paths: readonly string[], surroundings: Surroundings): Promise<KindSchema[]> {
  const schemas: KindSchema[] = [];
  for await (const batch of readObjects(paths, surroundings)) {
    schemas.push(...batch.flatMap(({ object }) => schemasOfCrd(object)));
  }
  if (schemas.length === 0) throw new UsageError(`there is no CustomResourceDefinition in ${paths.join(", ")}`);
  return schemas;
}

/** The schema of each version that a CRD serves, the stored one first. None for any other object. */
export function schemasOfCrd(object: JsonMap): KindSchema[] {
  if (object.kind !== "CustomResourceDefinition") return [];
  const { group, names, versions, version, validation } = asMap(object.spec);
  return asList(versions ?? [{ name: version }])
    .map(asMap)
    .filter(({ served }) => served !== false)
    .sort((a, b) => Number(b.storage === true) - Number(a.storage === true))
    .map(({ name, schema }) => ({
      group: asText(group),
      version: asText(name),
      kind: asText(asMap(names).kind),
      schema: asMap(asMap(schema ?? validation).openAPIV3Schema),
    }));
}
