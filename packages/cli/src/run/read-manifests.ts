import { stat } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { asMap, type Diagnostic, groupOf, identityOf, mistake, parseSelector, selects } from "@kready/basics";
import { objectsIn } from "../input/objects-in.ts";
import { type InputObject, readObjects } from "../input/read-objects.ts";
import { unreadable } from "../input/unreadable.ts";
import type { CheckOptions } from "../model/options.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";
import { isExcluded } from "./manifest-targets.ts";

type Batches = AsyncIterable<readonly InputObject[]>;

/** The most that the build of `-k` may print, in bytes. */
const MAX_BUILT_BYTES = 256 * 2 ** 20;

/** The objects of `-f` or `-k` that `-l` and `--exclude-namespace` leave, in batches. `signal` stops a build. */
export async function* readManifests(options: CheckOptions, surroundings: Surroundings, signal: AbortSignal): Batches {
  const { files = [], kustomize, selector = "" } = options;
  const requirements = parseSelector(selector);
  if (!requirements) throw new UsageError(`"${selector}" is not a label selector`, "selector");
  const isKept = ({ object }: InputObject): boolean =>
    selects(requirements, asMap(asMap(object.metadata).labels)) && !isExcluded(object, options);
  let none = true;
  for await (const batch of kustomize ? build(kustomize, surroundings, signal) : inFiles(files, surroundings)) {
    const kept = batch.filter(isKept);
    none &&= kept.length === 0;
    yield kept;
  }
  const wanted = selector ? `matches ${selector}` : "is outside the excluded namespaces";
  if (none) throw new UsageError(`no object in ${kustomize ?? files.join(", ")} ${wanted}`);
}

/** The objects in a text that a tool has made. Mistakes are told as of `source`, and with no line, since nobody can open it. */
export async function* objectsMadeBy(source: string, text: string): Batches {
  const problems: Diagnostic[] = [];
  for await (const batch of objectsIn([text], source, problems, { isApplied: true })) {
    if (problems.length === 0) yield batch.map(({ object }) => ({ object, source, line: 0 }));
  }
  if (problems.length > 0)
    throw new UsageError(problems.map(({ code, message }) => mistake(code, message, { source })));
}

async function* inFiles(paths: readonly string[], surroundings: Surroundings): Batches {
  refuseUrls(paths, "-f", "pipe it in, as in `curl -fsSL URL | kready wait -f -`");
  try {
    for await (const batch of readObjects(paths, surroundings)) {
      const found = batch.find(({ object }) => groupOf(identityOf(object).apiVersion) === "kustomize.config.k8s.io");
      if (found) throw new UsageError([adviseKustomize(found.source)]);
      yield batch;
    }
  } catch (error) {
    // A kustomization need not say what it is, and its patches need not be whole objects.
    const source = error instanceof UsageError && error.diagnostics.find(isOfBareKustomization)?.source;
    throw source ? new UsageError([adviseKustomize(source)]) : error;
  }
}

function isOfBareKustomization({ code, source = "" }: Diagnostic): boolean {
  return code === "untyped-object" && /^kustomization(\.ya?ml)?$/i.test(basename(source));
}

function adviseKustomize(source: string): Diagnostic {
  const folder = source === "stdin" ? "FOLDER" : dirname(source);
  return mistake("kustomization", `this is a kustomization; for the objects that it builds, use -k ${folder}`, {
    source,
  });
}

/** The address is not repeated: it may hold a password or a token. */
function refuseUrls(paths: readonly string[], flag: string, advice: string): void {
  if (paths.some((path) => /^([a-z][\w+.-]+:)+\/\//i.test(path))) {
    throw new UsageError(`${flag} takes a path, and fetches nothing from a URL; ${advice}`);
  }
}

/** kubectl comes first, since `kubectl apply -k` has most likely made the objects, and versions differ in their names. */
async function* build(folder: string, surroundings: Surroundings, signal: AbortSignal): Batches {
  refuseUrls([folder], "-k", "pipe it in, as in `kubectl kustomize URL | kready wait -f -`");
  const path = resolve(surroundings.cwd, folder);
  const refuse = (message: string): UsageError =>
    new UsageError([mistake("bad-kustomization", message, { source: folder })]);
  const found = await stat(path).catch((error) => Promise.reject(unreadable(folder, error)));
  if (!found.isDirectory()) throw refuse(`-k takes the folder that holds a kustomization, such as ${dirname(folder)}`);
  const { runProgram } = await import("../system/program/run-program.ts");
  const { cwd, env } = surroundings;
  for (const [program, verb] of Object.entries({ kubectl: "kustomize", kustomize: "build" })) {
    const result = await runProgram(program, [verb, path], { cwd, env, signal, maxBytes: MAX_BUILT_BYTES }).catch(
      () => {
        throw refuse(`${program} ${verb} did not end in time`);
      },
    );
    if (result.type === "not-found") continue;
    if (result.type !== "exited") throw refuse(`${program} ${result.problem}`);
    if (result.exitCode !== 0) throw refuse(`${program} ${verb} failed: ${result.stderr.trim().slice(-1000)}`);
    if (result.stdout.trim() === "") throw refuse("holds no Kubernetes objects");
    return yield* objectsMadeBy(folder, result.stdout);
  }
  throw new UsageError("-k needs kubectl or kustomize on PATH");
}
