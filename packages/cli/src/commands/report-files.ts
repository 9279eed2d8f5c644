import { access, constants, mkdir, stat, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { mistake, suggest } from "@kready/basics";
import type { Report } from "@kready/engine";
import { DECLARATIONS } from "../model/option-table.ts";
import type { WaitOptions } from "../model/options.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";
import { FORMATS, type Format, render } from "../output/render.ts";
import type { Style } from "../output/style.ts";
import { describeError } from "../system/describe-error.ts";
import { withoutCommands } from "../system/printable.ts";
import { expandHome } from "./expand-home.ts";

/** One `--report`. */
export interface ReportFile {
  readonly format: Format;
  readonly path: string;
}

/** What the files are made from. `changes` are the lines that come before an ndjson report. */
export interface Result extends Pick<Style, "allNamespaces" | "onlyCluster" | "history"> {
  readonly report: Report;
  readonly elapsed: number;
  readonly changes: readonly string[];
}

/** Reads each `FORMAT=FILE` and makes its folder, so that a file that cannot be written is refused before the wait. */
export async function chooseReportFiles(
  given: readonly string[],
  options: WaitOptions,
  { cwd, env }: Surroundings,
): Promise<ReportFile[]> {
  // A shell leaves a `~` after `=` alone.
  const files = given.map(parse).map(({ format, path }) => ({ format, path: expandHome(path, env) }));
  const inputs = DECLARATIONS.flatMap(([name, { type }]) =>
    type.startsWith("path") ? [options[name] ?? []].flat() : [],
  );
  const taken = new Set(inputs.map((path) => resolve(cwd, String(path))));
  for (const { path } of files) {
    const absolute = resolve(cwd, path);
    if (taken.has(absolute)) throw unwritable(path, "another option names this file too");
    taken.add(absolute);
    await checkWritable(absolute).catch((error) => Promise.reject(unwritable(path, describeError(error))));
  }
  return files;
}

/** Writes each file as `-o` would have written to a pipe. Throws a UsageError if one cannot be written. */
export async function writeReportFiles(
  files: readonly ReportFile[],
  result: Result,
  { cwd }: Surroundings,
): Promise<void> {
  const { report, changes, ...facts } = result;
  for (const { format, path } of files) {
    const text = withoutCommands(await render(report, format, { ...facts, width: Infinity, colour: false }));
    await writeFile(resolve(cwd, path), format === "ndjson" ? changes.join("") + text : text).catch((error) =>
      Promise.reject(unwritable(path, describeError(error))),
    );
  }
}

function parse(pair: string): ReportFile {
  const [, name, path] = /^([^=]*)=(.+)$/s.exec(pair) ?? [];
  if (name === undefined || path === undefined)
    throw new UsageError("--report takes FORMAT=FILE, such as junit=kready.xml");
  const format = FORMATS.find((each) => each === name);
  if (!format)
    throw new UsageError(`--report: "${name}" is not a format${suggest(name, FORMATS)} (one of ${FORMATS.join(", ")})`);
  if (path === "-") throw new UsageError(`--report writes a file; for standard output, use -o ${format}`);
  return { format, path };
}

async function checkWritable(path: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const existing = await stat(path).catch(() => undefined);
  if (existing?.isDirectory()) throw new Error("this is a folder, not a file");
  await access(existing ? path : dirname(path), constants.W_OK);
}

function unwritable(source: string, why: string): UsageError {
  return new UsageError([mistake("unwritable-file", `the report cannot be written: ${why}`, { source })]);
}
