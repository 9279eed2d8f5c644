import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { licencesOf } from "../../cli/scripts/licences-of.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The provider and the built library as one script. */
export const BUNDLE = join(ROOT, "dist/provider.cjs");

/** The licences of all that is in it. */
export const LICENCES = join(ROOT, "dist/THIRD-PARTY-LICENSES");

/** Writes both. */
export async function bundleProvider(): Promise<void> {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ["src/main.ts"],
    outfile: BUNDLE,
    bundle: true,
    minify: true,
    metafile: true,
    format: "cjs",
    platform: "node",
    target: "node20",
    // Without the repository's `paths`, `kready` is the package as it is published.
    tsconfigRaw: {},
    // The library makes a `require` from this, and uses it only for Node's own modules.
    define: { "import.meta.url": "process.execPath" },
  });
  const inLibrary = readFileSync(join(ROOT, "../cli/dist/THIRD-PARTY-LICENSES"), "utf8");
  writeFileSync(
    LICENCES,
    `${licencesOf(Object.keys(metafile.inputs), ROOT)}\n\nIn the kready library:\n\n${inLibrary}`,
  );
}
