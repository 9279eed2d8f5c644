import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, renameSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** A built copy of the repository. */
export interface Build {
  readonly root: string;
  /** Its command, with the Node that runs it. */
  readonly kready: readonly string[];
}

const buildAt = (root: string): Build => ({
  root,
  kready: [process.execPath, join(root, "packages/cli/dist/bin.cjs")],
});

/** This checkout, as it stands. */
export const CURRENT: Build = buildAt(fileURLToPath(new URL("..", import.meta.url)));

/** Builds a commit with its own scripts and dependencies in `.cache/bench`, where it is kept for the next time. */
export function buildCommit(commit: string): Build {
  const run = (program: string, args: readonly string[], cwd = CURRENT.root): string =>
    execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
  const hash = run("git", ["rev-parse", "--verify", "--end-of-options", `${commit}^{commit}`]);
  const cache = join(CURRENT.root, ".cache/bench");
  const root = join(cache, hash);
  if (!existsSync(root)) {
    mkdirSync(cache, { recursive: true });
    const unfinished = mkdtempSync(`${root}-`);
    run("git", ["archive", "--output", join(unfinished, "source.tar"), hash]);
    run("tar", ["-xf", "source.tar"], unfinished);
    renameSync(unfinished, root);
  }
  run(process.execPath, ["scripts/set-up.js"], root);
  return buildAt(root);
}

/** Does something at most once for each build. */
export function oncePerBuild<T>(make: (build: Build) => T): (build: Build) => T {
  const made = new Map<Build, T>();
  return (build) => {
    if (!made.has(build)) made.set(build, make(build));
    return made.get(build) as T;
  };
}
