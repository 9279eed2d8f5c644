import { fileURLToPath } from "node:url";
import type { BuildOptions } from "esbuild";
import { decodeDescriptors } from "./decode-descriptors.ts";
import { splitEngineEntry } from "./split-engine-entry.ts";

/** What every bundle has in common. */
export const bundleOptions = {
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  bundle: true,
  plugins: [splitEngineEntry, decodeDescriptors],
  minify: true,
  format: "cjs",
  platform: "node",
  target: "node20",
} satisfies BuildOptions;
