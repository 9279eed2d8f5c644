import type { Surroundings } from "../model/surroundings.ts";
import { listFiles } from "./list-files.ts";
import { readText } from "./read-text.ts";

/** The text of a policy, gate or test file. */
export interface PolicyText {
  readonly path: string;
  readonly text: string;
}

/** A folder may also hold samples, CRDs and values. A file that looks at all like ours is held to our rules. */
const OURS = /kready\/v|\bHealth(Policy|Gate)/i;

/** Reads a file, or the policy, gate and test files under a folder. */
export async function readPolicyTexts(path: string, surroundings: Surroundings): Promise<PolicyText[]> {
  const texts: PolicyText[] = [];
  for (const file of path === "-" ? [path] : await listFiles(path, surroundings, [".yaml", ".yml", ".json"])) {
    // `kready new` keeps the formats' JSON Schemas beside the policies, for editors.
    if (file !== path && file.endsWith(".schema.json")) continue;
    const text = await readText(file, surroundings);
    if (file === path || OURS.test(text)) texts.push({ path: file, text });
  }
  return texts;
}
