import { asMap, asText, identityOf, type JsonMap } from "@kready/basics";
import type { Gate } from "@kready/engine";
import { readKubeconfig } from "../../cluster/config/read-kubeconfig.ts";
import type { WaitOptions } from "../../model/options.ts";
import type { Terminal } from "../../model/terminal.ts";
import { createHost } from "../../run/create-host.ts";
import { isGateFile, loadLayers } from "../../run/load-layers.ts";
import { deadlineSignal } from "../../system/until-deadline.ts";
import { listMetadata, resolveOnce } from "./ask-once.ts";

/** The words that files and a cluster have to offer, under the flags that have been typed so far. */
export interface Lookups {
  /** The names of policies and gates. */
  documents(): Promise<string[]>;
  gates(): Promise<string[]>;
  /** The checks of the gate that `--gate` names. */
  checks(): Promise<string[]>;
  contexts(): Promise<string[]>;
  types(): Promise<string[]>;
  names(type: string): Promise<string[]>;
  releases(): Promise<string[]>;
  close(): Promise<void>;
}

/** Someone is waiting at a prompt. */
const MOST_MILLISECONDS = 3000;

/** Nothing is read until it is asked for. */
export function createLookups(options: WaitOptions, terminal: Terminal): Lookups {
  // A `-p -` on the line must not take what is typed next.
  const surroundings = {
    cwd: terminal.cwd,
    uid: terminal.uid,
    env: terminal.env,
    stdin: async function* (): AsyncIterable<Uint8Array> {},
  };
  const host = createHost(options, surroundings);
  const signal = deadlineSignal(MOST_MILLISECONDS, terminal.signal);
  const layers = () => loadLayers(options, surroundings);
  const gates = async (): Promise<Gate[]> => (await layers()).flatMap((layer) => layer.gates);
  const nameOf = ({ metadata }: { metadata: { name: string } }): string => metadata.name;

  return {
    documents: async () => (await layers()).flatMap((layer) => [...layer.policies, ...layer.gates]).map(nameOf),
    gates: async () => (await gates()).map(nameOf),
    async checks() {
      const all = await gates();
      return checksOf(isGateFile(options.gate) ? all.map(nameOf).at(-1) : options.gate, all);
    },
    contexts: async () => [...(await readKubeconfig(options, surroundings)).contexts.keys()],
    async types() {
      const { resources } = await resolveOnce(host, "*", signal);
      return resources.flatMap(({ plural, shortNames = [] }) => [plural, ...shortNames]).sort();
    },
    names: async (type) => (await listMetadata(host, { type }, signal)).map((object) => identityOf(object).name),
    async releases() {
      const type = terminal.env.HELM_DRIVER?.startsWith("configmap") ? "configmaps" : "secrets";
      const releaseOf = ({ metadata }: JsonMap): string => asText(asMap(asMap(metadata).labels).name);
      return (await listMetadata(host, { type, selector: "owner=helm" }, signal)).map(releaseOf);
    },
    close: host.close,
  };
}

function checksOf(name: string | undefined, gates: readonly Gate[]): string[] {
  const gate = gates.findLast(({ metadata }) => metadata.name === name);
  if (!gate) return [];
  const others = gates.filter((other) => other !== gate);
  return [...checksOf(gate.spec.extends, others), ...(gate.spec.checks ?? []).map((check) => check.name)];
}
