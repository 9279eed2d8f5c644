import type { CheckOptions } from "../model/options.ts";
import type { Surroundings } from "../model/surroundings.ts";
import type { ChosenClusters } from "./choose-clusters.ts";
import { createHost, type Host } from "./create-host.ts";

/** A host for each context. Without `--contexts` there is one, under undefined. */
export type Hosts = ReadonlyMap<string | undefined, Host>;

/** Makes the hosts of one run. */
export function createHosts(options: CheckOptions, surroundings: Surroundings, clusters: ChosenClusters): Hosts {
  const { contexts = [undefined], shared } = clusters;
  const common = { shared, isOneOfSeveral: contexts.length > 1, piped: new Map<string, string>() };
  const hostFor = (context = options.context): Host => createHost({ ...options, context }, surroundings, common);
  return new Map(contexts.map((context) => [context, hostFor(context)]));
}

/** One host that hands each demand to the host of its context. Over several, it has no cluster of its own. */
export function joinHosts(hosts: Hosts): Host {
  const all = [...hosts.values()];
  return (
    hosts.get(undefined) ?? {
      async prepare(gate) {
        // In turn, so that what comes through a pipe is read by the first alone.
        for (const host of all) await host.prepare(gate);
      },
      serve: (demand, serving) => (hosts.get(demand.context) as Host).serve(demand, serving),
      confirmFeeds: async () => void (await Promise.all(all.map((host) => host.confirmFeeds()))),
      cluster: () => undefined,
      context: () => undefined,
      close: async () => void (await Promise.all(all.map((host) => host.close()))),
    }
  );
}
