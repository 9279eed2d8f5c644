import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The tests that need no cluster and no download. */
const QUICK = ["packages/**/*.test.ts", "{bench,test}/*.test.ts", "test/{cli,docs}/**/*.test.ts"];
const INSTALL = "test/support/install-programs.ts";

export default defineConfig({
  resolve: {
    alias: [
      { find: "@kready/basics", replacement: here("packages/basics/src/index.ts") },
      { find: "@kready/engine/authoring", replacement: here("packages/engine/src/authoring/index.ts") },
      { find: "@kready/engine", replacement: here("packages/engine/src/index.ts") },
      { find: /^@kready\/policies$/, replacement: here("packages/policies/generated/index.ts") },
      { find: /^@kready\/policies\/(.*)$/, replacement: here("packages/policies/generated/$1.ts") },
    ],
  },
  test: {
    // Most files start a control plane, which wants a core to itself.
    maxWorkers: 2,
    testTimeout: 90_000,
    hookTimeout: 300_000,
    projects: [
      { extends: true, test: { name: "quick", include: QUICK } },
      { extends: true, test: { name: "windows", include: ["test/windows/*.test.ts"] } },
      // The emulated node needs the machine to itself, so it runs after all else. More than two deploys starve it.
      {
        extends: true,
        test: { name: "node", include: ["test/node/*.test.ts"], sequence: { groupOrder: 1 }, maxConcurrency: 2 },
      },
      {
        extends: true,
        test: { name: "full", include: ["test/{cluster,packaging}/**/*.test.ts"], globalSetup: [INSTALL] },
      },
    ],
  },
});
