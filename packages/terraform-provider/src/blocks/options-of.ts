import { UsageError, type WaitOptions } from "kready";
import type { Values } from "../protocol/contract.ts";
import { isKnown, isValues } from "../protocol/values.ts";
import { ALIASES, extraOptionsOf, NAMING_KEYS } from "./connection.ts";
import type { Host } from "./host.ts";
import { keysOf } from "./inputs.ts";

/** The library's options for a block and a connection whose values are known. Throws a UsageError. */
export function optionsOf(config: Values, connection: Values, { support, env }: Host): WaitOptions {
  const inputs = [...keysOf("subject"), ...keysOf("manner")].filter((key) => key !== "set");
  const query = Object.fromEntries([
    ...inputs.map((key) => [key, config[key] ?? null]),
    ...paramsOf(config).map(([name, value]) => [`set.${name}`, value]),
    ...keysOf("connection").map((key) => [key, connectionValue(connection, key)]),
  ]);
  const options = { ...support.optionsOf(query, env), ...extraOptionsOf(connection), env };
  const namesCluster = options.kubeconfig || options.kubeconfigRaw || options.server;
  if (namesCluster || connection.use_environment) return options;
  // An empty talosconfig keeps the machine's from being read, as `standalone` does for its kubeconfig.
  const talosconfigRaw = options.talosconfig ? undefined : (options.talosconfigRaw ?? "");
  return { ...options, standalone: true, talosconfigRaw };
}

/** A hash of which cluster a connection is for, or nothing while that is unknown. Throws a UsageError. */
export function clusterDigestOf(connection: Values, host: Host): string | undefined {
  const naming = Object.fromEntries(NAMING_KEYS.map((key) => [key, connection[key]]));
  if (!isKnown(naming)) return undefined;
  // With an address to ask, an authority needs no cluster beside it.
  return host.support.clusterDigestOf(optionsOf({ tcp: "localhost:1" }, naming, host));
}

/** Throws a UsageError for a wait that needs a cluster and has none. */
export async function requireCluster(options: WaitOptions, { support }: Host): Promise<void> {
  if (!options.standalone || options.server || !(await support.outlineOf(options)).usesCluster) return;
  const problem = "Say which cluster: kubeconfig (or config_path), kubeconfig_raw and host are all unset or empty.";
  const advice = "A block with any connection input of its own takes none from the provider's.";
  const message = `${problem} ${advice} For this machine's own, set use_environment = true.`;
  throw new UsageError([{ severity: "error", code: "no-cluster", message }]);
}

function paramsOf({ set, set_wo }: Values): [string, unknown][] {
  if (set !== null && set !== undefined && !isValues(set)) {
    throw new UsageError("`set` must be a map of params, such as { minNodes = 3 }", "set");
  }
  return Object.entries({ ...set, ...(set_wo as Values | null) });
}

function connectionValue(connection: Values, key: string): unknown {
  const alias = ALIASES[key];
  const [value, aliased] = [connection[key], alias && connection[alias]];
  if (value && aliased) throw new UsageError(`give \`${key}\` or \`${alias}\`, not both`, key);
  return aliased || (value ?? null);
}
