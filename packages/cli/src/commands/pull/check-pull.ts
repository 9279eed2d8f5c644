import { formatDiagnostic } from "@kready/basics";
import { disagreements } from "../../authoring/pull/disagreements.ts";
import { type Folder, findFolder, readCopies } from "../../authoring/pull/find-folder.ts";
import type { Terminal } from "../../model/terminal.ts";
import { UsageError } from "../../model/usage-error.ts";
import { readLock } from "../../run/folder/lock.ts";
import { printable } from "../../system/printable.ts";

/** Says whether the copies, the lock and the config agree, and gives the exit code. */
export async function checkPull(terminal: Terminal): Promise<number> {
  const problems = problemsOf(await findFolder(terminal), terminal.cwd);
  const last =
    problems.length > 0
      ? "The copies, the lock and the config disagree. Run: kready pull"
      : "The copies, the lock and the config agree.";
  terminal.stdout.write([...problems, last].map((line) => `${printable(line)}\n`).join(""));
  return problems.length > 0 ? 1 : 0;
}

function problemsOf(folder: Folder, cwd: string): string[] {
  try {
    return disagreements(folder, readLock(folder.path, cwd), readCopies(folder.path, cwd));
  } catch (error) {
    // A lock that a merge has spoilt agrees with nothing.
    if (error instanceof UsageError && error.diagnostics[0]?.code === "bad-lock")
      return error.diagnostics.map(formatDiagnostic);
    throw error;
  }
}
