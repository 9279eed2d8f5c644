import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { isIPv6 } from "node:net";
import { join } from "node:path";
import { type JsonMap, suggest } from "@kready/basics";
import type { ConnectionOptions } from "../../model/connection-options.ts";
import type { Surroundings } from "../../model/surroundings.ts";
import { UsageError } from "../../model/usage-error.ts";
import { ClusterError } from "../cluster-error.ts";
import { clusterWithFlags, userWithFlags } from "./apply-flags.ts";
import { textOf } from "./kubeconfig.ts";
import { type FoundKubeconfig, readKubeconfig } from "./read-kubeconfig.ts";
import type { Settings } from "./settings.ts";
import { settingsOf } from "./settings-of.ts";

/** The entries that a context names. */
interface Choice {
  readonly context?: string;
  readonly namespace?: string;
  readonly cluster: JsonMap;
  readonly user: JsonMap;
}

/**
 * Works out the settings from the flags and the kubeconfig, or else from the Pod's service account.
 * `found` is a kubeconfig that has been read already.
 * Rejects with a ClusterError for what may yet appear, and with a UsageError for what is wrong.
 */
export async function loadSettings(
  options: ConnectionOptions & { readonly found?: FoundKubeconfig },
  surroundings: Surroundings,
  serviceAccount = "/var/run/secrets/kubernetes.io/serviceaccount",
): Promise<{ settings: Settings; rereadable: boolean }> {
  const config = options.found ?? (await readKubeconfig(options, surroundings));
  // A kubeconfig that was named but is not written yet must not turn into the cluster that this Pod runs in.
  const unconfigured = !config.named && config.clusters.size === 0 && !options.server && !options.context;
  const pod = options.standalone ? undefined : await inCluster(surroundings.env, serviceAccount);
  const choice = (unconfigured && pod) || choose(config, options);
  const cluster = clusterWithFlags(choice.cluster, options, surroundings.cwd);
  if (textOf(cluster.server) === undefined) throw noServer(config, choice.context);
  const connection = await settingsOf(cluster, userWithFlags(choice.user, options, surroundings.cwd));
  return {
    settings: { context: choice.context, namespace: choice.namespace ?? pod?.namespace ?? "default", ...connection },
    rereadable: config.rereadable,
  };
}

function choose(config: FoundKubeconfig, options: ConnectionOptions): Choice {
  const blank = config.contexts.size + config.clusters.size + config.users.size === 0;
  const expected = options.kubeconfig && !config.exists && !options.standalone;
  if (expected || (blank && !options.server)) throw noServer(config, undefined);
  const entry = (field: "context" | "cluster" | "user", byDefault: unknown): JsonMap => {
    const [entries, asked] = [config[`${field}s`], options[field]];
    if (asked && !entries.has(asked)) {
      throw new UsageError(`${field} "${asked}" is not in ${config.origin}${suggest(asked, entries.keys())}`);
    }
    return entries.get(asked || (textOf(byDefault) ?? "")) ?? {};
  };
  const context = entry("context", config.currentContext);
  return {
    context: options.context || config.currentContext,
    namespace: textOf(context.namespace),
    cluster: entry("cluster", context.cluster),
    user: entry("user", context.user),
  };
}

function noServer({ exists, origin, contexts }: FoundKubeconfig, context: string | undefined): ClusterError {
  const problem = (): string => {
    if (!exists) return `there is no kubeconfig at ${origin}; name one with --kubeconfig or KUBECONFIG`;
    if (context === undefined && contexts.size === 0) return `there is no server in ${origin}`;
    if (context === undefined) return `there is no current context in ${origin}; choose one with --context`;
    return `the context "${context}" ${contexts.has(context) ? "has no server" : "is not defined"} in ${origin}`;
  };
  return new ClusterError("unreachable", problem());
}

async function inCluster(env: Surroundings["env"], folder: string): Promise<Choice | undefined> {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port } = env;
  const tokenFile = join(folder, "token");
  if (!host || !port || !existsSync(tokenFile)) return undefined;
  const namespace = env.POD_NAMESPACE || (await readFile(join(folder, "namespace"), "utf8").catch(() => ""));
  return {
    namespace: textOf(namespace.trim()),
    cluster: {
      server: `https://${isIPv6(host) ? `[${host}]` : host}:${port}`,
      "certificate-authority": join(folder, "ca.crt"),
    },
    user: { tokenFile },
  };
}
