import { existsSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { describePlace, mistake, placeOf } from "@kready/basics";
import { type Config, parseDocuments } from "@kready/engine";
import { isTestFile, readPolicyTexts } from "../../input/read-policy-texts.ts";
import type { LayerFile, LayerSource } from "../../model/layer.ts";
import { LOCK, VENDOR } from "../../model/policy-folder.ts";
import type { Surroundings } from "../../model/surroundings.ts";
import { UsageError } from "../../model/usage-error.ts";

/** A `.kready/` folder without its copies of sources. */
export interface OwnFiles {
  readonly files: LayerFile[];
  /** Absent too if it has a mistake, which is then among those of its file. */
  readonly config?: Config;
}

/** Reads a `.kready/` folder's own files. Throws a UsageError if it has two configs. */
export async function readOwnFiles(folder: string, surroundings: Surroundings): Promise<OwnFiles> {
  const all = (await readPolicyTexts(folder, surroundings)).map(
    (file): LayerFile =>
      isTestFile(file.path) ? file : { ...file, documents: parseDocuments(file.text, { source: file.path }) },
  );
  const outside = all.filter(({ path }) => !path.startsWith(join(folder, VENDOR, sep)));
  const [config, second] = outside.flatMap(({ documents }) => documents?.configs ?? []);
  // With neither a lock nor a source, `vendor/` is a folder like any other.
  if (!config || !second) return { files: config?.spec.sources?.length ? outside : all, config };
  const message = `there is already a Config, at ${describePlace(config.origin, "kind")}`;
  throw new UsageError([mistake("duplicate-name", message, placeOf(second.origin, "kind"))]);
}

/** The first of some `.kready/` folders that has a config, even one with a mistake. Throws a UsageError. */
export async function firstWithConfig(
  folders: readonly string[],
  surroundings: Surroundings,
): Promise<string | undefined> {
  const isFaultyConfig = ({ documents, text }: LayerFile): boolean =>
    !!documents?.diagnostics.length && /\bkind"?:\s*["']?Config\b/.test(text);
  for (const folder of folders) {
    const { files, config } = await readOwnFiles(folder, surroundings);
    if (config || files.some(isFaultyConfig)) return folder;
  }
  return undefined;
}

/** The layers of a `.kready/` folder: each source's copy, then its own files. Throws a UsageError. */
export async function openFolder(
  folder: string,
  option: LayerSource["option"],
  surroundings: Surroundings,
): Promise<LayerSource[]> {
  const { files, config } = await readOwnFiles(folder, surroundings);
  const own = { option, name: folder, config, read: async () => files };
  const hasMistakes = files.some(({ documents }) => documents?.diagnostics.length);
  if (!config && !hasMistakes && existsSync(resolve(surroundings.cwd, folder, LOCK))) {
    throw new UsageError(`${folder} has a lock but no Config; restore that, or delete ${LOCK} and ${VENDOR}/`);
  }
  if (!config?.spec.sources?.length) return [own];
  const { openCopies } = await import("./open-copies.ts");
  return [...openCopies(folder, config, surroundings.cwd).map((copy) => ({ ...copy, option })), own];
}
