import { existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { delimiter, dirname, join, resolve } from "node:path";
import type { ConnectionOptions } from "../../model/connection-options.ts";
import type { Surroundings } from "../../model/surroundings.ts";
import { decodeText } from "../../system/decode-text.ts";
import { describeError } from "../../system/describe-error.ts";
import { ON_WINDOWS } from "../../system/platform.ts";
import { ClusterError } from "../cluster-error.ts";
import { type Kubeconfig, mergeKubeconfigs, parseKubeconfig } from "./kubeconfig.ts";

/** The merged kubeconfig, and where it was looked for. */
export interface FoundKubeconfig extends Kubeconfig {
  /** The files that were looked for, as a phrase. */
  readonly origin: string;
  /** Whether the user said where to look. */
  readonly named: boolean;
  /** Whether any file exists. */
  readonly exists: boolean;
  /** False when it came through a pipe, which gives its content only once. */
  readonly rereadable: boolean;
}

/** Reads `--kubeconfig`, else the files in KUBECONFIG, else ~/.kube/config. Missing files count as empty. */
export async function readKubeconfig(options: ConnectionOptions, { env, cwd }: Surroundings): Promise<FoundKubeconfig> {
  if (options.standalone || options.kubeconfigRaw !== undefined) {
    const text = options.standalone ? "" : (options.kubeconfigRaw ?? "");
    const origin = options.standalone ? "the connection options" : "the given kubeconfig";
    return { ...parseKubeconfig(text, "kubeconfig", cwd), origin, named: true, exists: true, rereadable: true };
  }
  const named = options.kubeconfig ? [options.kubeconfig] : (env.KUBECONFIG ?? "").split(delimiter).filter(Boolean);
  // The address is not repeated: it may hold a password or a token.
  if (named.join(delimiter).match(/(^|:)https?:\/\//i)) {
    throw new ClusterError("unreachable", "a kubeconfig is named by its path, and is not fetched from a URL");
  }
  const home = homeFolder(env);
  const paths = named.length > 0 || !home ? named : [join(home, ".kube", "config")];
  const files = (await Promise.all(paths.map((path) => readOne(resolve(cwd, path), path)))).flat();
  return {
    ...mergeKubeconfigs(files.map(({ config }) => config)),
    origin: paths.join(", ") || "~/.kube/config",
    named: named.length > 0,
    exists: files.length > 0,
    rereadable: files.every(({ regular }) => regular),
  };
}

/** Windows has three candidates. As in kubectl, one that holds a kubeconfig wins, and the order differs if none does. */
function homeFolder({ HOME, HOMEDRIVE, HOMEPATH, USERPROFILE }: Surroundings["env"]): string | undefined {
  if (!ON_WINDOWS) return HOME || USERPROFILE;
  const onDrive = HOMEDRIVE && HOMEPATH && HOMEDRIVE + HOMEPATH;
  const withConfig = [HOME, onDrive, USERPROFILE].find((home) => home && existsSync(join(home, ".kube", "config")));
  return withConfig || HOME || USERPROFILE || onDrive;
}

async function readOne(path: string, source: string): Promise<{ config: Kubeconfig; regular: boolean }[]> {
  try {
    const [bytes, stats] = await Promise.all([readFile(path), stat(path)]);
    const text = decodeText(bytes);
    return [{ config: parseKubeconfig(text, source, dirname(path)), regular: stats.isFile() }];
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    if (code === "ENOENT") return [];
    throw new ClusterError("unreachable", `cannot read the kubeconfig ${source}: ${describeError(error)}`);
  }
}
