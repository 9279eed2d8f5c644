import { mkdir, open, rm } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { mistake } from "@kready/basics";
import { UsageError } from "../../model/usage-error.ts";

/** A file to create. */
export interface NewFile {
  readonly path: string;
  readonly text: string;
  /** One that is already there will do. */
  readonly shared?: boolean;
}

/** Creates all of the files or none, and changes none that exists. */
export async function writeFiles(files: readonly NewFile[], cwd: string): Promise<void> {
  const created: string[] = [];
  for (const { path, text, shared } of files) {
    const absolute = resolve(cwd, path);
    try {
      await mkdir(dirname(absolute), { recursive: true });
      const file = await open(absolute, "wx");
      created.push(absolute);
      await file.writeFile(text).finally(() => file.close());
    } catch (error) {
      const { code, syscall } = error as NodeJS.ErrnoException;
      const exists = code === "EEXIST" && syscall === "open";
      if (exists && shared) continue;
      await Promise.all(created.map((each) => rm(each)));
      const message = exists
        ? "already exists, so nothing was written; choose another --name or --dir"
        : `cannot be created (${syscall}: ${code}), so nothing was written`;
      throw new UsageError([mistake("unwritable-file", message, { source: path })]);
    }
  }
}
