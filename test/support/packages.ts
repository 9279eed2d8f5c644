import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ISOLATED_ENV, ROOT } from "./run-kready.ts";
import { outputOf } from "./run-program.ts";

/** The machine's environment, for its npm settings and cache, without what `npm test` adds or any kubeconfig. */
export const NPM_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD)/.test(name))),
  KUBECONFIG: ISOLATED_ENV.KUBECONFIG,
};

/** Packs one of the built packages into a folder, and gives the tarball's path. */
export async function pack(name: "engine" | "policies" | "cli", into: string): Promise<string> {
  const output = await outputOf("npm", ["pack", "--silent", "--pack-destination", into], {
    cwd: join(ROOT, "packages", name),
    env: NPM_ENV,
  });
  return join(into, output.trim());
}

/** The files that the README of a project's installed `kready` links to, and that the package lacks. */
export function deadLinksIn(project: string): string[] {
  const folder = join(project, "node_modules/kready");
  const readme = readFileSync(join(folder, "README.md"), "utf8");
  const paths = Array.from(readme.matchAll(/\]\((?!https:)([^)#]+)/g), ([, path]) => path);
  if (paths.length === 0) throw new Error("The README has no links");
  return paths.filter((path) => !existsSync(join(folder, path)));
}
