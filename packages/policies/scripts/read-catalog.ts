import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type LoadedFile, loadFile } from "@kready/engine/authoring";

/** One YAML file of the package. */
export interface CatalogFile extends LoadedFile {
  /** Relative to the package, with forward slashes. */
  readonly path: string;
  /** The folder that holds it: an API group, `patterns` or `gates`. */
  readonly folder: string;
  readonly text: string;
}

/** The package's folder. */
export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Loads every policy and gate file, and the test files of the folders that `withTests` accepts. */
export function readCatalog(withTests: (folder: string) => boolean = () => false): CatalogFile[] {
  const folders = [...readdirSync(join(ROOT, "catalog")).map((group) => `catalog/${group}`), "gates"];
  return folders
    .filter((path) => existsSync(join(ROOT, path)))
    .flatMap((path) => readdirSync(join(ROOT, path)).map((name) => `${path}/${name}`))
    .sort()
    .map((path) => ({ path, folder: path.split("/").at(-2) as string }))
    .filter(({ path, folder }) => !path.endsWith(".test.yaml") || withTests(folder))
    .map(({ path, folder }) => {
      const text = readFileSync(join(ROOT, path), "utf8");
      return { path, folder, text, ...loadFile(text, path) };
    });
}
