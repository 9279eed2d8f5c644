import { dirname, join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { mistake } from "@kready/basics";
import configSchema from "../../../../../schemas/config.schema.json";
import { changedDocuments, changedVerdicts } from "../../authoring/pull/changes.ts";
import { chooseFiles, type Pinned } from "../../authoring/pull/choose-files.ts";
import { disagreements, editLines, isTrue } from "../../authoring/pull/disagreements.ts";
import { fetchSource } from "../../authoring/pull/fetch-source.ts";
import { type Folder, findFolder, readCopies } from "../../authoring/pull/find-folder.ts";
import { replaceCopies } from "../../authoring/pull/replace-copies.ts";
import { type LoadedCopy, loadCopy, trySources } from "../../authoring/pull/try-sources.ts";
import { SCHEMA_FOLDER } from "../../authoring/scaffold/draft-text.ts";
import { writeFiles } from "../../authoring/scaffold/write-files.ts";
import { VENDOR } from "../../model/policy-folder.ts";
import type { Terminal } from "../../model/terminal.ts";
import { UsageError } from "../../model/usage-error.ts";
import { noteLine } from "../../output/follow-progress.ts";
import { toJson } from "../../output/json.ts";
import { styleOf } from "../../output/style.ts";
import { renderTestResults } from "../../output/test-results.ts";
import { addressOf, type Locked, movedFrom, readLock, type Source } from "../../run/folder/lock.ts";
import type { Copy } from "../../run/folder/read-copy.ts";
import { printable } from "../../system/printable.ts";

/** Pulls the sources, says what has changed, and gives the exit code. Nothing is written until all of them are good. */
export async function runPull({ update }: { readonly update: boolean }, terminal: Terminal): Promise<number> {
  const { stdout, stderr, env, cwd } = terminal;
  const say = (lines: readonly string[]): unknown => stdout.write(lines.map((line) => `${printable(line)}\n`).join(""));
  const folder = await findFolder(terminal);
  await writeSchema(folder, cwd);
  const [lock, copies] = [readLock(folder.path, cwd), readCopies(folder.path, cwd)];
  const lockedAs = (name: string): Locked | undefined => lock.find((each) => each.name === name);
  // A source's path starts at the folder that holds `.kready/`, wherever the command is run.
  const atRoot = { ...terminal, cwd: dirname(resolve(cwd, folder.path)) };
  const pinned: Pinned[] = [];
  for (const source of folder.config.spec.sources ?? []) {
    pinned.push(await pin(source, { update, locked: lockedAs(source.name), copy: copies.get(source.name) }, atRoot));
  }
  const isSame = ({ locked }: Pinned): boolean => locked.digest === lockedAs(locked.name)?.digest;
  if (pinned.every(isSame) && disagreements(folder, lock, copies).length === 0) {
    say(
      pinned.length > 0
        ? pinned.map(({ locked }) => `${headOf(locked, locked)}, unchanged`)
        : ["The config has no sources."],
    );
    return 0;
  }

  const after = pinned.map(({ locked, copy }) => loadCopy(folder, locked.name, copy));
  const results = await trySources(folder, after, terminal);
  if (results.some(({ mismatches }) => mismatches.length > 0)) {
    stderr.write(renderTestResults({ results, unreached: [], strict: false }, "text", styleOf(stderr, env)));
    throw new UsageError("a source fails its own tests, so nothing was changed");
  }
  const before = lock.map(({ name }) => loadCopy(folder, name, copies.get(name)));
  const verdicts = await changedVerdicts(folder, { before, after }, terminal);
  // A signal that came during the tests is handled here.
  await setImmediate();
  terminal.signal.throwIfAborted();
  refuseEdits(folder.path, [lock, pinned.map(({ locked }) => locked)], cwd);
  replaceCopies(folder.path, pinned, cwd);

  for (const [index, { locked }] of pinned.entries()) {
    const changes = changedDocuments(
      before.find(({ name }) => name === locked.name),
      after[index] as LoadedCopy,
    );
    say([headOf(lockedAs(locked.name), locked), ...changes.map((change) => `  ${change}`)]);
  }
  say(lock.filter(({ name }) => !after.some((each) => each.name === name)).map(({ name }) => `${name}: removed`));
  say([`Cases of the sources that pass: ${results.length} of ${results.length}`, ...verdicts]);
  return 0;
}

/** A source as it should be. Without `update` it keeps its commit, unless the config now names another place or ref. */
async function pin(
  source: Source,
  { update, locked, copy }: { update: boolean; locked?: Locked; copy?: Copy },
  terminal: Terminal,
): Promise<Pinned> {
  const { git, ref } = addressOf(source);
  const keeps = !update && locked?.git === git && locked.ref === ref;
  const isWhole = keeps && copy && !movedFrom(locked, source) && editLines("", copy, locked).length === 0;
  if (isWhole && isTrue(locked, copy)) return { locked, copy };
  const fetched = await fetchSource(source, keeps ? locked.commit : ref, terminal);
  for (const link of fetched.links) {
    terminal.stderr.write(noteLine(`source "${source.name}": ${link} is a link or a submodule, and is not followed`));
  }
  return chooseFiles(source, fetched);
}

/** A copy may be replaced if it is as one of the locks says: the old one, or the new. */
function refuseEdits(folder: string, locks: readonly (readonly Locked[])[], cwd: string): void {
  const problems = [...readCopies(folder, cwd)].flatMap(([name, copy]) => {
    const path = join(folder, VENDOR, name);
    const [edits = [], others = []] = locks.map((lock) =>
      editLines(
        path,
        copy,
        lock.find((each) => each.name === name),
      ),
    );
    if (edits.length === 0 || others.length === 0) return [];
    return [
      ...edits,
      `${path} is not as it was pulled, so nothing was changed; move what you need to ${folder}, delete it and pull again`,
    ];
  });
  if (problems.length > 0) throw new UsageError(problems.map((message) => mistake("edited-copy", message)));
}

function headOf(old: Locked | undefined, { name, ref, commit }: Locked): string {
  const was = old && old.commit !== commit ? `, was ${old.ref} at ${old.commit.slice(0, 7)}` : "";
  return `${name}: ${ref} at ${commit.slice(0, 7)}${was}`;
}

/** A config that points an editor at its schema gets it, as a policy does from `kready new`. */
async function writeSchema({ config, own }: Folder, cwd: string): Promise<void> {
  const { source } = config.origin;
  const schema = `${SCHEMA_FOLDER}/config.schema.json`;
  if (!own.some(({ path, text }) => path === source && text.includes(schema))) return;
  await writeFiles([{ path: join(dirname(source), schema), text: toJson(configSchema), shared: true }], cwd);
}
