import { setTimeout as sleep } from "node:timers/promises";
import { asMap } from "@kready/basics";
import type { Probe, ProbeDemand, WaitEvent } from "@kready/engine";
import type { Cluster, ClusterOptions } from "../cluster/open-cluster.ts";
import type { CheckOptions } from "../model/options.ts";
import type { Surroundings } from "../model/surroundings.ts";
import type { Prober } from "../probes/prober.ts";
import type { DeployCommand } from "./deploy-command.ts";
import { RELEASE_TYPE } from "./helm/release-type.ts";
import type { Host, Serving } from "./host.ts";
import { type Command, millisecondsOf } from "./timing.ts";

/** What the hosts of one run have in common. */
export interface Common extends Pick<ClusterOptions, "shared" | "isOneOfSeveral"> {
  /** What probes have read from pipes, by path. */
  readonly piped?: Map<string, string>;
  readonly command?: Command;
  readonly deploy?: DeployCommand;
}

/** The pause between a probe's attempts, in milliseconds. A command is dearer than a request. */
const pauseOf = ({ type }: Probe): number => (type === "exec" ? 1000 : 500);

/** Makes the host of one cluster. */
export function createHost(options: CheckOptions, surroundings: Surroundings, common: Common = {}): Host {
  const { piped = new Map<string, string>(), command = "check", deploy, ...ofCluster } = common;
  const requestTimeout = millisecondsOf("requestTimeout", options);
  const probers = new Map<string, Prober>();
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

  async function poll({ id, probe }: ProbeDemand, { emit, signal, once }: Serving): Promise<void> {
    const prober = probers.get(JSON.stringify(probe)) as Prober;
    while (!signal.aborted) {
      const result = await prober.attempt(signal);
      if (!signal.aborted) emit({ type: "probed", id, result });
      if (once) return;
      await sleep(pauseOf(probe), undefined, { signal }).catch(() => undefined);
    }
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
    context: () => described?.context,
    async close() {
      for (const prober of probers.values()) prober.close();
      (await opened)?.close();
    },
  };
  return host;
}
