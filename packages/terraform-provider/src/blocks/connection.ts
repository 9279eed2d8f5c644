import type { WaitOptions } from "kready";
import type { Block, Values } from "../protocol/contract.ts";
import { isKnown, isValues, UNKNOWN } from "../protocol/values.ts";
import { attributesOf, inputsOf } from "./inputs.ts";

/** Where one block's connection is written. */
export interface Connection {
  readonly values: Values;
  /** The path to its attributes. Absent for the provider's, which are in another block. */
  readonly path?: readonly string[];
}

/** The kubernetes provider's names for two of the module's inputs. */
export const ALIASES: Readonly<Record<string, string>> = { kubeconfig: "config_path", context: "config_context" };

/** What says which cluster a connection is for. The rest says only who asks. */
export const NAMING_KEYS = [
  ...["host", "cluster_ca_certificate", "kubeconfig", "kubeconfig_raw", "context", "talosconfig", "talosconfig_raw"],
  ...["config_path", "config_context", "config_context_cluster", "use_environment"],
];

/** The module's inputs, which may stand among a block's others. */
export const CONNECTION_ATTRIBUTES: Block["attributes"] = {
  ...attributesOf(inputsOf("connection")),
  use_environment: {
    type: "bool",
    description: "with no cluster named, use KUBECONFIG, ~/.kube/config or the Pod's service account, as kubectl does",
  },
};

/** The provider's block, and `cluster` in the others. */
export const CONNECTION_BLOCK: Block = {
  description: "How to reach the cluster.",
  attributes: {
    ...CONNECTION_ATTRIBUTES,
    config_path: { type: "string", description: "the same as kubeconfig" },
    config_context: { type: "string", description: "the same as context" },
    config_context_cluster: { type: "string", description: "the kubeconfig's cluster, in place of the context's" },
    config_context_auth_info: { type: "string", description: "the kubeconfig's user, in place of the context's" },
    username: { type: "string", description: "for basic authentication" },
    password: { type: "string", secret: true, description: "for basic authentication" },
  },
  blocks: {
    exec: {
      description: "A credential plugin, which is run again whenever its token expires.",
      attributes: {
        api_version: { type: "string", description: "client.authentication.k8s.io/v1beta1 by default" },
        command: { type: "string", use: "required", description: "the program, which is run with no shell" },
        args: { type: ["list", "string"], secret: true, description: "its arguments" },
        env: { type: ["map", "string"], secret: true, description: "more variables for it" },
      },
    },
  },
};

/** The connection inputs that a block has outside `cluster`. An empty one counts, so that it never means another cluster. */
export function looseKeysOf(config: Values): string[] {
  return Object.keys(CONNECTION_ATTRIBUTES).filter((key) => config[key] !== null);
}

/** A block's own connection if it has any of one, and else the provider's. The two are never mixed. */
export function connectionOf(config: Values, defaults: Values): Connection {
  if (config.cluster) return { values: asValues(config.cluster), path: ["cluster"] };
  const loose = looseKeysOf(config);
  if (loose.length > 0) return { values: Object.fromEntries(loose.map((key) => [key, config[key]])), path: [] };
  return { values: isAimedElsewhere(config, defaults) ? {} : defaults };
}

/**
 * Whether a saved plan says which cluster this is. It does not hold the provider's block as it was evaluated, nor a
 * write-only attribute, nor the home that `~` stands for.
 */
export function isHeldByPlan({ values, path }: Connection): boolean {
  const isLeftOut = (key: string): boolean =>
    CONNECTION_BLOCK.attributes[key]?.secret || String(values[key]).trimStart().startsWith("~");
  return path !== undefined && !NAMING_KEYS.some((key) => values[key] && isLeftOut(key));
}

function asValues(block: unknown): Values {
  return isValues(block) ? block : { host: UNKNOWN };
}

/** The provider's authority would be the only one trusted for a `url`, so addresses of other hosts go without it. */
function isAimedElsewhere(config: Values, { host }: Values): boolean {
  const aims = inputsOf("subject").filter(({ key, group }) => (group === "targets" || key === "gate") && config[key]);
  if (aims.length > 0 || !isKnown([config.url, host])) return false;
  return !(host && [config.url].flat().some((url) => String(url).includes(String(host))));
}

/** The options of a known connection that are no input of the module. */
export function extraOptionsOf(values: Values): WaitOptions {
  const text = (value: unknown): string | undefined => (value ? String(value) : undefined);
  const { exec } = values;
  return {
    cluster: text(values.config_context_cluster),
    user: text(values.config_context_auth_info),
    username: text(values.username),
    password: text(values.password),
    exec: isValues(exec)
      ? {
          apiVersion: text(exec.api_version) ?? "client.authentication.k8s.io/v1beta1",
          command: String(exec.command),
          args: (exec.args as string[] | null) ?? [],
          env: (exec.env as Record<string, string> | null) ?? {},
        }
      : undefined,
  };
}
