import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { type Diagnostic, type JsonMap, mistake, placeOf } from "@kready/basics";
import type { Engine, Policy } from "@kready/engine";
import type { PolicyTest, TestCase } from "@kready/engine/authoring";
import { type InputObject, readObjects } from "../input/read-objects.ts";
import { layerOf } from "../model/layer.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";
import { requirePolicy } from "../run/folder/require-policy.ts";
import { BUILTIN, engineOf, type LayerOptions } from "../run/load-layers.ts";
import { unheededCopies } from "../run/unheeded-copies.ts";
import { type PolicyFile, readWorkspace } from "./read-workspace.ts";

/** A test whose cases all hold their objects, with the policies that it is written for. */
export interface Suite {
  readonly test: PolicyTest;
  readonly beside: readonly Policy[];
}

/** What there is to test under some paths. */
export interface Suites {
  readonly engine: Engine;
  readonly suites: readonly Suite[];
  /** Every policy under the paths, tested or not. */
  readonly policies: readonly Policy[];
  /** What loads, but does not do what it seems to. */
  readonly warnings: readonly Diagnostic[];
}

const EXTENSIONS = [".yaml", ".yml", ".json"];
const ENDING = /(\.test)?\.(ya?ml|json)$/i;
const isTestFile = (path: string): boolean => !!ENDING.exec(path)?.[1];

/** Reads tests, the policies beside them and the layers below. Throws a UsageError with every mistake in them. */
export async function readSuites(
  paths: readonly string[],
  options: LayerOptions,
  surroundings: Surroundings,
): Promise<Suites> {
  const { cwd } = surroundings;
  const partners = paths.flatMap(partnersOf).filter((path) => existsSync(resolve(cwd, path)));
  const { files, layers, config } = await readWorkspace([...paths, ...partners], options, surroundings);
  const relevant = layers.flat().filter((file) => files.includes(file) || !isTestFile(file.path));
  const problems = relevant.flatMap((file) => file.diagnostics);
  const suites = await suitesIn(files, { cwd, problems, open: (path) => readObjects([path], surroundings) });
  if (problems.length > 0) throw new UsageError(problems);
  const loaded = [BUILTIN, ...layers.map(layerOf)];
  return {
    engine: engineOf([...loaded, ...requirePolicy(config)]),
    warnings: unheededCopies(loaded),
    suites,
    policies: files.flatMap((file) => file.policies),
  };
}

/** Where the samples of cases come from, and where the mistakes in them go. */
export interface Samples {
  readonly cwd: string;
  readonly problems: Diagnostic[];
  open(path: string): AsyncIterable<readonly InputObject[]>;
}

/** The tests among some files. */
export async function suitesIn(files: readonly PolicyFile[], samples: Samples): Promise<Suite[]> {
  const stemOf = (path: string): string => resolve(samples.cwd, path).replace(ENDING, "");
  const stems = files.map(({ path }) => stemOf(path));
  const suites: Suite[] = [];
  for (const test of files.flatMap((file) => file.tests)) {
    const stem = stemOf(test.origin.source);
    const beside = files.filter((_, index) => stems[index] === stem).flatMap((file) => file.policies);
    suites.push({ test: await withObjects(test, samples), beside });
  }
  return suites;
}

/** The names that a test's policy, or a policy's test, may have. */
function partnersOf(path: string): string[] {
  if (!ENDING.test(path)) return [];
  return EXTENSIONS.map((extension) => path.replace(ENDING, isTestFile(path) ? extension : `.test${extension}`));
}

async function withObjects(test: PolicyTest, samples: Samples): Promise<PolicyTest> {
  const cases: TestCase[] = [];
  for (const [index, testCase] of test.cases.entries()) {
    try {
      const { file, object } = testCase;
      cases.push({ ...testCase, object: file === undefined ? object : await readSample(file, test, samples) });
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      // A mistake with no line of its own is shown at the case that names the file.
      const atCase = ({ code, message }: Diagnostic): Diagnostic =>
        mistake(code, `${testCase.file}: ${message}`, placeOf(test.origin, `cases.${index}`));
      samples.problems.push(...error.diagnostics.map((each) => (each.line === undefined ? atCase(each) : each)));
    }
  }
  return { ...test, cases };
}

async function readSample(file: string, { origin }: PolicyTest, { cwd, open }: Samples): Promise<JsonMap> {
  const absolute = resolve(cwd, dirname(origin.source), file);
  // A file that is called "-" is not standard input.
  const path = absolute === join(cwd, "-") ? absolute : relative(cwd, absolute) || ".";
  const objects: JsonMap[] = [];
  for await (const batch of open(path)) objects.push(...batch.map(({ object }) => object));
  if (objects.length > 1) throw new UsageError(`holds ${objects.length} objects, and a case judges one`);
  return objects[0] as JsonMap;
}
