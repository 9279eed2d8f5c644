// Gives each package its licence, and each entry of the engine and the library one file of types, with only what is public.
import { copyFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { generateDtsBundle } from "dts-bundle-generator";

const path = (relative: string): string => fileURLToPath(new URL(`../${relative}`, import.meta.url));
const TYPED = ["engine/src/index.ts", "cli/src/index.ts", "cli/src/objects.ts"];

const output = { noBanner: true, exportReferencedTypes: false };
const entries = TYPED.map((name) => ({ filePath: path(`packages/${name}`), output }));
generateDtsBundle(entries, { preferredConfigPath: path("tsconfig.json") }).forEach((types, index) => {
  writeFileSync(path(`packages/${TYPED[index]?.replace(/src(.*)\.ts$/, "dist$1.d.ts")}`), types);
});
for (const name of ["engine", "cli", "policies"]) copyFileSync(path("LICENSE"), path(`packages/${name}/dist/LICENSE`));
