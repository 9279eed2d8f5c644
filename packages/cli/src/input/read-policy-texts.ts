import type { Surroundings } from "../model/surroundings.ts";
import { listFiles } from "./list-files.ts";
import { readText } from "./read-text.ts";

/** The text of a policy, gate or test file. */
export interface PolicyText {
  readonly path: string;
  readonly text: string;
}

const EXTENSIONS = [".yaml", ".yml", ".json"];

/** Whether a file's name is that of YAML or JSON. */
export function hasExtension(path: string): boolean {
  return EXTENSIONS.some((extension) => path.toLowerCase().endsWith(extension));
}

/** A folder may also hold samples, CRDs and values. A file that looks at all like ours is held to our rules. */
export function isOurs({ path, text }: PolicyText): boolean {
  // `kready new` keeps the formats' JSON Schemas beside the policies, for editors.
  if (path.endsWith(".schema.json")) return false;
  const isConfig = /\.kready[\\/]config\.\w+$/.test(path) && /^\s*$|\b(spec|sources|defaults)\b/.test(text);
  return isConfig || /kready\/v|\bHealth(Policy|Gate)|\brequirePolicy\b/i.test(text);
}

/** Whether a file's name says that it holds tests. */
export function isTestFile(path: string): boolean {
  return /\.test\.\w+$/.test(path);
}

/** Reads a file, or the policy, gate and test files under a folder. */
export async function readPolicyTexts(path: string, surroundings: Surroundings): Promise<PolicyText[]> {
  const texts: PolicyText[] = [];
  for (const file of path === "-" ? [path] : await listFiles(path, surroundings, EXTENSIONS)) {
    const text = await readText(file, surroundings);
    if (file === path || isOurs({ path: file, text })) texts.push({ path: file, text });
  }
  return texts;
}
