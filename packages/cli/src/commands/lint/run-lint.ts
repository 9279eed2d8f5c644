import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Diagnostic, mistake } from "@kready/basics";
import { type KindSchema, lintFiles } from "../../authoring/engine-tools.ts";
import type { PolicyFile } from "../../authoring/read-workspace.ts";
import { pathsOrDefault, readWorkspace } from "../../authoring/read-workspace.ts";
import { readCrds } from "../../authoring/schema/read-crds.ts";
import { ClusterError } from "../../cluster/cluster-error.ts";
import type { CheckOptions } from "../../model/options.ts";
import type { Terminal } from "../../model/terminal.ts";
import { UsageError } from "../../model/usage-error.ts";
import { type FindingsFormat, renderFindings } from "../../output/findings.ts";
import { styleOf } from "../../output/style.ts";
import { BUILTIN } from "../../run/load-layers.ts";
import { millisecondsOf } from "../../run/timing.ts";
import { printable } from "../../system/printable.ts";

/** The flags of `kready lint`. `targets` are its paths. */
export interface LintOptions extends CheckOptions {
  readonly crd?: readonly string[];
  readonly live?: boolean;
  readonly output?: FindingsFormat;
}

/** Lints, prints the findings, and gives the exit code. */
export async function runLint(options: LintOptions, terminal: Terminal): Promise<number> {
  const { stdout, stderr, env, cwd } = terminal;
  const paths = pathsOrDefault(options.targets ?? [], "lint", cwd);
  const { files, layers } = await readWorkspace(paths, options, terminal);
  if (files.length === 0) throw new UsageError(`there are no policy, gate or test files in ${paths.join(", ")}`);
  const linted = new Set(files.map(({ path }) => resolve(cwd, path)));
  try {
    const all = lintFiles({ below: [BUILTIN], layers, schemas: await schemasFor(options, layers.flat(), terminal) });
    const own = all.filter(({ source = "", severity }) => severity === "error" || linted.has(resolve(cwd, source)));
    const findings = [...own, ...files.flatMap((file) => missingSamples(file, cwd))];
    const texts = new Map(layers.flat().map(({ path, text }) => [path, text]));
    const screen = options.output === "github" ? (stdout.unguarded ?? stdout) : stdout;
    screen.write(
      renderFindings({ findings, texts, files: files.length }, options.output ?? "text", styleOf(stdout, env)),
    );
    if (findings.some(({ severity }) => severity === "error")) return 2;
    return options.strict && findings.length > 0 ? 1 : 0;
  } catch (error) {
    if (!(error instanceof ClusterError)) throw error;
    stderr.write(`error: ${printable(error.message)}\nTo lint with no cluster, use --crd.\n`);
    return 4;
  }
}

async function schemasFor(
  options: LintOptions,
  files: readonly PolicyFile[],
  terminal: Terminal,
): Promise<KindSchema[] | undefined> {
  const fromFiles = options.crd && (await readCrds(options.crd, terminal));
  if (!(options.live || options.kubeconfig || options.context || options.server)) return fromFiles;
  const [{ openCluster }, { liveSchemas }] = await Promise.all([
    import("../../cluster/open-cluster.ts"),
    import("../../authoring/schema/live-schemas.ts"),
  ]);
  const named = files
    .flatMap((file) => file.policies)
    .flatMap(({ spec }) => [...(spec.match ?? []), ...Object.values(spec.related ?? {})]);
  const wanted = (group: string): boolean =>
    named.some((each) => each.group === group || (each.group?.startsWith("*") && group.endsWith(each.group.slice(1))));
  const cluster = openCluster({ ...options, requestTimeout: millisecondsOf("requestTimeout", options) }, terminal);
  const live = await liveSchemas(cluster, wanted, terminal.signal).finally(cluster.close);
  const given = new Set(fromFiles?.map(({ group, kind }) => `${group}/${kind}`));
  return [...(fromFiles ?? []), ...live.filter(({ group, kind }) => !given.has(`${group}/${kind}`))];
}

function missingSamples({ path, tests, locators }: PolicyFile, cwd: string): Diagnostic[] {
  return tests.flatMap((test) =>
    test.cases.flatMap(({ file, path: place = [] }) =>
      file === undefined || existsSync(resolve(cwd, dirname(path), file))
        ? []
        : [
            mistake("missing-file", `there is no file "${file}"`, {
              source: path,
              ...locators.get(test)?.([...place, "file"]),
            }),
          ],
    ),
  );
}
