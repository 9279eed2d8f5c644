import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { asText, type JsonMap } from "@kready/basics";
import type { KindSchema } from "@kready/engine/authoring";
import { listFiles } from "../../input/list-files.ts";
import { readObjects } from "../../input/read-objects.ts";
import { readText } from "../../input/read-text.ts";
import type { Surroundings } from "../../model/surroundings.ts";
import { UsageError } from "../../model/usage-error.ts";
import { schemasOfCrd } from "./read-crds.ts";

/** The CRDs that lie among other files. */
export interface FoundCrds {
  readonly schemas: readonly KindSchema[];
  /** Whether a file holds a CRD and no document of kready's. */
  isCrdFile(path: string): boolean;
}

/** Looks for CRDs in files and folders. Nobody has said that a file is one, so one that does not parse is passed over. */
export async function findCrds(paths: readonly string[], surroundings: Surroundings): Promise<FoundCrds> {
  const schemas: KindSchema[] = [];
  const crdFiles = new Set<string>();
  for (const path of paths.filter((each) => each !== "-")) {
    for (const file of await listFiles(path, surroundings, [".yaml", ".yml", ".json"])) {
      const objects = await objectsBesideCrds(file, surroundings);
      const found = objects.flatMap(schemasOfCrd);
      schemas.push(...found);
      const hasOurs = objects.some(({ apiVersion }) => asText(apiVersion).startsWith("kready/"));
      if (found.length > 0 && !hasOurs) crdFiles.add(resolve(surroundings.cwd, file));
    }
  }
  return { schemas, isCrdFile: (path) => crdFiles.has(resolve(surroundings.cwd, path)) };
}

async function objectsBesideCrds(file: string, surroundings: Surroundings): Promise<JsonMap[]> {
  // A pipe can be read only once, and that is for the policies.
  if (!(await stat(resolve(surroundings.cwd, file)).catch(() => undefined))?.isFile()) return [];
  const objects: JsonMap[] = [];
  try {
    if (!(await readText(file, surroundings)).includes("CustomResourceDefinition")) return [];
    for await (const batch of readObjects([file], surroundings)) objects.push(...batch.map(({ object }) => object));
    return objects;
  } catch (error) {
    if (error instanceof UsageError) return [];
    throw error;
  }
}
