// Gives the package `kready` all else that it holds: the engine, the catalogue, the manual and the Terraform module.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import manifest from "../package.json" with { type: "json" };
import { bundleOptions } from "./bundle-options.ts";

const root = bundleOptions.absWorkingDir;

function copy(from: string, to: string): void {
  rmSync(join(root, to), { recursive: true, force: true });
  cpSync(join(root, from), join(root, to), { recursive: true });
}

// The package has no dependencies, so the engine's libraries go in with it.
await build({
  ...bundleOptions,
  entryPoints: ["../engine/src/index.ts"],
  outdir: "dist/engine",
  format: "esm",
  platform: "browser",
  target: "es2023",
});
copy("../engine/dist/index.d.ts", "dist/engine/index.d.ts");

copy("../policies/dist", "dist/policies");
for (const name of readdirSync(join(root, "dist/policies"), { recursive: true, encoding: "utf8" })) {
  const path = join(root, "dist/policies", name);
  if (name.endsWith(".d.ts")) writeFileSync(path, readFileSync(path, "utf8").replace("@kready/", "kready/"));
}

const shared = manifest.files.filter((name) => name !== "dist" && !name.startsWith("!"));
for (const name of [...shared, "README.md", "LICENSE"]) copy(`../../${name}`, name);
