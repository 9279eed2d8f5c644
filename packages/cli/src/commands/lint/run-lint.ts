import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Diagnostic, mistake } from "@kready/basics";
import { type KindSchema, lintFiles, uncheckedKinds } from "../../authoring/engine-tools.ts";
import type { PolicyFile } from "../../authoring/read-workspace.ts";
import { pathsOrDefault, readWorkspace } from "../../authoring/read-workspace.ts";
import { findCrds } from "../../authoring/schema/find-crds.ts";
import { readCrds } from "../../authoring/schema/read-crds.ts";
import { ClusterError } from "../../cluster/cluster-error.ts";
import { layerOf } from "../../model/layer.ts";
import type { CheckOptions } from "../../model/options.ts";
import type { Terminal } from "../../model/terminal.ts";
import { UsageError } from "../../model/usage-error.ts";
import { type FindingsFormat, renderFindings } from "../../output/findings.ts";
import { styleOf } from "../../output/style.ts";
import { BUILTIN } from "../../run/load-layers.ts";
import { millisecondsOf } from "../../run/timing.ts";
import { unheededCopies } from "../../run/unheeded-copies.ts";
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
  const paths = pathsOrDefault(options.targets ?? [], "lint", terminal);
  const crds = await findCrds(paths, terminal);
  const { files, layers, unused } = await readWorkspace(paths, { ...options, passOver: crds.isCrdFile }, terminal);
  if (files.length === 0) throw new UsageError(`there are no policy, gate or test files in ${paths.join(", ")}`);
  const linted = new Set(files.map(({ path }) => resolve(cwd, path)));
  try {
    const { schemas, asked } = await schemasFor({ ...options, found: crds.schemas }, layers.flat(), terminal);
    const loaded = [BUILTIN, ...layers.map(layerOf)];
    // A CRD that merely lies there does not say that every kind should have one.
    const all = [...lintFiles({ below: [BUILTIN], layers, schemas }), ...unheededCopies(loaded, () => true)].filter(
      ({ code }) => asked || code !== "no-schema",
    );
    const own = [...all, ...unused].filter(
      ({ source = "", severity }) => severity === "error" || linted.has(resolve(cwd, source)),
    );
    const findings = [...own, ...files.flatMap((file) => missingSamples(file, cwd))];
    const unchecked = uncheckedKinds(
      layerOf(files).policies,
      loaded.map(({ policies }) => policies),
      schemas,
    );
    const texts = new Map(layers.flat().map(({ path, text }) => [path, text]));
    const screen = options.output === "github" ? (stdout.unguarded ?? stdout) : stdout;
    const result = { findings, texts, files: files.length, unchecked };
    screen.write(renderFindings(result, options.output ?? "text", styleOf(stdout, env)));
    if (findings.some(({ severity }) => severity === "error")) return 2;
    return options.strict && findings.length > 0 ? 1 : 0;
  } catch (error) {
    if (!(error instanceof ClusterError)) throw error;
    stderr.write(`error: ${printable(error.message)}\nTo lint with no cluster, use --crd.\n`);
    return 4;
  }
}

/** For each kind, the schemas of `--crd`, else those `found` among the files, else the cluster's. */
async function schemasFor(
  options: LintOptions & { readonly found: readonly KindSchema[] },
  files: readonly PolicyFile[],
  terminal: Terminal,
): Promise<{ schemas: KindSchema[]; asked: boolean }> {
  const fromFiles = overlay(options.crd ? await readCrds(options.crd, terminal) : [], options.found);
  if (!(options.live || options.kubeconfig || options.context || options.server)) {
    return { schemas: fromFiles, asked: options.crd !== undefined };
  }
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
  return { schemas: overlay(fromFiles, live), asked: true };
}

function overlay(preferred: readonly KindSchema[], others: readonly KindSchema[]): KindSchema[] {
  const given = new Set(preferred.map(({ group, kind }) => `${group}/${kind}`));
  return [...preferred, ...others.filter(({ group, kind }) => !given.has(`${group}/${kind}`))];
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
