import { matchesGlob, mistake, suggest } from "@kready/basics";
import { ClusterError } from "../cluster/cluster-error.ts";
import { type FoundKubeconfig, readKubeconfig } from "../cluster/config/read-kubeconfig.ts";
import type { SharedSetup } from "../cluster/transport/create-connection.ts";
import type { CheckOptions } from "../model/options.ts";
import type { Surroundings } from "../model/surroundings.ts";
import { UsageError } from "../model/usage-error.ts";
import { createTrust } from "../system/trust.ts";

/** The clusters of a run, by name. */
export interface ChosenClusters {
  /** What `--contexts` stands for. */
  readonly contexts?: readonly string[];
  /** Without `--contexts`, the context in use. It is empty where there is none, as in a Pod. */
  readonly clusterName?: string;
  readonly shared?: SharedSetup;
}

/** Reads the kubeconfig once for all clusters. Throws a UsageError for each name or glob that matches no context. */
export async function chooseClusters(options: CheckOptions, surroundings: Surroundings): Promise<ChosenClusters> {
  const kubeconfig = await readKubeconfig(options, surroundings).catch((error: unknown) => {
    if (!(error instanceof ClusterError)) throw error;
    if (options.contexts) throw new UsageError(error.message, "contexts");
    // The cluster's demands report it, and go on trying.
    return undefined;
  });
  const shared = { kubeconfig, trust: createTrust(surroundings.env) };
  if (options.contexts && kubeconfig) return { shared, contexts: matchContexts(options.contexts, kubeconfig) };
  return { shared, clusterName: options.context || kubeconfig?.currentContext || "" };
}

function matchContexts(patterns: readonly string[], { contexts, origin }: FoundKubeconfig): string[] {
  const names = [...contexts.keys()].sort();
  const matches = (pattern: string): string[] => names.filter((name) => matchesGlob(pattern, name));
  const unmatched = patterns
    .filter((pattern) => matches(pattern).length === 0)
    .map((pattern) =>
      mistake("usage", `--contexts: "${pattern}" matches no context in ${origin}${suggest(pattern, names)}`),
    );
  if (unmatched.length > 0) throw new UsageError(unmatched, "contexts");
  return [...new Set(patterns.flatMap(matches))];
}
