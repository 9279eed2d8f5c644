import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Plugin } from "esbuild";

const SOURCE = fileURLToPath(new URL("../../engine/src/", import.meta.url));
const EXPORTS = [...readFileSync(`${SOURCE}index.ts`, "utf8").matchAll(/^export \{([^}]*)\} from "[^"]*";/gm)];

/**
 * Shows each importer of `@kready/engine` only the exports that it names. With one entry for all, the bundler would
 * start every part of the engine at once, and a run that reads no policy file would pay for the YAML parser.
 */
export const splitEngineEntry: Plugin = {
  name: "split-engine-entry",
  setup(build) {
    build.onResolve({ filter: /^@kready\/engine$/ }, ({ importer }) => {
      const words = new Set(readFileSync(importer, "utf8").match(/\w+/g));
      const named = EXPORTS.filter(([, names = ""]) => names.match(/\w+/g)?.some((name) => words.has(name)));
      return { namespace: "engine", path: named.map(([statement]) => statement).join(" ") || "export {};" };
    });
    build.onLoad({ filter: /^/, namespace: "engine" }, ({ path }) => ({
      contents: path,
      loader: "ts",
      resolveDir: SOURCE,
    }));
  },
};
