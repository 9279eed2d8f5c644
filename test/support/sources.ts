import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { folderWith, ISOLATED_ENV } from "./run-kready.ts";

const [NAME, EMAIL, DATE] = ["test", "test@example.com", "2026-01-01T00:00:00Z"];

/** A git with none of the machine's settings, whose commits are the same in every run. */
export const GIT_ENV = {
  ...ISOLATED_ENV,
  GIT_CONFIG_NOSYSTEM: "1",
  ...{ GIT_AUTHOR_NAME: NAME, GIT_AUTHOR_EMAIL: EMAIL, GIT_AUTHOR_DATE: DATE },
  ...{ GIT_COMMITTER_NAME: NAME, GIT_COMMITTER_EMAIL: EMAIL, GIT_COMMITTER_DATE: DATE },
};

/** Runs git, and gives what it prints. */
export function git(cwd: string, ...args: string[]): string {
  return execFileSync("git", args, { cwd, env: GIT_ENV, encoding: "utf8", stdio: "pipe" }).trim();
}

/** Writes files into a folder, and removes those that are null. */
export function write(folder: string, files: Readonly<Record<string, string | Uint8Array | null>>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    if (content === null) rmSync(join(folder, name), { recursive: true });
    else writeFileSync(join(folder, name), content);
  }
}

/** Commits these changes, and gives the commit. */
export function commit(folder: string, files: Parameters<typeof write>[1] = {}): string {
  write(folder, files);
  git(folder, "add", "-A");
  git(folder, "commit", "-q", "--allow-empty", "-m", "change");
  return git(folder, "rev-parse", "HEAD");
}

/** A git repository with these files on `main`. */
export function repositoryWith(files: Parameters<typeof write>[1]): string {
  const folder = folderWith();
  rmSync(join(folder, ".git"), { recursive: true });
  git(folder, "init", "-q", "-b", "main");
  commit(folder, files);
  return folder;
}

/** The text of every file under a folder, by its path. */
export function textsIn(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.sort().map((path) => [relative(folder, path), readFileSync(path, "utf8")]));
}

/** The text of one of our documents. */
export function documentOf(kind: string, fields: object): string {
  return `${JSON.stringify({ apiVersion: "kready/v1", kind, ...fields }, undefined, 1)}\n`;
}

/** The text of a Config. */
export const configOf = (spec: object): string => documentOf("Config", { spec });

/** The text of a policy that gives every Widget this status. */
export function widgetPolicy(status: string, spec: object = {}, name = "widget"): string {
  const match = [{ group: "parts.example.com", kind: "Widget" }];
  return documentOf("HealthPolicy", {
    metadata: { name },
    spec: { match, rules: [{ name: "always", status }], ...spec },
  });
}

/** An object that conventions pass. */
export const WIDGET = {
  apiVersion: "parts.example.com/v1",
  kind: "Widget",
  metadata: { name: "one" },
  status: { conditions: [{ type: "Ready", status: "True" }] },
};
