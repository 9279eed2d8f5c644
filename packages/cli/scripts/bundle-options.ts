import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { BuildOptions } from "esbuild";
import { splitEngineEntry } from "./split-engine-entry.ts";

const sniffer = createRequire(import.meta.url).resolve("encoding-sniffer");

/** What every bundle has in common. */
export const bundleOptions = {
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  bundle: true,
  plugins: [splitEngineEntry],
  minify: true,
  format: "cjs",
  platform: "node",
  target: "node20",
  // The same decoder, less 160 kB of tables for legacy encodings that no byte order mark can name.
  alias: { "@exodus/bytes/encoding.js": createRequire(sniffer).resolve("@exodus/bytes/encoding-lite.js") },
} satisfies BuildOptions;
