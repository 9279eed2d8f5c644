import { mistake } from "@kready/basics";
import { UsageError } from "../model/usage-error.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  ENOTDIR: "no such file or folder",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EISDIR: "this is a folder, not a file",
};

/** The UsageError for a file that the system would not read. */
export function unreadable(source: string, error: unknown): UsageError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new UsageError([mistake("unreadable-file", CAUSES[code] ?? `cannot be read: ${code || message}`, { source })]);
}
