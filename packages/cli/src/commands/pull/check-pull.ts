import { formatDiagnostic } from "@kready/basics";
import { disagreements } from "../../authoring/pull/disagreements.ts";
import { type Folder, findFolder, readCopies } from "../../authoring/pull/find-folder.ts";
import type { Terminal } from "../../model/terminal.ts";
import { UsageError } from "../../model/usage-error.ts";
import { readLock } from "../../run/folder/lock.ts";
import { type Copy, editsOf } from "../../run/folder/read-copy.ts";
import { printable } from "../../system/printable.ts";

/** Says whether the copies, the lock and the config agree, and gives the exit code. */
export async function checkPull(terminal: Terminal): Promise<number> {
  const folder = await findFolder(terminal);
  const { problems, isEdited } = problemsOf(folder, terminal.cwd);
  // A pull stops at a copy that was edited by hand.
  const advice = isEdited ? `Move the edits to ${folder.path}, delete the edited copy, and run` : "Run";
  const last =
    problems.length > 0
      ? `The copies, the lock and the config disagree. ${advice}: kready pull`
      : "The copies, the lock and the config agree.";
  terminal.stdout.write([...problems, last].map((line) => `${printable(line)}\n`).join(""));
  return problems.length > 0 ? 1 : 0;
}

function problemsOf(folder: Folder, cwd: string): { problems: string[]; isEdited?: boolean } {
  try {
    const [lock, copies] = [readLock(folder.path, cwd), readCopies(folder.path, cwd)];
    const isEdited = lock.some(
      ({ name, files }) => copies.has(name) && editsOf(copies.get(name) as Copy, files).length > 0,
    );
    return { problems: disagreements(folder, lock, copies), isEdited };
  } catch (error) {
    // A lock that a merge has spoilt agrees with nothing.
    if (error instanceof UsageError && error.diagnostics[0]?.code === "bad-lock")
      return { problems: error.diagnostics.map(formatDiagnostic) };
    throw error;
  }
}
