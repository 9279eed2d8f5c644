import { asMap } from "@kready/basics";
import type { ProbeDemand, WaitEvent } from "@kready/engine";
import type { Cluster, ClusterOptions } from "../cluster/open-cluster.ts";
import type { CheckOptions } from "../model/options.ts";
import type { Surroundings } from "../model/surroundings.ts";
import type { ProbeContext, Prober } from "../probes/prober.ts";
import type { DeployCommand } from "./deploy-command.ts";
import { RELEASE_TYPE } from "./helm/release-type.ts";
import type { Host, Serving } from "./host.ts";
import { type Polling, pollProbe } from "./poll-probe.ts";
import { type Command, millisecondsOf } from "./timing.ts";

/** What the hosts of one run have in common. */
export interface Common extends Pick<ClusterOptions, "shared" | "isOneOfSeveral"> {
  /** What probes have read from pipes, by path. */
  readonly piped?: Map<string, string>;
  readonly command?: Command;
  readonly deploy?: DeployCommand;
}

/** Makes the host of one cluster. */
export function createHost(options: CheckOptions, surroundings: Surroundings, common: Common = {}): Host {
  const { piped = new Map<string, string>(), command = "check", deploy, ...ofCluster } = common;
  const requestTimeout = millisecondsOf("requestTimeout", options);
  const probers = new Map<string, Prober>();
  const pollings = new Map<string, Polling>();
  let opened: Promise<Cluster> | undefined;
  let described: Awaited<ReturnType<Cluster["describe"]>> | undefined;

  function open(): Promise<Cluster> {
    opened ??= import("../cluster/open-cluster.ts").then(({ openCluster }) =>
      openCluster({ ...options, ...ofCluster, requestTimeout }, surroundings),
    );
    return opened;
  }

  /** A failure to describe the cluster is one to reach it, which its demands report. */
  async function describe(cluster: Cluster): Promise<void> {
    described = await cluster.describe().catch(() => described);
  }

  async function clusterGet(path: string, request: { signal: AbortSignal }): ReturnType<Cluster["get"]> {
    const cluster = await open();
    await describe(cluster);
    return cluster.get(path, request);
  }

  const findBackend: ProbeContext["findBackend"] = async (service, signal) => {
    const cluster = await open();
    described = await cluster.describe();
    const namespace = service.namespace ?? options.namespace ?? described.namespace;
    return cluster.findBackend({ ...service, namespace }, signal);
  };

  function poll(demand: ProbeDemand, serving: Serving): Promise<void> {
    const polling = pollProbe(probers.get(JSON.stringify(demand.probe)) as Prober, demand, serving);
    pollings.set(demand.id, polling);
    return polling.done;
  }

  const host: Host = {
    async prepare(gate) {
      for (const { probe } of gate?.checks ?? []) {
        if (!probe || probers.has(JSON.stringify(probe))) continue;
        const { createProber } = await import("../probes/create-prober.ts");
        const { talosconfig, talosconfigRaw } = options;
        const prober = await createProber(probe, {
          surroundings,
          clusterGet,
          findBackend,
          talosconfig,
          talosconfigRaw,
          piped,
        });
        probers.set(JSON.stringify(probe), prober);
      }
    },
    async serve(demand, serving) {
      if (demand.kind === "probe") return poll(demand, serving);
      if (demand.kind === "command") return deploy?.serve(demand, serving);
      const cluster = await open();
      if (demand.kind === "log") return (await import("../cluster/follow-log.ts")).followLog(cluster, demand, serving);
      const { group, kind } = asMap(demand.kind === "feed" ? demand.resource : demand.type);
      if (options.helmRelease && group === RELEASE_TYPE.group && kind === RELEASE_TYPE.kind) {
        const { serveRelease } = await import("./helm/serve-release.ts");
        return serveRelease(host, demand, {
          ...serving,
          options,
          command,
          deploy,
          driver: surroundings.env.HELM_DRIVER,
        });
      }
      if (demand.kind === "feed") return cluster.serve(demand, serving);
      let answered: Promise<void> | undefined;
      const answer = async (event: WaitEvent & { type: "resolved" }): Promise<void> => {
        await describe(cluster);
        if (!serving.signal.aborted) serving.emit({ ...event, namespace: options.namespace ?? described?.namespace });
      };
      const emit = (event: WaitEvent): void => {
        if (event.type === "resolved") answered = answer(event);
        else serving.emit(event);
      };
      await cluster.serve(demand, { ...serving, emit });
      if (!serving.signal.aborted) await (answered ?? describe(cluster));
    },
    confirm: async (id) => (await opened)?.confirm(id),
    askAgain: (id) => pollings.get(id)?.askAgain(),
    context: () => described?.context,
    async close() {
      for (const prober of probers.values()) prober.close();
      (await opened)?.close();
    },
  };
  return host;
}
