import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Policy } from "@kready/engine";
import policySchema from "../../../../../schemas/health-policy.schema.json";
import testSchema from "../../../../../schemas/health-policy-test.schema.json";
import { readPolicyFiles } from "../../authoring/read-workspace.ts";
import { kebab } from "../../authoring/scaffold/draft.ts";
import { SCHEMA_FOLDER } from "../../authoring/scaffold/draft-text.ts";
import { scaffold } from "../../authoring/scaffold/scaffold.ts";
import type { Subject } from "../../authoring/scaffold/subject.ts";
import { subjectInFiles } from "../../authoring/scaffold/subject-in-files.ts";
import { writeFiles } from "../../authoring/scaffold/write-files.ts";
import { ClusterError } from "../../cluster/cluster-error.ts";
import { layerOf } from "../../model/layer.ts";
import type { CheckOptions } from "../../model/options.ts";
import type { Terminal } from "../../model/terminal.ts";
import { UsageError } from "../../model/usage-error.ts";
import { toJson } from "../../output/json.ts";
import { findPolicyFolder } from "../../run/folder/find-policy-folder.ts";
import { BUILTIN, linkLayers } from "../../run/load-layers.ts";
import { printable } from "../../system/printable.ts";

/** The flags of `kready new`. */
export interface NewOptions extends CheckOptions {
  readonly crd?: readonly string[];
  readonly name?: string;
  readonly dir?: string;
  readonly fromScratch?: boolean;
}

const NAME = new RegExp(policySchema.properties.metadata.properties.name.pattern);

/** Writes a policy and its test, says what to check in them, and gives the exit code. */
export async function runNew(options: NewOptions, terminal: Terminal): Promise<number> {
  const { stdout, stderr, cwd } = terminal;
  // A policy in NAME.test.yaml would be taken for a test, and never loaded.
  if (options.name !== undefined && (!NAME.test(options.name) || /\.test$/i.test(options.name))) {
    throw new UsageError('--name takes letters and digits, with "-", "_" or "." between them, and cannot end in .test');
  }
  const subject = await findSubject(options, terminal).catch((error) => {
    if (!(error instanceof ClusterError)) throw error;
    stderr.write(`error: ${printable(error.message)}\nTo start with no cluster, use --crd or -f.\n`);
  });
  if (!subject) return 4;
  const name = options.name ?? kebab(subject.kind);
  const folder = options.dir ?? findPolicyFolder(terminal).path ?? ".kready";
  const [source, testPath] = [join(folder, `${name}.yaml`), join(folder, `${name}.test.yaml`)];
  const made = scaffold(subject, { name, source, fromScratch: options.fromScratch, now: new Date() });
  await refuseRivals(made.policies, folder, terminal);
  const schemas = Object.entries({ "health-policy": policySchema, "health-policy-test": testSchema }).map(
    ([file, schema]) => ({
      path: join(folder, SCHEMA_FOLDER, `${file}.schema.json`),
      text: toJson(schema),
      shared: true,
    }),
  );
  await writeFiles([{ path: source, text: made.policyText }, { path: testPath, text: made.testText }, ...schemas], cwd);
  const lines = [
    `Wrote ${source} and ${testPath}`,
    ...made.samples.map(({ name: sample, expect }) => `  ${sample} is ${expect.status}`),
    ...made.notes.map((note) => `Note: ${note}`),
    `Read the rules against the controller's docs, then run: kready test ${testPath}`,
  ];
  stdout.write(lines.map((line) => `${printable(line)}\n`).join(""));
  return 0;
}

async function findSubject(options: NewOptions, terminal: Terminal): Promise<Subject> {
  const { crd: crds = [], files = [], targets = [], selector, namespace, allNamespaces } = options;
  if (crds.length + files.length === 0) {
    if (targets.length === 0)
      throw new UsageError("say what to write a policy for: --crd FILE, -f FILE or a live TYPE");
    return (await import("../../authoring/scaffold/subject-in-cluster.ts")).subjectInCluster(options, terminal);
  }
  if (targets.length > 1 || selector || namespace || allNamespaces) {
    throw new UsageError(
      "with --crd or -f, samples are chosen by one TYPE or TYPE/NAME alone; -n, -A and -l are for a cluster",
    );
  }
  return subjectInFiles({ crds, files, type: targets[0] }, terminal);
}

/** A second policy with the same name or kind would stop every command that loads the folder. */
async function refuseRivals(policies: readonly Policy[], folder: string, terminal: Terminal): Promise<void> {
  if (!existsSync(resolve(terminal.cwd, folder))) return;
  const source = policies[0]?.origin.source;
  const others = (await readPolicyFiles(folder, terminal)).filter(({ path }) => path !== source);
  const clashes = linkLayers([BUILTIN, layerOf([...others, { policies, gates: [] }])]).diagnostics.filter(
    (each) => each.source === source && ["duplicate-name", "match-tie"].includes(each.code),
  );
  if (clashes[0]) throw new UsageError(`${clashes[0].message}, so nothing was written`);
}
